# Adds the project's include path, compile definitions and warning flags to TARGET.
function(assay_configure target)
    target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}")
    target_compile_definitions(${target} PRIVATE
        QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_FOREACH QT_NO_URL_CAST_FROM_STRING)
    if(NOT MSVC)
        # GCC treats the sources that a unity file includes as headers, and warns about their anonymous namespaces.
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wno-missing-field-initializers
            "$<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>")
    endif()
    if(WIN32)
        # A unity file can exceed the 32,767 sections of an ordinary COFF object.
        target_compile_options(${target} PRIVATE -Wa,-mbig-obj)
        get_target_property(type ${target} TYPE)
        if(type STREQUAL "EXECUTABLE")
            target_link_libraries(${target} PRIVATE assay_windows_startup)
        endif()
    endif()
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${ASSAY_WARNINGS_AS_ERRORS})
endfunction()

# Adds the static library TARGET for the current directory. DEPENDS is also the list of layers whose headers it may
# include, which .ci/check_layers.py enforces. With CMAKE_UNITY_BUILD, each subdirectory is one translation unit.
function(assay_add_layer target)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "DEPENDS;SOURCES")
    add_library(${target} STATIC ${layer_SOURCES})
    target_link_libraries(${target} PUBLIC ${layer_DEPENDS})
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    foreach(source IN LISTS layer_SOURCES)
        cmake_path(GET source PARENT_PATH directory)
        string(MAKE_C_IDENTIFIER "${target}_${directory}" group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    assay_configure(${target})
endfunction()

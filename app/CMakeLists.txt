add_subdirectory(cli)
add_subdirectory(window)

# A Windows program either has a console or has none, so there assay-window is the same program without one.
set(programs assay)
if(WIN32)
    list(APPEND programs assay-window)
endif()
foreach(program IN LISTS programs)
    add_executable(${program} main.cpp)
    assay_configure(${program})
    target_compile_definitions(${program} PRIVATE ASSAY_VERSION="${PROJECT_VERSION}")
    target_link_libraries(${program} PRIVATE assay_window)
    set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}" UNITY_BUILD OFF)
endforeach()
if(WIN32)
    set_target_properties(assay-window PROPERTIES WIN32_EXECUTABLE ON qt_no_entrypoint ON)
endif()
if(LINUX AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_BUILD_TYPE STREQUAL "Release")
    # Debian's runtime is older than GCC 16's, so the programs contain libstdc++, with hidden symbols, and libgcc's
    # arithmetic. The unwinder stays shared, because exceptions pass through Qt.
    string(APPEND CMAKE_CXX_STANDARD_LIBRARIES " -static-libstdc++ -l:libstdc++.a -lgcc -Wl,--exclude-libs,libstdc++.a")
endif()

if(Qt6Keychain_FOUND)
    add_executable(assay_keychain keychain.cpp)
    assay_configure(assay_keychain)
    target_link_libraries(assay_keychain PRIVATE Qt6::Core Qt6Keychain::Qt6Keychain)
    set_target_properties(assay_keychain PROPERTIES
        OUTPUT_NAME assay-keychain RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}" UNITY_BUILD OFF AUTOMOC OFF)
    add_dependencies(assay assay_keychain)
endif()

find_package(Qt6 REQUIRED COMPONENTS Test)

add_subdirectory(support)
if(NOT CMAKE_CROSSCOMPILING)
    add_subdirectory(report)
    add_subdirectory(ci)
endif()

# Adds test_headers_GROUP, which has the libraries and the precompiled headers of the tests in the directory GROUP.
function(assay_add_test_group group)
    cmake_parse_arguments(PARSE_ARGV 1 group "" "" "LIBRARIES;HEADERS")
    set(target test_headers_${group})
    file(CONFIGURE OUTPUT ${target}.cpp CONTENT "")
    add_library(${target} OBJECT "${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp")
    assay_configure(${target})
    set_target_properties(${target} PROPERTIES UNITY_BUILD OFF AUTOMOC OFF EXPORT_COMPILE_COMMANDS OFF)
    target_link_libraries(${target} PUBLIC assay_test_support ${group_LIBRARIES})
    # Tests are compiled without optimization to shorten the build; the libraries under test are unaffected.
    target_compile_options(${target} PUBLIC "$<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>")
    target_precompile_headers(${target} PRIVATE <QTest> <QRandomGenerator> <algorithm> <ranges>
        <model/analysis/triage.h> ${group_HEADERS})
endfunction()
assay_add_test_group(model)
assay_add_test_group(views LIBRARIES assay_panes assay_dialogs HEADERS <views/widgets/common/workspace.h>)
assay_add_test_group(app LIBRARIES assay_window HEADERS <app/window/mainwindow.h>)

# Every tst_*.cpp is a program. Those under model/ link no GUI module.
file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" tst_*.cpp)
foreach(source IN LISTS test_sources)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    assay_configure(${name})
    set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
    string(REGEX MATCH "^[a-z]+" group ${source})
    target_link_libraries(${name} PRIVATE test_headers_${group})
    target_precompile_headers(${name} REUSE_FROM test_headers_${group})
    # This generated file is empty, and compiles faster than the precompiled headers load.
    set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/${name}_autogen/mocs_compilation.cpp"
        PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
    if(group STREQUAL "app")
        target_compile_definitions(${name} PRIVATE ASSAY_PROGRAM="${ASSAY_HOST_DRIVE}$<TARGET_FILE:assay>")
        add_dependencies(${name} assay)
    endif()
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 300 ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;LANGUAGE=en")
endforeach()
if(NOT CMAKE_CROSSCOMPILING)
    add_subdirectory(benchmarks)
endif()

# A package has no access to the compiler's runtime.
set(system_libraries "/usr/lib/${CMAKE_LIBRARY_ARCHITECTURE}")
if(LINUX AND CMAKE_BUILD_TYPE STREQUAL "Release" AND EXISTS "${system_libraries}/libgcc_s.so.1")
    add_test(NAME starts_with_system_runtime COMMAND assay --version)
    set_tests_properties(starts_with_system_runtime PROPERTIES
        ENVIRONMENT "LD_PRELOAD=${system_libraries}/libgcc_s.so.1:${system_libraries}/libstdc++.so.6")
endif()
if(LINUX)
    set(untrusted_directory "${CMAKE_CURRENT_BINARY_DIR}/untrusted")
    file(WRITE "${untrusted_directory}/libexpat.so.1" "Not a library.")
    add_test(NAME ignores_libraries_in_working_directory COMMAND assay --version
        WORKING_DIRECTORY "${untrusted_directory}")
endif()

option(ASSAY_FUZZ "Build the libFuzzer targets, which needs Clang" OFF)
if(ASSAY_FUZZ)
    add_subdirectory(fuzz)
endif()

add_subdirectory(causes)

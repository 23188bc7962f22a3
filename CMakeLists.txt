cmake_minimum_required(VERSION 4.4)
project(Assay VERSION 0.2.0 DESCRIPTION "A desktop explorer for test results" LANGUAGES CXX)

# The newest cross compiler for Windows is GCC 15.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16 AND NOT CMAKE_CROSSCOMPILING)
    message(FATAL_ERROR "Assay needs GCC 16 or later, and ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}.")
endif()

option(ASSAY_WARNINGS_AS_ERRORS "Treat compiler warnings as errors" OFF)
option(BUILD_TESTING "Build the tests" ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF) # The project has no modules, and scanning disables unity builds.
set(CMAKE_CXX_VISIBILITY_PRESET hidden) # Qt requires -fPIC, with which a visible function is never inlined.
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_AUTOMOC ON)
set(CMAKE_AUTORCC ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF) # Lets a layer compile before the layers below it are linked.

if(LINUX AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # The dynamic loader need not know the runtime of a compiler that is newer than the system's.
    execute_process(COMMAND "${CMAKE_CXX_COMPILER}" -print-file-name=libstdc++.so
        OUTPUT_VARIABLE cxx_runtime OUTPUT_STRIP_TRAILING_WHITESPACE)
    file(REAL_PATH "${cxx_runtime}" cxx_runtime)
    cmake_path(GET cxx_runtime PARENT_PATH CMAKE_BUILD_RPATH)
endif()

include(packaging/Dependencies.cmake)
include(packaging/Targets.cmake)

if(WIN32)
    enable_language(RC)
    add_subdirectory(packaging/windows)
endif()
add_subdirectory(model)
add_subdirectory(views)
add_subdirectory(translations)
add_subdirectory(app)
if(WIN32)
    include(packaging/windows/Package.cmake)
else()
    include(packaging/Install.cmake)
endif()
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()

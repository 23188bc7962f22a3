# Builds the C files in SOURCE_DIRECTORY that match the globs in SOURCES as the DLL libNAME, with DEFINITIONS, and
# installs it with HEADERS and a pkg-config file.
cmake_minimum_required(VERSION 4.4)
project(Library LANGUAGES C)

list(TRANSFORM SOURCES PREPEND "${SOURCE_DIRECTORY}/")
list(TRANSFORM HEADERS PREPEND "${SOURCE_DIRECTORY}/")
file(GLOB source_files ${SOURCES})
add_library(${NAME} SHARED ${source_files})
target_compile_definitions(${NAME} PRIVATE ${DEFINITIONS})
target_include_directories(${NAME} PRIVATE "${SOURCE_DIRECTORY}")
# GCC does not align the stack for AVX on Windows, so aligned moves would crash.
target_compile_options(${NAME} PRIVATE -Wa,-muse-unaligned-vector-move)
target_link_options(${NAME} PRIVATE LINKER:--export-all-symbols)

file(WRITE "${PROJECT_BINARY_DIR}/lib${NAME}.pc" "Name: lib${NAME}\nDescription:\nVersion:\n"
    "Libs: -L${CMAKE_INSTALL_PREFIX}/lib -l${NAME}\nCflags: -I${CMAKE_INSTALL_PREFIX}/include\n")
install(TARGETS ${NAME})
install(FILES ${HEADERS} DESTINATION include)
install(FILES "${PROJECT_BINARY_DIR}/lib${NAME}.pc" DESTINATION lib/pkgconfig)

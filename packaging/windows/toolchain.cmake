# Cross-compiles for 64-bit Windows with the toolchain and the libraries that build-dependencies installs.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)

set(windows_cache "$ENV{XDG_CACHE_HOME}")
if(NOT windows_cache)
    set(windows_cache "$ENV{HOME}/.cache")
endif()
string(APPEND windows_cache "/assay/windows")
set(ASSAY_WINDOWS_TOOLCHAIN "${windows_cache}/toolchain")
set(ASSAY_WINDOWS_PREFIX "${windows_cache}/prefix")

set(CMAKE_C_COMPILER "${ASSAY_WINDOWS_TOOLCHAIN}/bin/x86_64-w64-mingw32-gcc")
set(CMAKE_CXX_COMPILER "${ASSAY_WINDOWS_TOOLCHAIN}/bin/x86_64-w64-mingw32-g++")
set(CMAKE_RC_COMPILER "${ASSAY_WINDOWS_TOOLCHAIN}/bin/x86_64-w64-mingw32-windres")

list(APPEND CMAKE_FIND_ROOT_PATH "${ASSAY_WINDOWS_PREFIX}")
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(ENV{PKG_CONFIG_LIBDIR} "${ASSAY_WINDOWS_PREFIX}/lib/pkgconfig")

# moc, rcc and lrelease are those of the host's Qt, which has the same version.
set(QT_HOST_PATH /usr CACHE PATH "")
set(QT_HOST_PATH_CMAKE_DIR /usr/lib/x86_64-linux-gnu/cmake CACHE PATH "")

# The icon, the manifest and the startup settings of every Windows program, including the tests.
add_library(assay_windows_startup OBJECT assay.rc startup.cpp)
target_include_directories(assay_windows_startup PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
# Recursion limits assume the 8 MiB stack of Linux. On Windows, every thread gets the size in the executable's header.
target_link_options(assay_windows_startup INTERFACE LINKER:--stack,8388608)
set_target_properties(assay_windows_startup PROPERTIES AUTOMOC OFF AUTORCC OFF UNITY_BUILD OFF)
set_source_files_properties(assay.rc PROPERTIES OBJECT_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/assay.manifest")

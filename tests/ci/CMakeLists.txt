# Tests of the CI clients through the commands. packaging/install-dependencies installs what they need.
file(GLOB ci_tests CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/*.test.js")
foreach(script IN LISTS ci_tests)
    cmake_path(GET script STEM name)
    add_test(NAME ci_${name} COMMAND node --test "${script}")
    set_tests_properties(ci_${name} PROPERTIES TIMEOUT 300 ENVIRONMENT "ASSAY_PROGRAM=$<TARGET_FILE:assay>")
endforeach()

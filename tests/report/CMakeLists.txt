# Browser tests of the HTML report. Requires Node.js 26, Chromium, Firefox and "npm ci --prefix tests/report".
file(GLOB browser_tests CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/*.test.js")
foreach(script IN LISTS browser_tests)
    cmake_path(GET script STEM name)
    foreach(browser IN ITEMS chromium firefox)
        add_test(NAME report_${name}_${browser} COMMAND node --test "${script}")
        set_tests_properties(report_${name}_${browser} PROPERTIES
            TIMEOUT 300 LABELS browser ENVIRONMENT "ASSAY_PROGRAM=$<TARGET_FILE:assay>;ASSAY_BROWSER=${browser}")
    endforeach()
endforeach()

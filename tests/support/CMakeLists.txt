assay_add_layer(assay_test_support
    DEPENDS assay_session assay_export Qt6::Test
    SOURCES
        datedreports.h
        editorcommand.h
        injection.cpp injection.h
        junitreports.cpp junitreports.h
        layouts.cpp layouts.h
        platformskips.h
        readfile.cpp readfile.h
        reports.cpp reports.h
        results.cpp results.h
        testrepository.h
)
target_compile_definitions(assay_test_support PRIVATE ASSAY_FIXTURES="${ASSAY_HOST_DRIVE}${PROJECT_SOURCE_DIR}/tests/fixtures")

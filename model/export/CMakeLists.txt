assay_add_layer(assay_export
    DEPENDS assay_presentation assay_sources PkgConfig::utf8proc
    SOURCES
        bugreport.cpp
        csv.cpp csv.h
        export.cpp export.h
        exportformat.cpp exportformat.h
        json.cpp json.h
        junit.cpp junit.h
        markdown.cpp markdown.h
        redaction.cpp redaction.h
        stepsummary.cpp stepsummary.h
        terminal.cpp terminal.h
        terminalpage.cpp terminalpage.h
        terminalstyle.h
        common/bufferedwriter.cpp common/bufferedwriter.h
        common/credentials.cpp common/credentials.h
        common/escaping.cpp common/escaping.h
        common/exportedsuspects.cpp common/exportedsuspects.h
        common/exportscope.h
        common/jsonwriter.cpp common/jsonwriter.h
        common/literalfilter.cpp common/literalfilter.h
        common/logexcerpt.cpp common/logexcerpt.h
        common/markdowntext.cpp common/markdowntext.h
        common/recordtext.cpp common/recordtext.h
        common/reportdata.cpp common/reportdata.h
        common/reportstrings.cpp common/reportstrings.h
        common/runsummary.cpp common/runsummary.h
        common/sourcelink.cpp common/sourcelink.h
        common/symptomsummary.cpp common/symptomsummary.h
        common/xmloutput.cpp common/xmloutput.h
        html/blockstore.cpp html/blockstore.h
        html/detailsblock.cpp html/detailsblock.h
        html/embeddedattachments.cpp html/embeddedattachments.h
        html/html.cpp html/html.h
        html/indexblock.cpp html/indexblock.h
        html/longtext.cpp html/longtext.h
        html/namesblock.cpp html/namesblock.h
        html/page.cpp html/page.h
        html/pagestrings.cpp html/pagestrings.h
        html/plainsummary.cpp html/plainsummary.h
        html/runcomparison.cpp html/runcomparison.h
        html/tracejson.cpp html/tracejson.h
)

target_compile_definitions(assay_export PRIVATE ASSAY_VERSION="${PROJECT_VERSION}")

set(report_directory "${PROJECT_SOURCE_DIR}/resources/report")
set(report_bundle "${CMAKE_CURRENT_BINARY_DIR}/script.js")
file(GLOB report_modules CONFIGURE_DEPENDS "${report_directory}/script/*.js")
file(GLOB report_styles CONFIGURE_DEPENDS "${report_directory}/style/*.css")
find_program(ESBUILD_EXECUTABLE esbuild REQUIRED NO_CMAKE_FIND_ROOT_PATH)
add_custom_command(OUTPUT "${report_bundle}"
    COMMAND "${ESBUILD_EXECUTABLE}" main.js --bundle --format=iife --target=es2022 --charset=utf8 --log-level=warning
            "--outfile=${report_bundle}"
    WORKING_DIRECTORY "${report_directory}/script"
    DEPENDS ${report_modules}
    COMMENT "Bundling the HTML report's script"
    VERBATIM)
set_source_files_properties("${report_bundle}" PROPERTIES QT_RESOURCE_ALIAS script.js)
qt_add_resources(assay_export report BASE "${report_directory}" PREFIX /report
    FILES "${report_directory}/page.html" "${report_bundle}" ${report_styles})

add_library(assay_model STATIC)
assay_add_sources(assay_model)
target_compile_definitions(assay_model PRIVATE ASSAY_VERSION="${PROJECT_VERSION}")
target_link_libraries(assay_model
    PUBLIC Qt6::Core EXPAT::EXPAT simdjson::simdjson LibArchive::LibArchive
           PkgConfig::libdeflate PkgConfig::xxhash ZLIB::ZLIB)

file(GLOB_RECURSE report_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/report/*")
if(report_files)
    qt_add_resources(assay_model report BASE "${PROJECT_SOURCE_DIR}/resources" PREFIX / FILES ${report_files})
endif()

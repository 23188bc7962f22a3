# The catalogs are compiled into the program. The English one contains only plural forms.
foreach(language en de ja)
    set(catalog "${CMAKE_CURRENT_SOURCE_DIR}/assay_${language}.ts")
    set(compiled "${CMAKE_CURRENT_BINARY_DIR}/assay_${language}.qm")
    add_custom_command(OUTPUT "${compiled}" DEPENDS "${catalog}" VERBATIM
        COMMAND Qt6::lrelease -silent "${catalog}" -qm "${compiled}")
    list(APPEND compiled_catalogs "${compiled}")
endforeach()
add_library(assay_translations STATIC)
target_link_libraries(assay_translations PRIVATE Qt6::Core)
qt_add_resources(assay_translations catalogs BASE "${CMAKE_CURRENT_BINARY_DIR}" PREFIX /translations
    FILES ${compiled_catalogs})

add_custom_target(update_catalogs VERBATIM
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/update" "$<TARGET_FILE:Qt6::lupdate>" "${CMAKE_CURRENT_SOURCE_DIR}")
add_custom_target(check_catalogs VERBATIM
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/check" "$<TARGET_FILE:Qt6::lupdate>")

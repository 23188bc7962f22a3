assay_add_layer(assay_widgets
    DEPENDS assay_presentation assay_sources Qt6::Widgets Qt6::Svg ${ASSAY_SYNTAX_HIGHLIGHTING}
    SOURCES
        charts/chart.cpp charts/chart.h
        charts/drawing.cpp charts/drawing.h
        charts/lazypane.cpp charts/lazypane.h
        charts/paintingdelegate.cpp charts/paintingdelegate.h
        charts/paneheader.cpp charts/paneheader.h
        charts/scrollpositionrestorer.cpp charts/scrollpositionrestorer.h
        charts/tables.cpp charts/tables.h
        charts/trendchart.cpp charts/trendchart.h
        common/badgecolor.h
        common/checkoutindex.cpp common/checkoutindex.h
        common/emptystate.cpp common/emptystate.h
        common/indicators.cpp common/indicators.h
        common/menutext.cpp common/menutext.h
        common/searchbox.cpp common/searchbox.h
        common/syntaxhighlighting.cpp common/syntaxhighlighting.h
        common/theme.cpp common/theme.h
        common/workspace.cpp common/workspace.h
        log/accessiblelog.cpp log/accessiblelog.h
        log/baselinelogview.cpp log/baselinelogview.h
        log/logcolors.cpp log/logcolors.h
        log/logfindbar.cpp log/logfindbar.h
        log/logpainter.cpp log/logpainter.h
        log/logpane.cpp log/logpane.h
        log/logrows.cpp log/logrows.h
        log/logscroller.cpp log/logscroller.h
        log/logselection.cpp log/logselection.h
        log/logview.cpp log/logview.h
        log/saveas.cpp log/saveas.h
        log/toolbutton.cpp log/toolbutton.h
        style/appearance.cpp style/appearance.h
        style/flatstyle.cpp style/flatstyle.h
        style/shrinkingtabbar.h
)

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB_RECURSE window_files CONFIGURE_DEPENDS "${resources}/icons/*" "${resources}/sample/*")
list(APPEND window_files "${resources}/sample-repository.txt")
qt_add_resources(assay_widgets window BASE "${resources}" PREFIX / FILES ${window_files})

# KSyntaxHighlighting looks for an application's own definitions under this prefix.
file(GLOB syntax_files CONFIGURE_DEPENDS "${resources}/syntax/*")
if(syntax_files)
    qt_add_resources(assay_widgets syntax BASE "${resources}/syntax"
        PREFIX /org.kde.syntax-highlighting/syntax-addons FILES ${syntax_files})
endif()

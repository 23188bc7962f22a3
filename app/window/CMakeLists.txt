assay_add_layer(assay_window
    DEPENDS assay_cli assay_panes assay_dialogs
    SOURCES
        causeactions.cpp causeactions.h
        centerpane.cpp centerpane.h
        checkoutlocator.cpp checkoutlocator.h
        cirunbar.cpp cirunbar.h
        fileactions.cpp fileactions.h
        fontpreloading.cpp fontpreloading.h
        historyactions.cpp historyactions.h
        mainmenubar.cpp mainmenubar.h
        maintoolbar.cpp maintoolbar.h
        mainwindow.cpp mainwindow.h
        navigator.cpp navigator.h
        popuppositioner.cpp popuppositioner.h
        preferenceactions.cpp preferenceactions.h
        resultscontroller.cpp resultscontroller.h
        sampleproject.cpp sampleproject.h
        settings.cpp settings.h
        statusline.cpp statusline.h
        tabstops.cpp tabstops.h
        testactions.cpp testactions.h
        verdictbar.cpp verdictbar.h
        window.cpp window.h
        windowgeometry.cpp windowgeometry.h
        windowstrings.cpp windowstrings.h
)

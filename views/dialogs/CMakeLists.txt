assay_add_layer(assay_dialogs
    DEPENDS assay_widgets assay_session assay_export
    SOURCES
        notedialog.cpp notedialog.h
        preferencesdialog.cpp preferencesdialog.h
        shortcutdialog.cpp shortcutdialog.h
        tokendialog.cpp tokendialog.h
        export/exportdialog.cpp export/exportdialog.h
        export/exporter.cpp export/exporter.h
        export/pageflow.cpp export/pageflow.h
        export/pdfreport.cpp export/pdfreport.h
        history/historydialog.cpp history/historydialog.h
)

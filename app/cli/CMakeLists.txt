assay_add_layer(assay_cli
    DEPENDS assay_session assay_export assay_translations
    SOURCES
        commandlineoptions.cpp commandlineoptions.h
        commands.cpp commands.h
        commandsyntax.cpp commandsyntax.h
        console.cpp console.h
        destination.cpp destination.h
        difflogs.cpp difflogs.h
        downloadcommand.cpp downloadcommand.h
        historycommand.cpp historycommand.h
        language.cpp language.h
)

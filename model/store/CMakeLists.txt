assay_add_layer(assay_store
    DEPENDS assay_analysis SQLite3::SQLite3 PkgConfig::zstd
    SOURCES
        jsonfile.cpp jsonfile.h
        knownissuefile.cpp knownissuefile.h
        notes.cpp notes.h
        history/bytecodec.cpp history/bytecodec.h
        history/fieldcodec.h
        history/historydatabase.cpp history/historydatabase.h
        history/outcomestatistics.cpp history/outcomestatistics.h
        history/runcodec.cpp history/runcodec.h
        history/runmatching.cpp history/runmatching.h
        history/runstorage.cpp history/runstorage.h
        history/sqlite.cpp history/sqlite.h
        history/storedrun.cpp history/storedrun.h
)

assay_add_layer(assay_session
    DEPENDS assay_sources assay_runs assay_analysis assay_store assay_ci assay_checkout
    SOURCES
        assembly.cpp assembly.h
        incrementalloader.cpp incrementalloader.h
        loader.cpp loader.h
        session.cpp session.h
        urlpaths.cpp urlpaths.h
        history/historyservice.cpp history/historyservice.h
        history/localloop.cpp history/localloop.h
        history/recording.cpp history/recording.h
        history/runcontext.cpp history/runcontext.h
        history/storedruns.cpp history/storedruns.h
)

assay_add_layer(assay_core
    DEPENDS Qt6::Core PkgConfig::xxhash
    SOURCES
        arena.h
        atomicfile.cpp atomicfile.h
        bytesearch.h
        cancellation.h
        directories.h
        filestat.cpp filestat.h
        hashing.h
        hashinterner.h
        largevector.h
        latesttaskrunner.cpp latesttaskrunner.h
        lazyvalue.h
        parallelinvoke.h
        pathutils.cpp pathutils.h
        platform.h
        redactionmarker.h
        repetitionfilter.h
        runtask.h
        task.cpp task.h
        terminalinput.h
        text.cpp text.h
        textscan.cpp textscan.h
        platform/posix.cpp
        platform/terminalinput.cpp
        platform/windowsfiles.cpp
        platform/windowsstreams.cpp
)

assay_add_layer(assay_runs
    DEPENDS assay_results
    SOURCES
        crossformatduplicates.cpp
        crossformatkeys.cpp crossformatkeys.h
        downloadedruns.cpp downloadedruns.h
        duplicates.h
        edits.cpp edits.h
        fileoutline.cpp fileoutline.h
        grouping.cpp grouping.h
        identicalfiles.cpp
        inference.cpp inference.h
        mergedreports.cpp
        mergerules.cpp mergerules.h
        namelabels.cpp namelabels.h
        nametraits.cpp nametraits.h
        partialrun.cpp partialrun.h
        pathtree.cpp pathtree.h
        platforms.cpp platforms.h
        problemattribution.cpp problemattribution.h
        replacedruncache.cpp replacedruncache.h
        retryfiles.cpp retryfiles.h
        rundatacache.cpp rundatacache.h
        rungroup.h
        runsuites.cpp runsuites.h
        snapshotbuilder.cpp snapshotbuilder.h
        storablekeys.cpp storablekeys.h
        testindex.cpp testindex.h
        testset.cpp testset.h
        timespan.cpp timespan.h
        variants.cpp variants.h
)

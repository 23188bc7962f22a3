assay_add_layer(assay_presentation
    DEPENDS assay_query assay_store assay_checkout
    SOURCES
        causetext.cpp causetext.h
        changecategory.h
        comparisontext.cpp comparisontext.h
        coveragemodel.cpp coveragemodel.h
        diagnostictext.cpp diagnostictext.h
        display.cpp display.h
        englishtextscope.h
        groupingreasontext.cpp groupingreasontext.h
        pathtext.h
        runtitles.cpp runtitles.h
        slowestmodel.cpp slowestmodel.h
        statustext.cpp statustext.h
        timingcomparisonmodel.cpp timingcomparisonmodel.h
        traceoutline.cpp traceoutline.h
        variation.cpp
        attachments/attachmentcontent.cpp attachments/attachmentcontent.h
        attachments/evidence.cpp attachments/evidence.h
        attribution/causesuspects.cpp attribution/causesuspects.h
        attribution/owners.cpp attribution/owners.h
        attribution/suspecttext.cpp attribution/suspecttext.h
        history/historytext.cpp history/historytext.h
        history/knownissuematching.cpp history/knownissuematching.h
        history/knownissuestore.cpp history/knownissuestore.h
        items/bookmark.cpp items/bookmark.h
        items/column.cpp items/column.h
        items/grouping.cpp items/grouping.h
        items/listfilter.cpp items/listfilter.h
        items/listing.cpp items/listing.h
        items/ordering.cpp items/ordering.h
        items/problemmodel.cpp items/problemmodel.h
        items/rowtext.cpp items/rowtext.h
        items/runlistmodel.cpp items/runlistmodel.h
        items/runstatistics.cpp items/runstatistics.h
        items/selection.cpp items/selection.h
        items/testlistmodel.cpp items/testlistmodel.h
        items/testtreemodel.cpp items/testtreemodel.h
        matrix/matrix.cpp matrix/matrix.h
        matrix/matrixmodel.cpp matrix/matrixmodel.h
        matrix/variantsummary.cpp matrix/variantsummary.h
        rerun/rerun.cpp rerun/rerun.h
        rerun/rerunselectors.cpp rerun/rerunselectors.h
        rerun/runnerdetection.cpp
        rerun/shellquoting.cpp rerun/shellquoting.h
)

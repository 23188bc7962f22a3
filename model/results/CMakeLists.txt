assay_add_layer(assay_results
    DEPENDS assay_core
    SOURCES
        bazelpaths.h
        clocktimes.cpp clocktimes.h
        coverage.cpp coverage.h
        diagnostic.h
        formattraits.h
        groupingoptions.h
        groupingreason.h
        historyerror.h
        ids.h
        keys.cpp keys.h
        matlabsections.cpp matlabsections.h
        olderresults.h
        outcome.cpp outcome.h
        problem.h
        resultfile.h
        revision.h
        rundata.h
        runmanifest.cpp runmanifest.h
        selectrecords.h
        snapshot.h
        test.cpp test.h
        testkeys.cpp testkeys.h
        timestamp.cpp timestamp.h
        volatiletokens.cpp volatiletokens.h
)

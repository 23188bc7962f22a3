assay_add_layer(assay_analysis
    DEPENDS assay_diagnosis
    SOURCES
        absenttests.cpp absenttests.h
        analysis.cpp analysis.h
        attribution.h
        baselines.cpp baselines.h
        causeedits.h
        causes.h
        classification.cpp classification.h
        evidence.h
        flaky.cpp flaky.h
        knownfailures.h
        passinglog.cpp passinglog.h
        runstatus.cpp runstatus.h
        slowdown.cpp slowdown.h
        triage.cpp triage.h
        coverage/coveragetree.cpp coverage/coveragetree.h
        coverage/projects.cpp coverage/projects.h
        coverage/runcoverage.cpp coverage/runcoverage.h
        coverage/sourcepaths.cpp coverage/sourcepaths.h
        grouping/causeedits.cpp
        grouping/causes.cpp
        grouping/featurecounts.h
        grouping/groups.cpp grouping/groups.h
        grouping/symptomclusters.cpp grouping/symptomclusters.h
        grouping/symptoms.cpp grouping/symptoms.h
        grouping/symptomscorer.cpp grouping/symptomscorer.h
        grouping/termfrequencies.cpp grouping/termfrequencies.h
        grouping/title.cpp grouping/title.h
        search/folding.cpp search/folding.h
        search/nameindex.cpp search/nameindex.h
        timing/buildtimeline.cpp
        timing/timeline.cpp timing/timeline.h
        timing/timing.cpp timing/timing.h
        timing/timingcomparison.cpp timing/timingcomparison.h
        tree/testscope.cpp tree/testscope.h
        tree/testtree.cpp tree/testtree.h
)

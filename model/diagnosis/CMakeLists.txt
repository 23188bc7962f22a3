assay_add_layer(assay_diagnosis
    DEPENDS assay_results
    SOURCES
        assertion.cpp assertion.h
        comparison.cpp comparison.h
        description.cpp description.h
        diagnosis.cpp diagnosis.h
        failureorigin.cpp failureorigin.h
        features.cpp features.h
        fingerprint.cpp fingerprint.h
        fingerprints.cpp fingerprints.h
        headline.cpp headline.h
        informativeness.h
        messages.cpp messages.h
        messagetemplate.cpp messagetemplate.h
        profile.cpp profile.h
        termsketch.h
        tokens.cpp tokens.h
        valuedifference.cpp valuedifference.h
        log/ansi.cpp log/ansi.h
        log/logcontent.cpp log/logcontent.h
        log/logindex.cpp log/logindex.h
        log/loglevel.cpp log/loglevel.h
        log/logsearch.cpp log/logsearch.h
        logdiff/joblogline.cpp logdiff/joblogline.h
        logdiff/linesignature.cpp logdiff/linesignature.h
        logdiff/logdiff.cpp logdiff/logdiff.h
        logdiff/logfolding.cpp logdiff/logfolding.h
        logdiff/loglines.cpp logdiff/loglines.h
        traces/dotnet.cpp
        traces/golang.cpp
        traces/javascript.cpp
        traces/jvm.cpp
        traces/matlab.cpp traces/matlab.h
        traces/native.cpp
        traces/php.cpp
        traces/python.cpp
        traces/ruby.cpp
        traces/rust.cpp
        traces/stacktrace.cpp traces/stacktrace.h
        traces/syntax.cpp traces/syntax.h
        traces/traceblocks.cpp traces/traceblocks.h
)

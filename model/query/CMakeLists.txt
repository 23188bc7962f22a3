assay_add_layer(assay_query
    DEPENDS assay_analysis
    SOURCES
        completion.cpp completion.h
        conditions.cpp
        matcher.cpp matcher.h
        pattern.cpp pattern.h
        query.cpp query.h
        term.cpp term.h
        values.h
)

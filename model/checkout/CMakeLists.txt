assay_add_layer(assay_checkout
    DEPENDS assay_results
    SOURCES
        checkout.cpp checkout.h
        codeowners.cpp codeowners.h
        editor.cpp editor.h
        pathindex.cpp pathindex.h
        git/commits.cpp git/commits.h
        git/repository.cpp git/repository.h
        git/sourcetext.cpp git/sourcetext.h
        git/suspects.cpp git/suspects.h
)

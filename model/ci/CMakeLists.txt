assay_add_layer(assay_ci
    DEPENDS assay_results Qt6::Network
    SOURCES
        baseruns.cpp baseruns.h
        download.cpp download.h
        downloadcache.cpp downloadcache.h
        manifest.cpp manifest.h
        rundirectory.cpp rundirectory.h
        transfers.cpp transfers.h
        common/credential.cpp common/credential.h
        common/downloaderror.h
        common/httpclient.cpp common/httpclient.h
        common/service.cpp common/service.h
        common/servicerun.cpp common/servicerun.h
        common/tokenstore.cpp common/tokenstore.h
        services/azure.cpp
        services/github.cpp
        services/gitlab.cpp
        services/jenkins.cpp
)

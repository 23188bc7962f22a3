assay_add_layer(assay_sources
    DEPENDS assay_readers LibArchive::LibArchive PkgConfig::libdeflate ZLIB::ZLIB
    SOURCES
        archivelinks.cpp archivelinks.h
        archivestream.cpp archivestream.h
        archivewalker.cpp archivewalker.h
        attachmentpaths.cpp attachmentpaths.h
        attachments.cpp attachments.h
        braces.cpp braces.h
        decompressor.cpp decompressor.h
        filefinder.cpp filefinder.h
        glob.cpp glob.h
        input.cpp input.h
        loadoptions.h
        namepattern.cpp namepattern.h
        pathfilter.cpp pathfilter.h
        paths.cpp paths.h
        resultnames.cpp resultnames.h
        scan.cpp scan.h
        sidecarfiles.cpp sidecarfiles.h
        source.h
        sourcereader.cpp sourcereader.h
        sourcetree.cpp sourcetree.h
        tunitexclusion.cpp tunitexclusion.h
        unsupportedresults.cpp unsupportedresults.h
        watcher.cpp watcher.h
        writedebouncer.cpp writedebouncer.h
)

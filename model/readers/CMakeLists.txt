assay_add_layer(assay_readers
    DEPENDS assay_results EXPAT::EXPAT LibArchive::LibArchive simdjson::simdjson
    SOURCES
        reading.cpp reading.h
        common/builder.cpp common/builder.h
        common/coveredfiles.cpp common/coveredfiles.h
        common/decoding.cpp common/decoding.h
        common/environment.cpp common/environment.h
        common/values.cpp common/values.h
        formats/allure.cpp
        formats/alluredirectory.cpp
        formats/clover.cpp
        formats/cobertura.cpp
        formats/ctest.cpp
        formats/ctrf.cpp
        formats/ctrfretries.cpp formats/ctrfretries.h
        formats/cucumber.cpp formats/cucumber.h
        formats/cucumbermessages.cpp
        formats/dart.cpp
        formats/dotnet.cpp formats/dotnet.h
        formats/formats.cpp formats/formats.h
        formats/fragments.h
        formats/gocover.cpp
        formats/gotest.cpp
        formats/istanbul.cpp formats/istanbul.h
        formats/jacoco.cpp
        formats/jest.cpp
        formats/junit.cpp
        formats/junitcase.cpp formats/junitcase.h
        formats/junitreruns.cpp formats/junitreruns.h
        formats/lcov.cpp
        formats/matlab.cpp formats/matlab.h
        formats/mocha.cpp formats/mocha.h
        formats/mochawesome.cpp
        formats/nodesummary.cpp formats/nodesummary.h
        formats/nunit.cpp
        formats/opencover.cpp
        formats/opentest.cpp
        formats/playwright.cpp formats/playwright.h
        formats/playwrightblob.cpp
        formats/playwrighthtml.cpp
        formats/playwrightjson.cpp
        formats/playwrightjunit.cpp formats/playwrightjunit.h
        formats/qttest.cpp
        formats/resultextensions.h
        formats/robot.cpp
        formats/rspec.cpp
        formats/runmanifest.cpp
        formats/runnersupport.cpp formats/runnersupport.h
        formats/tap.cpp
        formats/tappoint.cpp formats/tappoint.h
        formats/testng.cpp
        formats/trx.cpp
        formats/tunit.cpp
        formats/xunit.cpp
        json/json.cpp json/json.h
        json/jsonlines.cpp json/jsonlines.h
        json/jsonsanitizer.cpp json/jsonsanitizer.h
        xml/parallelxml.cpp xml/parallelxml.h
        xml/xml.cpp xml/xml.h
        xml/xmldispatcher.cpp xml/xmldispatcher.h
        xml/xmlsanitizer.cpp xml/xmlsanitizer.h
        xml/xmlsegment.cpp xml/xmlsegment.h
)

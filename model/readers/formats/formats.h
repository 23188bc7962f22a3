#pragma once

#include "model/readers/json/json.h"
#include "model/readers/xml/xml.h"

namespace assay {

/// A text format that is neither one XML document nor one JSON document. Most are line-oriented.
struct LineFormat {
    Text id;
    bool (*matchesHead)(std::string_view head, const QString &name);
    bool (*read)(Text text, ResultBuilder &builder); ///< Returns false if `text` is not in this format.
    FormatTraits traits{};
};

// To add a format, define it in a separate file, declare it here and register it in formats.cpp.
extern const XmlFormat junitFormat;
extern const XmlFormat nunit2Format;
extern const XmlFormat nunit3Format;
extern const XmlFormat xunitFormat;
extern const XmlFormat trxFormat;
extern const XmlFormat ctestFormat;
extern const XmlFormat testngFormat;
extern const XmlFormat qtTestFormat;
extern const XmlFormat openTestFormat;
extern const XmlFormat robotFormat;

extern const JsonFormat runManifestFormat;
extern const JsonFormat tunitFormat;
extern const JsonFormat ctrfFormat;
extern const JsonFormat cucumberFormat;
extern const JsonFormat allureFormat;
extern const JsonFormat allureContainerFormat;
extern const JsonFormat playwrightJsonFormat;
extern const JsonFormat jestFormat;
extern const JsonFormat vitestFormat;
extern const JsonFormat mochaFormat;
extern const JsonFormat mochawesomeFormat;
extern const JsonFormat rspecFormat;

extern const LineFormat goTestFormat;
extern const LineFormat tapFormat;
extern const LineFormat playwrightHtmlFormat;
extern const LineFormat playwrightBlobFormat;
extern const LineFormat cucumberMessagesFormat;
extern const LineFormat dartFormat;

extern const XmlFormat coberturaFormat;
extern const XmlFormat jacocoFormat;
extern const LineFormat lcovFormat;
extern const XmlFormat cloverFormat;
extern const XmlFormat openCoverFormat;
extern const JsonFormat istanbulFormat;
extern const LineFormat goCoverageFormat;

/// Returns the first format after `previous` whose root element is `name`, or null. Formats may share a root element.
const XmlFormat *findXmlFormatByRoot(Text name, const XmlFormat *previous = nullptr);

std::span<const JsonFormat *const> getJsonFormats();
std::span<const LineFormat *const> getLineFormats();

/// Returns the traits of the format `id`, with the default extension of its kind if it lists none.
FormatTraits getFormatTraits(Text id);

} // namespace assay

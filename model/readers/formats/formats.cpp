#include "formats.h"

#include "model/core/pathutils.h"
#include "resultextensions.h"

#include <map>

namespace assay {

static std::span<const XmlFormat *const> getXmlFormats()
{
    static const std::vector<const XmlFormat *> formats{
        &junitFormat,  &nunit2Format,   &nunit3Format,    &xunitFormat,  &trxFormat,   &ctestFormat,  &testngFormat,
        &qtTestFormat, &openTestFormat, &coberturaFormat, &jacocoFormat, &robotFormat, &cloverFormat, &openCoverFormat,
    };
    return formats;
}

const XmlFormat *findXmlFormatByRoot(Text name, const XmlFormat *previous)
{
    for (const XmlFormat *format : getXmlFormats()) {
        if (!previous && !name.empty() && std::ranges::contains(format->roots, name))
            return format;
        if (format == previous)
            previous = nullptr;
    }
    return nullptr;
}

std::span<const JsonFormat *const> getJsonFormats()
{
    static const std::vector<const JsonFormat *> formats{
        &runManifestFormat,     &tunitFormat,          &ctrfFormat,     &cucumberFormat, &allureFormat,
        &allureContainerFormat, &playwrightJsonFormat, &jestFormat,     &vitestFormat,   &mochaFormat,
        &mochawesomeFormat,     &rspecFormat,          &istanbulFormat,
    };
    return formats;
}

std::span<const LineFormat *const> getLineFormats()
{
    static const std::vector<const LineFormat *> formats{
        &playwrightHtmlFormat,
        &playwrightBlobFormat,
        &cucumberMessagesFormat,
        &dartFormat,
        &goCoverageFormat,
        &goTestFormat,
        &tapFormat,
        &lcovFormat,
    };
    return formats;
}

static const std::map<Text, FormatTraits> &getTraitsByFormat()
{
    static const std::map<Text, FormatTraits> traitsByFormat = [] {
        std::map<Text, FormatTraits> result;
        const auto addFormats = [&](auto formats, Text defaultExtension) {
            for (const auto *format : formats) {
                FormatTraits &traits = result[format->id] = format->traits;
                if (traits.extensions[0].empty())
                    traits.extensions[0] = defaultExtension;
            }
        };
        addFormats(getXmlFormats(), ".xml");
        addFormats(getJsonFormats(), ".json");
        addFormats(getLineFormats(), {});
        return result;
    }();
    return traitsByFormat;
}

FormatTraits getFormatTraits(Text id)
{
    const auto found = getTraitsByFormat().find(id);
    return found == getTraitsByFormat().end() ? FormatTraits() : found->second;
}

bool hasResultExtension(QStringView name)
{
    return std::ranges::any_of(getTraitsByFormat(), [&](const auto &entry) {
        return matchExtensionLength(name, entry.second.extensions) > 0;
    });
}

} // namespace assay

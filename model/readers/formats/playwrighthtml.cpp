#include "formats.h"
#include "model/core/textscan.h"
#include "model/readers/common/decoding.h"
#include "model/readers/common/values.h"
#include "model/readers/xml/xmlsanitizer.h"
#include "playwright.h"

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <array>
#include <memory>

namespace assay {
namespace {

/// Returns the base64 text of the report's zip archive. It is in a window variable, a script element or a template
/// element, depending on the version, and follows the viewer's code.
Text findReportArchive(Text html)
{
    constexpr Text prefix = "data:application/zip;base64,";
    const size_t offset = html.find(prefix, html.rfind("playwrightReportBase64"));
    if (offset == Text::npos)
        return {};
    const Text data = html.substr(offset + prefix.size());
    return data.substr(0, data.find_first_of("<\"'"));
}

/// Reads index.html of Playwright's HTML report. Its archive has one JSON document per test file, and report.json.
class PlaywrightHtmlReader {
public:
    explicit PlaywrightHtmlReader(ResultBuilder &builder) : m_builder(builder), m_converter(builder) {}

    void read(Text html)
    {
        const std::string zip = decodeBase64(findReportArchive(html));
        // The JSON of a real report compresses by a factor of 10 to 50.
        const size_t maxBytes = std::clamp<size_t>(zip.size() * 200, size_t(64) << 20, size_t(2) << 30);
        m_remainingBytes = maxBytes;
        const std::unique_ptr<archive, int (*)(archive *)> reader(archive_read_new(), archive_read_free);
        archive_read_support_format_zip_streamable(reader.get());
        archive_entry *entry = nullptr;
        JsonParser parser;
        std::string json;
        int status = archive_read_open_memory(reader.get(), zip.data(), zip.size());
        while (status == ARCHIVE_OK && !m_builder.isCancelled() &&
               (status = archive_read_next_header(reader.get(), &entry)) == ARCHIVE_OK) {
            if (!readEntry(*reader, json))
                break;
            for (const Json &document : parser.parse(json, m_builder))
                readDocument(document);
        }
        if (m_remainingBytes == 0)
            m_builder.addProblem(Diagnostic(DiagnosticCode::DecompressedSizeLimit, ByteCount{qint64(maxBytes)}));
        else if (status != ARCHIVE_EOF || !m_hasSummary)
            m_builder.reportTruncation(computeLineNumber(html, html.size()));
        else
            m_builder.validateHeaderCounts(m_declaredCounts, m_builder.countTestsSince(0));
        m_converter.finish();
    }

private:
    /// Returns false if the current entry is corrupt or exceeds the limit.
    bool readEntry(archive &reader, std::string &bytes)
    {
        bytes.clear();
        std::array<char, 65536> chunk{};
        while (m_remainingBytes > 0 && !m_builder.isCancelled()) {
            const la_ssize_t count = archive_read_data(&reader, chunk.data(), std::min(chunk.size(), m_remainingBytes));
            if (count <= 0)
                return count == 0;
            bytes.append(chunk.data(), size_t(count));
            m_remainingBytes -= size_t(count);
        }
        return false;
    }

    void readDocument(const Json &document)
    {
        for (const Json &test : document["tests"].items()) {
            if (!test.isTruncated() && !m_builder.isCancelled())
                readTest(test, document["fileName"].text());
        }
        if (!document["files"].isArray())
            return;
        m_hasSummary = true;
        m_declaredCounts = {document["stats"]["total"].toCount(), document["stats"]["unexpected"].toCount()};
        m_converter.readMetadata(document["metadata"]);
        m_converter.readRunTimes(document);
        for (const Json &error : document["errors"].items())
            m_converter.addRunError(error);
    }

    void readTest(const Json &source, Text specFile)
    {
        PlaywrightTest test{specFile,
                            {},
                            source["projectName"].text(),
                            source["location"]["file"].text(),
                            source["location"]["line"].toCount()};
        for (const Json &title : source["path"].items())
            test.name = m_converter.appendTitle(test.name, title.text());
        test.name = m_converter.appendTitle(test.name, source["title"].text());
        m_converter.readTestTraits(source, test);
        for (const Json &result : source["results"].items())
            m_converter.readResult(result, test.results.emplace_back(), false);

        // The report omits the expected status, so it is derived from the runner's verdict.
        const Text verdict = source["outcome"].text();
        const auto hasStatus = [&](Text status) {
            return std::ranges::contains(test.results, status, &PlaywrightResult::status);
        };
        if ((verdict == "unexpected" && hasStatus("passed")) || (verdict == "expected" && hasStatus("failed")))
            test.expectedStatus = "failed";
        else if (verdict == "flaky" && !hasStatus("passed"))
            test.expectedStatus = hasStatus("skipped") ? "skipped" : "failed";
        m_converter.addTest(test);
    }

    ResultBuilder &m_builder;
    PlaywrightConverter m_converter;
    size_t m_remainingBytes = 0;
    TestCounts m_declaredCounts;
    bool m_hasSummary = false;
};

constexpr Text playwrightReportTitle = "<title>Playwright Test Report</title>";

bool isLikelyPlaywrightHtml(std::string_view head, const QString & /*name*/)
{
    // Some pipelines replace the title, so the color scheme of the report is accepted too.
    return parseElementName(skipXmlProlog(head)) == "html" &&
           scan::containsAny(head, {playwrightReportTitle, "content='dark light'", "content=\"dark light\""});
}

bool readPlaywrightHtml(Text text, ResultBuilder &builder)
{
    if (!text.contains(playwrightReportTitle) && findReportArchive(text).empty())
        return false;
    PlaywrightHtmlReader(builder).read(text);
    return true;
}

} // namespace

const LineFormat playwrightHtmlFormat{"playwright-html",
                                      isLikelyPlaywrightHtml,
                                      readPlaywrightHtml,
                                      {.priority = 52, .extensions = {".html"}, .runner = "playwright"}};

} // namespace assay

#include "formats.h"
#include "model/readers/common/decoding.h"
#include "playwright.h"

namespace assay {
namespace {

/// Joins `chunks`, each of which has either `text` or a base64 `buffer`.
std::string joinOutputChunks(const Json &chunks)
{
    std::string output;
    for (const Json &chunk : chunks.items())
        output.append(chunk["text"].text()).append(decodeBase64(chunk["buffer"].text()));
    std::string storage;
    return std::string(sanitizeUtf8(output, storage));
}

/// Reads the output of Playwright's JSON reporter.
class PlaywrightJsonReader {
public:
    explicit PlaywrightJsonReader(ResultBuilder &builder) : m_builder(builder), m_converter(builder) {}

    void read(const Json &root)
    {
        const size_t firstTest = m_builder.file().tests.size();
        const Json stats = root["stats"];
        m_converter.readMetadata(root["config"]["metadata"]);
        m_converter.readRunTimes(stats);
        for (const Json &file : root["suites"].items())
            readSuite(file, file["title"].text(), {});
        const qint64 failureCount = stats["unexpected"].toCount();
        m_builder.validateHeaderCounts(
            {failureCount + stats["expected"].toCount() + stats["flaky"].toCount(), failureCount},
            m_builder.countTestsSince(firstTest));
        for (const Json &error : root["errors"].items())
            m_converter.addRunError(error);
        m_converter.finish();
    }

private:
    void readSuite(const Json &suite, Text specFile, Text titlePath)
    {
        for (const Json &spec : suite["specs"].items()) {
            const Text name = m_converter.appendTitle(titlePath, spec["title"].text());
            for (const Json &source : spec["tests"].items()) {
                if (source.isTruncated() || m_builder.isCancelled())
                    return;
                PlaywrightTest test{specFile, name, source["projectName"].text(), spec["file"].text(),
                                    spec["line"].toCount()};
                m_converter.readTestTraits(spec, test);
                m_converter.readTestTraits(source, test);
                for (const Json &sourceResult : source["results"].items()) {
                    PlaywrightResult &result = test.results.emplace_back();
                    m_converter.readResult(sourceResult, result);
                    result.standardOutput = joinOutputChunks(sourceResult["stdout"]);
                    result.standardError = joinOutputChunks(sourceResult["stderr"]);
                }
                m_converter.addTest(test);
            }
        }
        for (const Json &child : suite["suites"].items())
            readSuite(child, specFile, m_converter.appendTitle(titlePath, child["title"].text()));
    }

    ResultBuilder &m_builder;
    PlaywrightConverter m_converter;
};

bool readPlaywrightJson(const Json &root, ResultBuilder &builder)
{
    if (!root["suites"].isArray() || !root["config"].isObject())
        return false;
    PlaywrightJsonReader(builder).read(root);
    return true;
}

bool isLikelyPlaywrightJson(std::string_view head, const QString & /*name*/)
{
    return containsQuotedKey(head, {"config", "suites"}) &&
           containsQuotedKey(head, {"forbidOnly", "fullyParallel", "rootDir", "specs"});
}

} // namespace

const JsonFormat playwrightJsonFormat{
    "playwright-json", isLikelyPlaywrightJson, readPlaywrightJson, {.priority = 51, .runner = "playwright"}};

} // namespace assay

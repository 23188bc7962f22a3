#include "xml.h"

#include "model/readers/common/decoding.h"
#include "model/readers/common/values.h"
#include "xmldispatcher.h"
#include "xmlsanitizer.h"

#include <QRandomGenerator>

#define XML_DTD // Declares the functions that limit entity expansion.
#include <expat.h>

#include <cstring>

namespace assay {

namespace {

/// A file that is too small for readLargeXml() fits in one chunk, which avoids a line-counting pass in expat.
constexpr size_t xmlChunkBytes = minParallelXmlBytes;
constexpr int maxDeclarations = 100;
constexpr size_t maxDefaultValueBytes = 256;
constexpr unsigned expansionThresholdBytes = 8 << 20;
constexpr float maxExpansionFactor = 2;

} // namespace

const XmlNode &XmlNode::getNullNode()
{
    static const XmlNode node;
    return node;
}

void XmlNode::moveTextTo(std::string &target) const
{
    if (target.empty() && !trimWhitespace(m_text).empty())
        target.swap(m_text);
    else
        appendBlock(target, m_text);
}

namespace {

/// One expat pass over a document, optionally through an XmlSanitizer, that feeds an XmlDispatcher.
class XmlParser {
public:
    XmlParser(Text document, const XmlFormat &format, ResultBuilder &builder, XmlSanitizer *sanitizer)
        : m_document(document), m_builder(builder), m_dispatcher(format, builder, sanitizer), m_sanitizer(sanitizer),
          m_expat(XML_ParserCreate("UTF-8"), XML_ParserFree)
    {
        XML_Parser expat = m_expat.get();
        Q_CHECK_PTR(expat);
        setHashSalt();
        XML_SetUserData(expat, this);
        XML_SetElementHandler(
            expat,
            [](void *self, const char *name, const char **attributes) {
                fromUserData(self).handleStartElement(name, attributes);
            },
            [](void *self, const char *) { fromUserData(self).m_dispatcher.endElement(); });
        XML_SetCharacterDataHandler(expat, [](void *self, const char *text, int size) {
            fromUserData(self).m_dispatcher.addCharacters({text, size_t(size)});
        });
        XML_SetCommentHandler(expat,
                              [](void *self, const char *text) { fromUserData(self).m_dispatcher.addComment(text); });
        // Expat does not load external entities or DTDs, and by default skips them silently.
        XML_SetExternalEntityRefHandler(
            expat, [](XML_Parser parser, const char *, const char *, const char *, const char *) -> int {
                fromUserData(XML_GetUserData(parser)).recordCorruption();
                return XML_STATUS_OK;
            });
        XML_SetSkippedEntityHandler(expat, [](void *self, const char *name, int isParameter) {
            if (isParameter == 0)
                fromUserData(self).handleUndeclaredEntity(name);
        });
        XML_SetEntityDeclHandler(expat, [](void *self, const char *, int, const char *, int, const char *, const char *,
                                           const char *, const char *) { fromUserData(self).countDeclaration({}); });
        XML_SetAttlistDeclHandler(expat, [](void *self, const char *, const char *, const char *, const char *value,
                                            int) { fromUserData(self).countDeclaration(value ? value : ""); });
        XML_SetBillionLaughsAttackProtectionActivationThreshold(expat, expansionThresholdBytes);
        XML_SetBillionLaughsAttackProtectionMaximumAmplification(expat, maxExpansionFactor);
    }

    void parse()
    {
        std::string repaired;
        size_t submittedBytes = 0;
        for (bool last = false; !last && !m_builder.isCancelled();) {
            // Expat reparses an incomplete token with each chunk, so the chunk size must grow with the token.
            const size_t parsed = parsedBytes();
            const size_t chunkSize = std::clamp<size_t>(submittedBytes - parsed, xmlChunkBytes, 32 * xmlChunkBytes);
            const Text chunk = m_sanitizer ? m_sanitizer->sanitizeChunk(chunkSize, repaired)
                                           : m_document.substr(submittedBytes, chunkSize);
            submittedBytes += chunk.size();
            const size_t unreadBytes = m_document.size() - (m_sanitizer ? m_sanitizer->offset() : submittedBytes);
            m_dispatcher.setRemainingBytes(chunk.size() + unreadBytes);
            last = unreadBytes == 0;
            if (XML_Parse(m_expat.get(), chunk.data(), int(chunk.size()), last) != XML_STATUS_OK)
                return;
        }
    }

    bool wasRejected() const { return m_dispatcher.stopReason() == StopReason::Rejected; }

    /// False if there are DTD declarations, because the sanitizer removes the DOCTYPE and its entity definitions.
    bool needsRepair() const
    {
        return error() != XML_ERROR_NONE && !m_isStopped && m_declarations == 0 &&
               !(isTruncated() && m_dispatcher.isInsideRoot());
    }

    void finish()
    {
        m_dispatcher.finish();
        if (m_sanitizer && m_sanitizer->firstCorruptOffset() != Text::npos)
            m_corruptLine = computeLineNumber(m_document, m_sanitizer->firstCorruptOffset());
        if (m_corruptLine != 0)
            m_builder.addProblem(DiagnosticCode::DamagedXml, m_corruptLine);
        if (error() == XML_ERROR_NONE)
            return;
        const int line = currentLine();
        if (m_dispatcher.stopReason() == StopReason::TooDeep) {
            m_builder.reportDepthLimit(line);
        } else if (m_dispatcher.stopReason() == StopReason::RecordTooLarge) {
            m_builder.addProblem(Diagnostic(DiagnosticCode::RecordElementLimit, maxRecordElements), line);
        } else if (m_isStopped || error() == XML_ERROR_AMPLIFICATION_LIMIT_BREACH) {
            m_builder.addProblem(DiagnosticCode::EntityExpansionLimit, line);
        } else if (isTruncated()) {
            m_builder.reportTruncation(computeLineNumber(m_document, m_document.size() - 1));
        } else {
            m_builder.addProblem(Diagnostic(DiagnosticCode::MalformedXml, QLatin1String(XML_ErrorString(error()))),
                                 line);
        }
    }

private:
    using StopReason = XmlDispatcher::StopReason;

    static XmlParser &fromUserData(void *self) { return *static_cast<XmlParser *>(self); }
    XML_Error error() const { return XML_GetErrorCode(m_expat.get()); }

    // Newer expat releases deprecate these functions for wider variants, which older releases lack. No input is large
    // enough to need the wider positions.
    QT_WARNING_PUSH
    QT_WARNING_DISABLE_DEPRECATED
    /// Shares one random salt, because each parser would make a system call for its own.
    void setHashSalt()
    {
        static const auto salt = static_cast<unsigned long>(QRandomGenerator::system()->generate64());
        XML_SetHashSalt(m_expat.get(), salt);
    }
    size_t parsedBytes() const { return size_t(std::max<XML_Index>(XML_GetCurrentByteIndex(m_expat.get()), 0)); }
    int currentLine() const { return int(XML_GetCurrentLineNumber(m_expat.get())); }
    QT_WARNING_POP

    bool isTruncated() const
    {
        return error() == XML_ERROR_NO_ELEMENTS || error() == XML_ERROR_UNCLOSED_TOKEN ||
               error() == XML_ERROR_PARTIAL_CHAR || error() == XML_ERROR_UNCLOSED_CDATA_SECTION;
    }

    void stopParser()
    {
        if (!std::exchange(m_isStopped, true))
            XML_StopParser(m_expat.get(), XML_FALSE);
    }

    void countDeclaration(Text defaultValue)
    {
        if (++m_declarations > maxDeclarations || defaultValue.size() > maxDefaultValueBytes)
            stopParser();
    }

    void handleStartElement(const char *name, const char **attributes)
    {
        m_attributes.clear();
        for (; *attributes; attributes += 2)
            m_attributes.push_back({attributes[0], attributes[1]});
        m_dispatcher.startElement(name, m_attributes);
        if (m_dispatcher.stopReason() != StopReason::None)
            stopParser();
    }

    void handleUndeclaredEntity(const char *name)
    {
        if (m_dispatcher.isCollecting())
            m_dispatcher.addCharacters(std::string("&").append(name).append(";"));
        else if (!m_dispatcher.isSkipping())
            recordCorruption(); // An entity between records may expand to additional records.
    }

    void recordCorruption()
    {
        if (m_corruptLine == 0)
            m_corruptLine = currentLine();
    }

    Text m_document;
    ResultBuilder &m_builder;
    XmlDispatcher m_dispatcher;
    XmlSanitizer *m_sanitizer;
    std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> m_expat;
    std::vector<Property> m_attributes;
    int m_declarations = 0;
    int m_corruptLine = 0;
    bool m_isStopped = false;
};

} // namespace

bool readXml(std::string_view document, const XmlFormat &format, ResultBuilder &builder, bool (*isRootName)(Text name))
{
    const auto finishParsing = [](XmlParser &parser) {
        if (!parser.wasRejected())
            parser.finish();
        return !parser.wasRejected();
    };
    // Most files are well-formed, so the sanitizer runs only if expat rejects the document.
    if (XmlParser parser(document, format, builder, nullptr); parser.parse(), !parser.needsRepair())
        return finishParsing(parser);

    builder.reset();
    std::string storage;
    const Text valid = sanitizeUtf8(document, storage);
    XmlSanitizer sanitizer(valid, isRootName);
    XmlParser parser(valid, format, builder, &sanitizer);
    parser.parse();
    return finishParsing(parser);
}

} // namespace assay

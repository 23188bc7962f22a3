#include "syntaxhighlighting.h"

#include <KSyntaxHighlighting/AbstractHighlighter>
#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/State>

#include <mutex>
#include <utility>

namespace assay {
namespace {

SyntaxRole mapStyleToRole(KSyntaxHighlighting::Theme::TextStyle style)
{
    using Style = KSyntaxHighlighting::Theme;
    switch (style) {
    case Style::Keyword:
    case Style::ControlFlow:
    case Style::Import:
    case Style::Preprocessor: return SyntaxRole::Keyword;
    case Style::Function:
    case Style::Attribute: return SyntaxRole::Function;
    case Style::DataType:
    case Style::BuiltIn:
    case Style::Extension: return SyntaxRole::Type;
    case Style::Char:
    case Style::SpecialChar:
    case Style::String:
    case Style::VerbatimString:
    case Style::SpecialString: return SyntaxRole::String;
    case Style::DecVal:
    case Style::BaseN:
    case Style::Float:
    case Style::Constant: return SyntaxRole::Number;
    case Style::Comment:
    case Style::Documentation:
    case Style::Annotation:
    case Style::CommentVar: return SyntaxRole::Comment;
    case Style::Alert:
    case Style::Error: return SyntaxRole::Error;
    default: return SyntaxRole::Plain;
    }
}

/// Computes syntax spans without a QTextDocument. Definitions load lazily and are not thread-safe, so callers must lock
/// getMutex().
class SpanCollector : public KSyntaxHighlighting::AbstractHighlighter {
public:
    static std::mutex &getMutex()
    {
        static std::mutex mutex;
        return mutex;
    }

    static KSyntaxHighlighting::Repository &getRepository()
    {
        static KSyntaxHighlighting::Repository definitions;
        return definitions;
    }

    std::vector<SyntaxLine> collectSpans(const KSyntaxHighlighting::Definition &language, const QStringList &lines,
                                         const std::stop_token &stopToken)
    {
        // Some rules take quadratic time, and a minified file is a single line.
        constexpr qsizetype maxLineLength = 2000;
        std::vector<SyntaxLine> result(size_t(lines.size()));
        if (!language.isValid())
            return result;
        setDefinition(language);
        KSyntaxHighlighting::State state;
        for (qsizetype index = 0; index < lines.size() && !stopToken.stop_requested(); ++index) {
            if (lines[index].size() > maxLineLength)
                continue;
            state = highlightLine(QStringView(lines[index]), state);
            result[size_t(index)] = std::exchange(m_line, {});
        }
        return result;
    }

protected:
    void applyFormat(int offset, int length, const KSyntaxHighlighting::Format &format) override
    {
        const SyntaxRole role = mapStyleToRole(format.textStyle());
        if (length > 0 && role != SyntaxRole::Plain)
            m_line.push_back({offset, length, role});
    }

private:
    SyntaxLine m_line;
};

} // namespace

std::vector<SyntaxLine> highlightSource(const QString &fileName, const QStringList &lines,
                                        const std::stop_token &stopToken)
{
    const std::scoped_lock guard(SpanCollector::getMutex());
    const auto &repository = SpanCollector::getRepository();
    // Objective-C also uses the .m extension, but in test results it denotes MATLAB.
    const auto language = fileName.endsWith(u".m") ? repository.definitionForName(QStringLiteral("Matlab"))
                                                   : repository.definitionForFileName(fileName);
    return SpanCollector().collectSpans(language, lines, stopToken);
}

std::vector<SyntaxLine> highlightTrace(const QStringList &lines, const std::stop_token &stopToken)
{
    const std::scoped_lock guard(SpanCollector::getMutex());
    const auto language = SpanCollector::getRepository().definitionForName(QStringLiteral("Assay Stack Trace"));
    return SpanCollector().collectSpans(language, lines, stopToken);
}

QColor getSyntaxColor(SyntaxRole role, const Theme &theme)
{
    switch (role) {
    case SyntaxRole::Plain: break;
    case SyntaxRole::Keyword: return theme.dark ? QColor(0xf69ac8) : QColor(0xa3246f);
    case SyntaxRole::Function: return theme.dark ? QColor(0xd2a8ff) : QColor(0x6f42c1);
    case SyntaxRole::Type: return theme.dark ? QColor(0x56d4dd) : QColor(0x12707a);
    case SyntaxRole::String: return theme.accent;
    case SyntaxRole::Number: return theme.flaky;
    case SyntaxRole::Comment: return theme.muted;
    case SyntaxRole::Error: return theme.failed;
    }
    return {};
}

} // namespace assay

#include "jsonsanitizer.h"

#include "model/readers/common/builder.h"
#include "model/readers/common/values.h"

#include <charconv>

namespace assay {

namespace {

Text skipJsonWhitespace(Text text)
{
    return text.substr(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
}

/// Returns the code unit of the Unicode escape, such as "\u00e9", at the start of `text`, or -1.
int parseUnicodeEscape(Text text)
{
    unsigned unit = 0;
    if (text.size() < 6 || !text.starts_with("\\u"))
        return -1;
    return std::from_chars(text.data() + 2, text.data() + 6, unit, 16).ptr == text.data() + 6 ? int(unit) : -1;
}

/// Copies JSON documents value by value, repairing errors. The output is valid JSON whenever a copy function returns.
class JsonSanitizer {
public:
    explicit JsonSanitizer(Text text) : m_text(text), m_remaining(text) {}

    RepairedJson run()
    {
        m_out.reserve(m_text.size() + 64);
        m_out += '[';
        for (Text start = findJsonDocument(m_remaining); !start.empty() && isValid();
             start = findJsonDocument(m_remaining)) {
            m_remaining = start;
            writeSeparator();
            copyContainer(1);
            // An extra closing bracket ended the document early.
            if (isValid() && skipJsonWhitespace(m_remaining).find_first_of(",]}\"") == 0)
                setError();
        }
        m_out += ']';
        return {std::move(m_out), m_error, m_errorOffset};
    }

private:
    bool isValid() const { return m_error == JsonError::None; }

    bool setError(JsonError error = JsonError::Syntax)
    {
        m_error = m_remaining.find_first_not_of('\0') == Text::npos ? JsonError::Truncated : error;
        m_errorOffset = std::min(m_text.size() - m_remaining.size(), m_text.size() - 1);
        return false;
    }

    bool consumeCharacter(char c)
    {
        m_remaining = skipJsonWhitespace(m_remaining);
        const bool found = m_remaining.starts_with(c);
        m_remaining.remove_prefix(found);
        return found;
    }

    void writeSeparator()
    {
        if (!m_out.ends_with('[') && !m_out.ends_with('{'))
            m_out += ',';
    }

    /// Returns false if no valid value was written.
    bool copyValue(int depth)
    {
        if (consumeCharacter('"'))
            return copyString();
        if (!m_remaining.starts_with('{') && !m_remaining.starts_with('['))
            return copyLiteral();
        if (depth >= maxNestingDepth)
            return setError(JsonError::TooDeep);
        copyContainer(depth + 1);
        return true;
    }

    void copyContainer(int depth)
    {
        const bool isObject = m_remaining.starts_with('{');
        const char closingBracket = isObject ? '}' : ']';
        m_out += m_remaining.front();
        m_remaining.remove_prefix(1);
        while (isValid() && !consumeCharacter(closingBracket)) {
            const size_t rollbackSize = m_out.size();
            writeSeparator();
            if ((isObject && !copyKey()) || !copyValue(depth))
                m_out.resize(rollbackSize);
            else if (isValid() && !consumeCharacter(',') && !m_remaining.starts_with(closingBracket))
                setError();
        }
        if (!isValid() && isObject) {
            writeSeparator();
            m_out.append("\"").append(jsonTruncationKey).append("\":1");
        }
        m_out += closingBracket;
    }

    bool copyKey()
    {
        if (!(consumeCharacter('"') ? copyString() : setError()))
            return false;
        m_out += ':';
        return consumeCharacter(':') || setError();
    }

    bool copyString()
    {
        m_out += '"';
        while (!m_remaining.empty() && m_remaining.front() != '"') {
            const auto c = uchar(m_remaining.front());
            if (c == '\\') {
                copyEscape();
                continue;
            }
            if (c < ' ')
                m_out.append(c < 16 ? "\\u000" : "\\u001").push_back("0123456789abcdef"[c % 16]);
            else
                m_out += char(c);
            m_remaining.remove_prefix(1);
        }
        m_out += '"';
        return consumeCharacter('"') || setError();
    }

    void copyEscape()
    {
        const int unit = parseUnicodeEscape(m_remaining);
        size_t length = unit >= 0                                                                         ? 6
                        : m_remaining.size() > 1 && Text("\"\\/bfnrt").contains(m_remaining.substr(1, 1)) ? 2
                                                                                                          : 1;
        if (QChar::isHighSurrogate(char32_t(unit)) &&
            QChar::isLowSurrogate(char32_t(parseUnicodeEscape(m_remaining.substr(6)))))
            length = 12;
        // JavaScript produces lone surrogates when it truncates a string.
        const bool isLoneSurrogate = length == 6 && QChar::isSurrogate(char32_t(unit));
        m_out += isLoneSurrogate ? "\\ufffd" : length == 1 ? "\\\\" : m_remaining.substr(0, length);
        m_remaining.remove_prefix(length);
    }

    bool copyLiteral()
    {
        const Text token = m_remaining.substr(0, m_remaining.find_first_of(",]} \t\r\n"));
        if (token.size() == m_remaining.size()) {
            m_remaining = {};
            return setError();
        }
        if (token == "true" || token == "false" || token == "null") {
            m_out += token;
        } else if (isOneOf(token, {"NaN", "Infinity", "-Infinity"})) {
            m_out += "null";
        } else if (const auto number = parseNumber(token)) {
            // Reformat the number, because simdjson rejects integers wider than 64 bits.
            m_out += QByteArray::number(*number, 'g', 17).toStdString();
        } else {
            return setError();
        }
        m_remaining.remove_prefix(token.size());
        return true;
    }

    Text m_text;
    Text m_remaining;
    std::string m_out;
    JsonError m_error = JsonError::None;
    size_t m_errorOffset = 0;
};

} // namespace

Text findJsonDocument(Text text)
{
    for (text = skipJsonWhitespace(text); !text.empty(); text = skipJsonWhitespace(text)) {
        if (text.starts_with('{') || text.starts_with('[')) {
            // Console lines such as "[INFO] ..." start with a bracket too.
            const Text next = skipJsonWhitespace(text.substr(1)).substr(0, 1);
            if (Text(text.starts_with('{') ? "\"}" : "{]").contains(next))
                return text;
        }
        takeLine(text);
    }
    return {};
}

RepairedJson repairJson(Text text)
{
    return JsonSanitizer(text).run();
}

} // namespace assay

#pragma once

#include "bufferedwriter.h"

namespace assay {

/// Writes `text` as a quoted JSON string, escaping all control characters and CI log commands.
void writeJsonString(BufferedWriter &out, Text text);

/// Streaming JSON writer that inserts commas automatically. Keys must be trusted, because they are not escaped.
class JsonWriter {
public:
    /// `needsLeadingComma` is true if another value precedes this writer's first value in the same array.
    explicit JsonWriter(BufferedWriter &out, bool needsLeadingComma = false)
        : m_out(out), m_needsComma(needsLeadingComma)
    {
    }

    JsonWriter &beginObject() { return openContainer('{'); }
    JsonWriter &endObject() { return closeContainer('}'); }
    JsonWriter &beginArray() { return openContainer('['); }
    JsonWriter &endArray() { return closeContainer(']'); }

    /// Starts a new line before the next key or value.
    JsonWriter &writeNewline()
    {
        writeSeparator() << '\n';
        return *this;
    }

    [[gnu::always_inline]] JsonWriter &writeKey(Text name)
    {
        writeSeparator() << '"' << name << "\":";
        return *this;
    }

    /// `value` may be a Text, QString, number or bool.
    template <typename T>
    JsonWriter &writeValue(const T &writeValue)
    {
        if constexpr (std::is_same_v<T, bool>)
            writeSeparator() << (writeValue ? "true" : "false");
        else if constexpr (std::is_arithmetic_v<T>)
            writeSeparator() << writeValue;
        else if constexpr (std::is_same_v<T, QString>)
            writeJsonString(writeSeparator(), writeValue.toStdString());
        else
            writeJsonString(writeSeparator(), writeValue);
        m_needsComma = true;
        return *this;
    }

    template <typename T>
    JsonWriter &writeField(Text name, const T &content)
    {
        return writeKey(name).writeValue(content);
    }

    /// Writes the field only if `text` is not empty.
    JsonWriter &writeOptionalField(Text name, Text text) { return text.empty() ? *this : writeField(name, text); }

    /// Writes the array `name` with one object per element of `items`. `writeFields(item)` writes each object's fields.
    template <typename Items, typename WriteFields>
    JsonWriter &writeObjectArray(Text name, const Items &items, const WriteFields &writeFields)
    {
        writeKey(name).beginArray();
        for (const auto &item : items) {
            beginObject();
            writeFields(item);
            endObject();
        }
        return endArray();
    }

private:
    BufferedWriter &writeSeparator()
    {
        if (m_needsComma)
            m_out << ',';
        m_needsComma = false;
        return m_out;
    }

    JsonWriter &openContainer(char bracket)
    {
        writeSeparator() << bracket;
        return *this;
    }

    JsonWriter &closeContainer(char bracket)
    {
        m_out << bracket;
        m_needsComma = true;
        return *this;
    }

    BufferedWriter &m_out;
    bool m_needsComma;
};

} // namespace assay

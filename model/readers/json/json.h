#pragma once

#include "model/readers/common/builder.h"

#include <QVarLengthArray>

#include <optional>

namespace assay {

class JsonMembers;

/// An optional value in a parsed JSON document. Accessors return an empty value on a type mismatch instead of failing.
class Json {
public:
    bool exists() const { return m_exists; }
    bool isObject() const;
    bool isArray() const;

    /// True if this object was truncated by the end of the input and is therefore an incomplete record.
    bool isTruncated() const;

    Text text() const;
    std::optional<double> number() const;
    int toCount() const;
    bool isTrue() const;

    /// Returns a string value unchanged, an empty string for null, and any other value serialized as JSON.
    std::string toDisplayString() const;

    /// Returns a string value unchanged, or an array of strings joined by newlines.
    std::string joinLines() const;

    Json operator[](Text key) const;
    std::vector<Json> items() const;

    /// Returns all members. Faster than operator[] for looking up many keys.
    JsonMembers members() const;

private:
    friend struct JsonAccess;

    /// Opaque storage for a simdjson element; avoids including the large simdjson header.
    std::array<quintptr, 2> m_element{};
    bool m_exists = false;
};

struct JsonMember {
    Text key;
    Json value;
};

/// The members of a JSON object, in document order.
class JsonMembers : public QVarLengthArray<JsonMember, 24> {
public:
    Json operator[](Text key) const
    {
        for (const JsonMember &member : *this) {
            if (member.key == key)
                return member.value;
        }
        return {};
    }
};

/// Parses JSON with simdjson. Returned values are valid until the next parse() call.
class JsonParser {
public:
    JsonParser();
    ~JsonParser();
    Q_DISABLE_COPY_MOVE(JsonParser)

    /// Returns each document in `text`, repairing it if necessary. Unrecoverable errors are reported to `builder`, with
    /// line numbers starting at `firstLine`.
    std::vector<Json> parse(std::string_view text, ResultBuilder &builder, int firstLine = 1);

private:
    struct Private;
    std::unique_ptr<Private> m_private;
};

/// A file format that consists of one JSON document.
struct JsonFormat {
    Text id;
    bool (*matchesHead)(std::string_view head, const QString &name);
    /// Returns false without modifying `builder` if `root` is in another format.
    bool (*read)(const Json &root, ResultBuilder &builder);
    FormatTraits traits{};
};

/// True if `head` contains any of `keys` in double quotes.
bool containsQuotedKey(std::string_view head, std::initializer_list<Text> keys);

} // namespace assay

#include "json.h"

#include "jsonsanitizer.h"
#include "model/readers/common/decoding.h"
#include "model/readers/common/values.h"

#include <simdjson.h>

#include <algorithm>
#include <bit>
#include <new>

namespace assay {

/// Converts between Json and simdjson's own handle.
struct JsonAccess {
    static Json wrap(simdjson::dom::element element)
    {
        Json json;
        json.m_element = std::bit_cast<decltype(json.m_element)>(element);
        json.m_exists = true;
        return json;
    }

    template <typename T>
    static bool get(const Json &json, T &value)
    {
        return json.m_exists && std::bit_cast<simdjson::dom::element>(json.m_element).get(value) == simdjson::SUCCESS;
    }

    static simdjson::dom::element unwrap(const Json &json)
    {
        return std::bit_cast<simdjson::dom::element>(json.m_element);
    }
};

bool Json::isObject() const
{
    return m_exists && JsonAccess::unwrap(*this).is_object();
}

bool Json::isArray() const
{
    return m_exists && JsonAccess::unwrap(*this).is_array();
}

bool Json::isTruncated() const
{
    return (*this)[jsonTruncationKey].exists();
}

Text Json::text() const
{
    Text value;
    return JsonAccess::get(*this, value) ? value : Text();
}

std::optional<double> Json::number() const
{
    double value = 0;
    return JsonAccess::get(*this, value) ? value : m_exists ? parseNumber(text()) : std::nullopt;
}

int Json::toCount() const
{
    return int(std::clamp<double>(number().value_or(0), 0, std::numeric_limits<int>::max()));
}

bool Json::isTrue() const
{
    bool value = false;
    return JsonAccess::get(*this, value) && value;
}

std::string Json::toDisplayString() const
{
    if (!m_exists || JsonAccess::unwrap(*this).is_null())
        return {};
    const simdjson::dom::element element = JsonAccess::unwrap(*this);
    return element.is_string() ? std::string(text()) : simdjson::minify(element);
}

std::string Json::joinLines() const
{
    std::string result(text());
    for (const Json &line : items())
        result.append(result.empty() || result.ends_with('\n') ? "" : "\n").append(line.text());
    return result;
}

Json Json::operator[](Text key) const
{
    simdjson::dom::object object;
    simdjson::dom::element value;
    const bool found = JsonAccess::get(*this, object) && object.at_key(key).get(value) == simdjson::SUCCESS;
    return found ? JsonAccess::wrap(value) : Json();
}

std::vector<Json> Json::items() const
{
    std::vector<Json> items;
    if (simdjson::dom::array array; JsonAccess::get(*this, array)) {
        items.reserve(array.size());
        for (const simdjson::dom::element item : array)
            items.push_back(JsonAccess::wrap(item));
    }
    return items;
}

JsonMembers Json::members() const
{
    JsonMembers members;
    if (simdjson::dom::object object; JsonAccess::get(*this, object)) {
        for (const auto [key, value] : object)
            members.append({key, JsonAccess::wrap(value)});
    }
    return members;
}

namespace {

// The parser needs about 24 bytes for each value. A test record averages over 10 bytes of JSON a value.
constexpr size_t maxDenseJsonValues = 10'000'000;
constexpr size_t minBytesPerJsonValue = 8;

constexpr bool precedesJsonValue(char c)
{
    return c == ',' || c == '[' || c == '{';
}

bool exceedsJsonValueLimit(Text text)
{
    const size_t limit = std::max(maxDenseJsonValues, text.size() / minBytesPerJsonValue);
    // The count that includes strings is an upper bound, and the compiler vectorizes it.
    if (text.size() <= limit || size_t(std::ranges::count_if(text, precedesJsonValue)) <= limit)
        return false;
    size_t valueCount = 0;
    bool isInString = false;
    for (size_t index = 0; index < text.size() && valueCount <= limit; ++index) {
        const char c = text[index];
        if (c == '"' || c == '\n') // A quote in console text must not mask the lines after it.
            isInString = c == '"' && !isInString;
        else if (isInString)
            index += c == '\\';
        else
            valueCount += precedesJsonValue(c);
    }
    return valueCount > limit;
}

simdjson::error_code throwIfOutOfMemory(simdjson::error_code error)
{
    if (error == simdjson::MEMALLOC)
        throw std::bad_alloc();
    return error;
}

} // namespace

struct JsonParser::Private {
    simdjson::dom::parser parser;
    std::string padded;

    simdjson::error_code parse(std::string_view text, int depth, simdjson::dom::element &root)
    {
        if (text.size() > parser.capacity() || size_t(depth) != parser.max_depth()) {
            if (const auto error = parser.allocate(text.size(), size_t(depth)))
                return throwIfOutOfMemory(error);
        }
        padded.reserve(text.size() + simdjson::SIMDJSON_PADDING);
        padded.assign(text).append(simdjson::SIMDJSON_PADDING, ' ');
        return throwIfOutOfMemory(parser.parse(padded.data(), text.size(), false).get(root));
    }
};

JsonParser::JsonParser() : m_private(std::make_unique<Private>()) {}

JsonParser::~JsonParser() = default;

std::vector<Json> JsonParser::parse(std::string_view text, ResultBuilder &builder, int firstLine)
{
    if (exceedsJsonValueLimit(text)) {
        builder.addProblem(Diagnostic(DiagnosticCode::JsonValueLimit, maxDenseJsonValues, minBytesPerJsonValue),
                           firstLine);
        return {};
    }
    simdjson::dom::element root;
    if (m_private->parse(text, maxNestingDepth + 1, root) == simdjson::SUCCESS)
        return {JsonAccess::wrap(root)};

    std::string storage;
    const Text valid = sanitizeUtf8(text, storage);
    const RepairedJson repaired = repairJson(valid);
    const int line = firstLine - 1 + computeLineNumber(valid, repaired.errorOffset);
    if (repaired.error == JsonError::Truncated)
        builder.reportTruncation(line);
    else if (repaired.error == JsonError::TooDeep)
        builder.reportDepthLimit(line);
    else if (repaired.error == JsonError::Syntax)
        builder.addProblem(DiagnosticCode::InvalidJson, line);

    if (const auto error = m_private->parse(repaired.documents, maxNestingDepth + 2, root)) {
        builder.addProblem(Diagnostic(DiagnosticCode::JsonParserError, QLatin1String(simdjson::error_message(error))));
        return {};
    }
    return JsonAccess::wrap(root).items();
}

bool containsQuotedKey(std::string_view head, std::initializer_list<Text> keys)
{
    return std::ranges::any_of(keys, [head](Text key) { return head.contains('"' + std::string(key) + '"'); });
}

} // namespace assay

#include "testscope.h"

#include "model/core/bytesearch.h"
#include "model/core/textscan.h"

#include <algorithm>

namespace assay {
namespace {

bool isSourceFileName(Text name)
{
    return scan::endsWithAny(name, {".js",  ".jsx", ".mjs", ".cjs", ".ts",   ".tsx",     ".py",    ".rb",
                                    ".php", ".go",  ".rs",  ".cpp", ".dart", ".feature", ".robot", ".bats",
                                    ".sh",  ".t",   ".tap", ".xml", ".dll",  ".exe"});
}

} // namespace

Text getClassPath(const Snapshot &snapshot, RecordId record)
{
    const Test &test = snapshot.test(record);
    return test.name.ends_with(test.className) ? snapshot.getFileSuite(record).name : test.className;
}

std::vector<Text> splitClassPath(Text classPath)
{
    constexpr size_t maxDepth = 24;
    const Text head = classPath.substr(0, classPath.find_first_of(" (<["));
    std::vector<Text> prefixes;
    const Text anySeparator = "/\\:.$+";
    const Text pathSeparators = "/\\:";
    // After the first directory, a dot is part of a file name.
    Text separators =
        isSourceFileName(head.substr(0, head.find_first_of(pathSeparators))) ? pathSeparators : anySeparator;
    for (size_t start = head.find_first_not_of(separators); start != Text::npos && prefixes.size() < maxDepth;) {
        const size_t end = head.find_first_of(separators, start);
        if (end != Text::npos && (head[end] == '/' || head[end] == '\\'))
            separators = pathSeparators;
        start = head.find_first_not_of(separators, end);
        if (start != Text::npos)
            prefixes.push_back(classPath.substr(0, end));
    }
    if (!classPath.empty())
        prefixes.push_back(classPath);
    return prefixes;
}

Text getUnqualifiedName(const Test &test)
{
    const size_t length = test.className.size();
    const bool isQualified = length > 0 && test.name.size() > length + 1 && test.name[length] == '.' &&
                             test.name.starts_with(test.className);
    return isQualified ? test.name.substr(length + 1) : test.name;
}

Text getMethodName(Text name)
{
    const size_t end = findByte(name, 0, [](auto c) { return c == '[' || c == '(' || c == '/' || c == ' '; });
    const Text rest = name.substr(end);
    const bool hasParameters = !rest.starts_with(' ') || scan::startsWithAny(rest, {" with data set ", " ["});
    return end > 0 && hasParameters ? name.substr(0, end) : name;
}

void retainRecordsInScope(std::vector<RecordId> &records, const Snapshot &snapshot, const TestScope &scope)
{
    if (scope.suite) {
        IdVector<SuiteId, char> isSelected(snapshot.suites.size());
        for (const SuiteId suite : snapshot.suites.ids())
            isSelected[suite] = char(snapshot.suites[suite].label == *scope.suite);
        std::erase_if(records, [&](RecordId record) { return !isSelected[snapshot.records[record].suite]; });
    }
    if (!scope.method.empty()) {
        std::erase_if(records, [&](RecordId record) {
            return getClassPath(snapshot, record) != scope.path ||
                   getMethodName(getUnqualifiedName(snapshot.test(record))) != scope.method;
        });
    } else if (!scope.path.empty()) {
        Text previousPath;
        bool isInScope = false;
        std::erase_if(records, [&](RecordId record) {
            if (const Text path = getClassPath(snapshot, record); path != previousPath) {
                previousPath = path;
                isInScope = path.starts_with(scope.path) && std::ranges::contains(splitClassPath(path), scope.path);
            }
            return !isInScope;
        });
    }
}

QString formatScope(const TestScope &scope)
{
    QStringList parts = {scope.suite.value_or(QString()), toSingleLine(scope.path), toSingleLine(scope.method)};
    parts.removeAll(QString());
    return parts.join(u" › ");
}

} // namespace assay

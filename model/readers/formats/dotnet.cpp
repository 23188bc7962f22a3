#include "dotnet.h"

#include "model/core/textscan.h"
#include "model/readers/common/values.h"

#include <algorithm>

#include <charconv>

namespace assay {

namespace {

Text findTargetFramework(Text path)
{
    path.remove_suffix(scan::getFileName(path).size());
    while (!path.empty()) {
        path.remove_suffix(1);
        const Text directory = scan::getFileName(path);
        // The SDK's artifacts layout joins configuration, framework and runtime identifier: "release_net8.0_win-x64".
        Text segment = directory.substr(directory.find("_net") + 1);
        segment = segment.substr(0, segment.find('_'));
        for (const Text prefix : {"net", "netcoreapp"}) {
            if (segment.starts_with(prefix) && segment.size() > prefix.size() + 1 &&
                scan::isDigit(segment[prefix.size()]))
                return segment;
        }
        path.remove_suffix(directory.size());
    }
    return {};
}

/// Returns the entry of `words` that is a token of the output directory ("bin" or below) in `path`, ignoring case.
Text findOutputPathToken(Text path, std::initializer_list<Text> words)
{
    path.remove_suffix(scan::getFileName(path).size());
    while (!path.empty()) {
        path.remove_suffix(1);
        const Text token = path.substr(path.find_last_of("/\\_-") + 1);
        if (isOneOf(token, {"bin"}))
            break;
        const auto *found = std::ranges::find_if(words, [&](Text word) { return equalsIgnoringCase(token, word); });
        if (found != words.end())
            return *found;
        path.remove_suffix(token.size());
    }
    return {};
}

Text inferOperatingSystem(Text path)
{
    if (path.size() > 2 && path[1] == ':' && (path[2] == '\\' || path[2] == '/'))
        return "Windows";
    if (isOneOf(path.substr(0, 7), {"/Users/"}))
        return "macOS";
    return path.starts_with("/home/") || path.starts_with("/__w/") ? "Linux" : "";
}

} // namespace

Text getAssemblyName(Text path)
{
    Text name = scan::getFileName(path);
    name = name.substr(0, name.find(", Version="));
    if (name.size() > 4 && isOneOf(name.substr(name.size() - 4), {".dll", ".exe"}))
        name.remove_suffix(4);
    return name;
}

quint32 findOrAddAssemblySuite(Text path, ResultBuilder &builder)
{
    const Text framework = findTargetFramework(path);
    const Text architecture = findOutputPathToken(path, {"x86", "x64", "arm64", "arm"});
    // The second argument is only a key here, so that two architectures in one file are two suites.
    const std::string key = std::string(framework).append(architecture);
    const quint32 index = builder.findOrAddSuite(getAssemblyName(path), key);
    FileSuite &suite = builder.suite(index);
    if (!architecture.empty() && suite.architecture.empty())
        suite.runtime = selectNonEmpty(builder.store(framework), builder.suite(0).runtime);
    suite.architecture = architecture;
    suite.configuration = findOutputPathToken(path, {"Debug", "Release"});
    suite.isAssembly = true;
    suite.operatingSystem = selectNonEmpty(suite.operatingSystem, inferOperatingSystem(path));
    return index;
}

Text stripClassPrefix(Text name, Text className)
{
    const size_t size = className.size();
    const bool prefixed = size > 0 && name.size() > size + 1 && name[size] == '.' && name.starts_with(className);
    return prefixed ? name.substr(size + 1) : name;
}

Text extractExceptionType(Text message)
{
    message = getFirstLine(message);
    const Text token = message.substr(0, message.find_first_of(" :"));
    const bool isType = token.ends_with("Exception") && token.contains(".");
    return isType && trimWhitespace(message.substr(token.size())).starts_with(':') ? token : Text();
}

qint64 parseExitCode(Text text)
{
    qint64 exitCode = 0;
    std::from_chars(text.data(), text.data() + text.size(), exitCode);
    return exitCode;
}

bool isExitCodeOfFailedTests(qint64 exitCode, ResultBuilder &builder)
{
    constexpr qint64 testFailed = 2;
    constexpr qint64 maximumFailedTestsReached = 13;
    if (exitCode == maximumFailedTestsReached) {
        builder.addProblem(DiagnosticCode::FailureLimitReached);
    }
    return exitCode == testFailed || exitCode == maximumFailedTestsReached;
}

bool isNamedAfterMethod(Text name, Text method)
{
    return name.starts_with(method) && (name.size() == method.size() || name[method.size()] == '(');
}

} // namespace assay

#include "unsupportedresults.h"

#include <algorithm>
#include <array>

namespace assay {
namespace {

struct UnsupportedFormat {
    QStringView pathSuffix; ///< Path suffix of the file, or of a directory that contains it.
    QStringView tool;
    QStringView command;
};

constexpr auto unsupportedFormats = std::to_array<UnsupportedFormat>({
    {u".xcresult", u"Xcode", u"xcresultparser --output-format junit NAME.xcresult > junit.xml"},
    {u"/.coverage", u"coverage.py", u"coverage xml"},
    {u".coverage", u"Visual Studio",
     u"dotnet-coverage merge NAME.coverage --output-format cobertura --output coverage.xml"},
    {u".exec", u"JaCoCo", u"java -jar jacococli.jar report NAME.exec --classfiles DIRECTORY --xml jacoco.xml"},
    {u".profdata", u"LLVM", u"llvm-cov export PROGRAM -instr-profile=NAME.profdata -format=lcov > lcov.info"},
    {u".profraw", u"LLVM",
     u"llvm-profdata merge *.profraw -o all.profdata && llvm-cov export PROGRAM -instr-profile=all.profdata "
     u"-format=lcov > lcov.info"},
    {u".gcda", u"gcov", u"gcovr --cobertura coverage.xml"},
    {u"/.nyc_output", u"nyc", u"npx nyc report --reporter=lcovonly"},
    {u"/trace.zip", u"Playwright", u"npx playwright test --reporter=html"},
});

/// Returns the length of the prefix of `path` that is a file or directory whose path ends with `suffix`, or -1.
qsizetype findPathSuffix(const QString &path, QStringView suffix)
{
    if (path.endsWith(suffix))
        return path.size();
    // Only bundles and nyc's output are directories.
    const qsizetype offset =
        suffix == u".xcresult" || suffix == u"/.nyc_output" ? path.indexOf(suffix.toString() + u'/') : -1;
    return offset < 0 ? offset : offset + suffix.size();
}

} // namespace

void explainUnsupportedResults(const std::vector<FoundFile> &files, const std::vector<SourcePtr> &sources,
                               std::vector<Problem> &problems)
{
    std::vector<QStringView> reportedTools;
    const auto explainPath = [&](const QString &path) {
        const auto format = std::ranges::find_if(unsupportedFormats, [&](const UnsupportedFormat &candidate) {
            return findPathSuffix(path, candidate.pathSuffix) >= 0;
        });
        if (format == unsupportedFormats.end() || std::ranges::contains(reportedTools, format->tool))
            return;
        reportedTools.push_back(format->tool);
        const QString reportedPath = path.first(findPathSuffix(path, format->pathSuffix));
        std::erase_if(problems, [&](const Problem &problem) { return problem.path == reportedPath; });
        problems.push_back(
            {reportedPath, 0,
             Diagnostic(DiagnosticCode::UnsupportedResultFormat, format->tool.toString(), format->command.toString())});
    };
    for (size_t index = 0; index < sources.size(); ++index) {
        const Source &source = *sources[index];
        explainPath(files[index].path);
        for (const ArchiveEntry &entry : source.entries)
            explainPath(Location{files[index].path, entry.names}.path());
        if (!files[index].isExplicit && source.description == Diagnostic(DiagnosticCode::MatlabDataFile) &&
            !std::ranges::contains(reportedTools, QStringView(u"MATLAB"))) {
            reportedTools.emplace_back(u"MATLAB");
            problems.push_back({files[index].path, 0, DiagnosticCode::MatlabDataFile});
        }
    }
}

} // namespace assay

#include "sidecarfiles.h"

#include "model/results/bazelpaths.h"
#include "paths.h"

#include <algorithm>

namespace assay {

QString getSidecarLogPath(const QString &resultPath)
{
    if (!resultPath.endsWith(u".xml"))
        return {};
    const QStringView name = getLastPathSegment(resultPath);
    if (name == u"test.xml" || isBazelAttempt(resultPath))
        return resultPath.chopped(4).append(u".log");
    if (name.startsWith(u"TEST-"))
        return resultPath.chopped(name.size()).append(name.sliced(5).chopped(4)).append(u"-output.txt");
    return {};
}

bool isSidecarLog(QStringView path)
{
    return path.endsWith(u"-output.txt") ||
           (path.endsWith(u".log") && (getLastPathSegment(path) == u"test.log" || isBazelAttempt(path)));
}

void addSidecarLog(ResultFile &file, const QByteArray &log)
{
    const auto arena = std::make_shared<Arena>();
    std::string decoded = QString::fromUtf8(log).toStdString();
    const Text text = arena->adopt(decoded);
    const Text content = trimWhitespace(text);
    const Text suffix = content.substr(content.size() - std::min<size_t>(content.size(), 200));
    for (FileSuite &suite : file.suites) {
        if (trimWhitespace(suite.standardOutput).empty()) {
            suite.standardOutput = text;
        } else if (&suite == &file.suites.front() && !suite.standardOutput.contains(suffix)) {
            // Bazel-generated result files already contain the log; otherwise append it to the existing output.
            std::string combined = std::string(suite.standardOutput).append("\n").append(text);
            suite.standardOutput = arena->adopt(combined);
        }
    }
    file.storage.push_back(arena);
}

} // namespace assay

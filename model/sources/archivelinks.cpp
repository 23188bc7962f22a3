#include "archivelinks.h"

#include "paths.h"
#include "resultnames.h"

#include <algorithm>

namespace assay {

namespace {

/// A link occupies only one header, so the number of records that links copy has a separate limit.
constexpr qint64 maxCopiedRecords = 2'000'000;

qint64 countRecords(const ResultFile &file)
{
    size_t count =
        1 + file.tests.size() + file.suites.size() + file.spans.size() + file.attachments.size() + file.problems.size();
    for (const CoveredFile &covered : file.coverage)
        count += covered.lines.size();
    return qint64(count);
}

} // namespace

void resolveArchiveLinks(const std::vector<ArchiveWalker::Link> &links, Source &source)
{
    if (links.empty())
        return;
    QHash<QStringList, qint64> sizes;
    for (const ArchiveEntry &entry : source.entries)
        sizes.insert(entry.names, entry.size);
    // A target may be an inner archive, so each result is also indexed under the archives that contain it.
    QHash<QStringList, std::vector<ResultFilePtr>> resultsByEntry;
    for (const ResultFilePtr &file : source.files) {
        for (qsizetype depth = 1; depth <= file->location.entries.size(); ++depth)
            resultsByEntry[file->location.entries.first(depth)].push_back(file);
    }

    qint64 copiedRecords = 0;
    for (const auto &[location, target, isHardLink] : links) {
        const QString path = location.path();
        const auto size = sizes.constFind(target);
        if (isHardLink && size != sizes.constEnd())
            source.entries.push_back({location.entries, *size, target});
        const auto results = resultsByEntry.constFind(target);
        if (results == resultsByEntry.constEnd()) {
            if (hasResultName(getLastPathSegment(path)) && (isHardLink || size == sizes.constEnd())) {
                source.problems.push_back({path, 0, Diagnostic(DiagnosticCode::MissingLinkTarget, target.last())});
            }
            continue;
        }
        if (!isHardLink)
            continue;
        for (const ResultFilePtr &file : *results) {
            copiedRecords += countRecords(*file);
            if (copiedRecords > maxCopiedRecords) {
                source.problems.push_back(
                    {location.diskPath, 0, Diagnostic(DiagnosticCode::HardLinkLimit, maxCopiedRecords)});
                return;
            }
            const auto copy = std::make_shared<ResultFile>(*file);
            copy->location.entries = location.entries + file->location.entries.sliced(target.size());
            for (Problem &problem : copy->problems)
                problem.path = copy->location.path();
            source.files.push_back(copy);
        }
    }
}

} // namespace assay

#pragma once

#include "test.h"

#include <QSet>
#include <QString>

namespace assay {

/// A downloaded run is a directory with this file, and with its artifacts in GROUP/attempt-N/.
constexpr Text runManifestName = "assay-run.json";
constexpr Text attemptDirectoryPrefix = "attempt-";
constexpr int runManifestVersion = 1;

/// The ResultFile::format of a manifest. Until applyRunManifests() removes them, the file has one Span per GROUP whose
/// job is known: `id` is the GROUP, `name` the job, `kind` its last attempt, and `tags` are the job's properties.
constexpr Text runManifestFormatId = "assay-run";

/// The class name of the record that represents a failed job. Its only private property is the job's GROUP.
constexpr Text failedJobClassName = "CI job";

/// The properties, of a failed job's record or of a suite, with the URL of the job's page and the job's name.
constexpr Text jobUrlProperty = "Job";
constexpr Text jobNameProperty = "Job name";

/// The path of a failed job's attachment with the log of its last passing run. The title is that run's title.
constexpr Text passingJobLogPath = "last-passing.log";

/// Returns the attachment with the last passing log if `test` is the record of a failed job, or null.
const Attachment *findPassingJobLog(const Test &test);

/// Returns the lowercase words of the name of a job or an artifact, without plural endings.
QSet<QString> splitJobNameWords(const QString &name);

} // namespace assay

#pragma once

#include <QTemporaryDir>

#include <stop_token>

namespace assay {

/// The bundled sample in a temporary directory: a Git working tree that contains the results of its CI runs.
class SampleProject {
public:
    /// Extracts the results. Without the `git` program there are no sources, owners or commits. Blocks.
    explicit SampleProject(const std::stop_token &stopToken);

    /// Returns an empty string if the temporary directory was created.
    QString errorString() const { return m_directory.isValid() ? QString() : m_directory.errorString(); }
    QString resultsPath() const { return m_directory.filePath(QStringLiteral("sample")); }

private:
    void extractResults();
    void createRepository(const std::stop_token &stopToken);

    QTemporaryDir m_directory;
};

} // namespace assay

#pragma once

#include "model/store/knownissuefile.h"

#include <QFileSystemWatcher>

namespace assay {

/// The known issues of a window. Watches their file for changes, such as a switch to another Git branch.
class KnownIssueStore : public QObject {
    Q_OBJECT

public:
    explicit KnownIssueStore(QObject *parent = nullptr);

    /// Returns the path of the known-issues file; empty if there is no checkout.
    QString path() const { return m_explicitPath.isEmpty() ? getKnownIssuesPath(m_checkout) : m_explicitPath; }
    void setCheckout(const QString &directory);
    /// Uses `path` instead of the file in the checkout.
    void setExplicitPath(const QString &path);

    const KnownIssueFile &file() const { return m_file; }

    /// See updateKnownIssues().
    std::expected<void, Diagnostic> updateIssues(const std::vector<KnownIssue> &removed,
                                                 const std::vector<KnownIssue> &added);

signals:
    void changed();

private:
    void reload();

    QString m_checkout;
    QString m_explicitPath;
    KnownIssueFile m_file;
    QFileSystemWatcher m_watcher;
};

} // namespace assay

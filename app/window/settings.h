#pragma once

#include "views/dialogs/preferencesdialog.h"

#include <QSettings>

namespace assay {

/// The persistent settings, stored in an INI file. docs/architecture.md lists the keys.
class Settings {
public:
    static constexpr int version = 1;
    static QString getDefaultPath();

    explicit Settings(const QString &path) : m_file(path, QSettings::IniFormat) {}

    Preferences preferences() const;
    void setPreferences(const Preferences &preferences);

    /// The recently opened paths, newest first.
    QStringList recentPaths();
    void addRecentPaths(const QStringList &paths);
    void clearRecentPaths();

    /// Returns the checkout directory that the user chose for each project, by project key.
    QMap<QString, QString> projectCheckouts();
    void setProjectCheckout(const QString &projectKey, const QString &directory);

    /// The window geometry, splitter states, columns and grouping, by key.
    QVariantMap layout();
    void setLayout(const QVariantMap &layout);

private:
    void storeValue(const QString &key, const QVariant &value);

    QSettings m_file;
};

} // namespace assay

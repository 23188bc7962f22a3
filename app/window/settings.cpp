#include "settings.h"

#include "model/core/platform.h"

#include <QFileInfo>

namespace assay {
namespace {

const QStringList &getAppearanceKeys()
{
    static const QStringList keys = {QStringLiteral("system"), QStringLiteral("light"), QStringLiteral("dark")};
    return keys;
}

} // namespace

QString Settings::getDefaultPath()
{
    return platform::getUserDirectory(platform::UserDirectory::Config) + QStringLiteral("/settings.ini");
}

Preferences Settings::preferences() const
{
    const qsizetype appearance = getAppearanceKeys().indexOf(m_file.value("appearance").toString());
    const int historyMegabytes = m_file.value("historyMegabytes").toInt();
    return {Appearance(std::max<qsizetype>(0, appearance)),
            m_file.value("checkout").toString(),
            m_file.value("editor").toString(),
            m_file.value("recordHistory", true).toBool(),
            historyMegabytes > 0 ? historyMegabytes : Preferences().historyMegabytes,
            m_file.value("shareNotes").toBool()};
}

void Settings::setPreferences(const Preferences &preferences)
{
    storeValue(QStringLiteral("appearance"), getAppearanceKeys()[int(preferences.appearance)]);
    storeValue(QStringLiteral("checkout"), preferences.checkout);
    storeValue(QStringLiteral("editor"), preferences.editorCommand);
    storeValue(QStringLiteral("recordHistory"), preferences.recordsHistory);
    storeValue(QStringLiteral("historyMegabytes"), preferences.historyMegabytes);
    storeValue(QStringLiteral("shareNotes"), preferences.sharesNotes);
}

QStringList Settings::recentPaths()
{
    m_file.sync(); // Another instance may have updated the list.
    return m_file.value("recent").toStringList();
}

void Settings::addRecentPaths(const QStringList &paths)
{
    constexpr int maxRecentPaths = 10;
    QStringList updatedPaths;
    for (const QString &path : paths) {
        if (const QFileInfo file(path); file.exists() && updatedPaths.size() < maxRecentPaths)
            updatedPaths << file.absoluteFilePath();
    }
    if (updatedPaths.isEmpty())
        return;
    updatedPaths << recentPaths();
    updatedPaths.removeDuplicates();
    storeValue(QStringLiteral("recent"), updatedPaths.mid(0, maxRecentPaths));
}

void Settings::clearRecentPaths()
{
    m_file.remove("recent");
}

QMap<QString, QString> Settings::projectCheckouts()
{
    QMap<QString, QString> checkouts;
    m_file.beginGroup("checkouts");
    for (const QString &key : m_file.childKeys())
        checkouts[key] = m_file.value(key).toString();
    m_file.endGroup();
    return checkouts;
}

void Settings::setProjectCheckout(const QString &projectKey, const QString &directory)
{
    storeValue(QStringLiteral("checkouts/") + projectKey, directory);
}

QVariantMap Settings::layout()
{
    QVariantMap layout;
    m_file.beginGroup("layout");
    for (const QString &key : m_file.childKeys())
        layout[key] = m_file.value(key);
    m_file.endGroup();
    return layout;
}

void Settings::setLayout(const QVariantMap &layout)
{
    for (const auto &[key, value] : layout.asKeyValueRange())
        storeValue(QStringLiteral("layout/") + key, value);
    m_file.sync();
}

void Settings::storeValue(const QString &key, const QVariant &value)
{
    // Preserve the `version` value and any unknown keys written by a newer release.
    if (!m_file.contains("version"))
        m_file.setValue("version", version);
    m_file.setValue(key, value);
}

} // namespace assay

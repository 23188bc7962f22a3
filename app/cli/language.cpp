#include "language.h"

#include "model/core/platform.h"
#include "model/presentation/englishtextscope.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace assay {
namespace {

/// Translates nothing inside an EnglishTextScope.
class UserLanguageTranslator : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char *context, const char *sourceText, const char *disambiguation, int count) const override
    {
        return EnglishTextScope::isActive() ? QString()
                                            : QTranslator::translate(context, sourceText, disambiguation, count);
    }
};

/// Returns the language tags of `locale` in order of preference. Qt reads LANGUAGE only on POSIX systems.
QStringList getUiLanguages(const QLocale &locale)
{
    if (!platform::isWindows || locale != QLocale::system())
        return locale.uiLanguages();
    return qEnvironmentVariable("LANGUAGE").replace(u'_', u'-').split(u':', Qt::SkipEmptyParts) + locale.uiLanguages();
}

} // namespace

void applyLocale(const QLocale &locale)
{
    QCoreApplication *application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator *>(Qt::FindDirectChildrenOnly));
    QLocale::setDefault(locale);

    const auto installCatalog = [](QTranslator *translator, const QString &name, const QString &directory) {
        return translator->load(name, directory) && QCoreApplication::installTranslator(translator);
    };
    // The English catalog has the plural forms. It is installed first, so that it is searched last.
    const QString catalogDirectory = QStringLiteral(":/translations");
    installCatalog(new QTranslator(application), QStringLiteral("assay_en"), catalogDirectory);
    for (const QString &tag : getUiLanguages(locale)) {
        const QString language = tag.section(u'-', 0, 0);
        if (installCatalog(new UserLanguageTranslator(application), QStringLiteral("assay_") + language,
                           catalogDirectory)) {
            installCatalog(new UserLanguageTranslator(application), QStringLiteral("qtbase_") + language,
                           QLibraryInfo::path(QLibraryInfo::TranslationsPath));
            return;
        }
    }
}

} // namespace assay

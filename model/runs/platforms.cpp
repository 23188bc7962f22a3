#include "platforms.h"

#include <QRegularExpression>

namespace assay {

QString getSystemFamily(const QString &system)
{
    static const QRegularExpression families(
        QStringLiteral(R"((?<![a-z])(?:(darwin|mac|os ?x)|(win(?:dows|nt)?(?![a-z])|win32nt|msys|mingw|cygwin))"
                       R"(|(linux|ubuntu|debian|alpine|fedora|centos|rhel|red hat|rocky|alma|suse|opensuse|mariner))"
                       R"(|(android)|(ios)(?![a-z])|(freebsd)))"),
        QRegularExpression::CaseInsensitiveOption);
    static const QStringView names[] = {u"macOS", u"Windows", u"Linux", u"Android", u"iOS", u"FreeBSD"};
    static const QRegularExpression version(QStringLiteral(R"(\s+v?\d.*)"));

    if (const QRegularExpressionMatch match = families.match(system); match.hasMatch())
        return names[match.lastCapturedIndex() - 1].toString();
    return QString(system).remove(version);
}

QString getRuntimeFamily(const QString &runtime)
{
    static const QRegularExpression byMajor(
        QStringLiteral(R"(^.*?(?:java|jdk|jre|node|chrom|firefox|edge)\D*(?:1\.)?\d+)"),
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression byMinor(QStringLiteral(R"(^\D*\d+\.\d+(?=\.))"));

    for (const QRegularExpression *pattern : {&byMajor, &byMinor}) {
        if (const QRegularExpressionMatch match = pattern->match(runtime); match.hasMatch())
            return match.captured();
    }
    return runtime;
}

const QString &PlatformNames::getCachedFamily(Cache &names, Text text, QString (*getFamily)(const QString &))
{
    const auto [entry, added] = names.try_emplace(text);
    if (added && !text.empty())
        entry->second = getFamily(toSingleLine(text));
    return entry->second;
}

} // namespace assay

#include "page.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QLocale>

namespace assay {
namespace {

std::string readReportResource(const QString &name)
{
    QFile file(QStringLiteral(":/report/") + name);
    // Text mode is required, because browsers normalize line endings to LF before hashing a script.
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
        qFatal("readReportResource: resource :/report/%s is missing", qPrintable(name));
    return file.readAll().toStdString();
}

/// Concatenates the files in `directory` in name order, except that `last` is moved to the end.
std::string joinReportResources(const QString &directory, const QString &last)
{
    QStringList names = QDir(QStringLiteral(":/report/") + directory).entryList(QDir::Files, QDir::Name);
    names.move(names.indexOf(last), names.size() - 1);
    std::string content;
    for (const QString &name : std::as_const(names))
        content += readReportResource(directory + u'/' + name);
    return content;
}

std::string computeCspHash(const std::string &content)
{
    const QByteArray hash = QCryptographicHash::hash(QByteArray::fromStdString(content), QCryptographicHash::Sha256);
    return "'sha256-" + hash.toBase64().toStdString() + '\'';
}

} // namespace

void writePage(BufferedWriter &out, const QString &title, const QString &summary, const BlockStore &blocks)
{
    const std::string script = readReportResource(QStringLiteral("script.js"));
    const std::string style = joinReportResources(QStringLiteral("style"), QStringLiteral("print.css"));
    const std::string policy = "default-src 'none'; script-src " + computeCspHash(script) + "; style-src " +
                               computeCspHash(style) +
                               "; img-src data:; base-uri 'none'; form-action 'none'; "
                               "require-trusted-types-for 'script'";
    const QString truncationNotice = QCoreApplication::translate(
        "Report", "This file is truncated, so tests and logs may be missing. Download or export it again.");
    const std::map<Text, std::string> values{{"language", QLocale().bcp47Name().toStdString()},
                                             {"policy", policy},
                                             {"title", title.toHtmlEscaped().toStdString()},
                                             {"truncationNotice", truncationNotice.toHtmlEscaped().toStdString()},
                                             {"style", style},
                                             {"script", script},
                                             {"summary", summary.toStdString()}};

    // Substitute in a single pass, so that placeholder syntax in test data is not expanded.
    const std::string page = readReportResource(QStringLiteral("page.html"));
    Text rest = page;
    for (size_t start = rest.find("{{"); start != Text::npos; start = rest.find("{{")) {
        const Text name = rest.substr(start + 2, rest.find("}}") - start - 2);
        out << rest.substr(0, start);
        if (name == "blocks")
            blocks.writeTo(out);
        else
            out << Text(values.at(name));
        rest.remove_prefix(start + name.size() + 4);
    }
    out << rest;
}

} // namespace assay

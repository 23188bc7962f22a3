#include "attachmentpaths.h"

#include "paths.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

#include <algorithm>

namespace assay {

namespace {

constexpr qsizetype maxTailNames = 12;

QRegularExpression compilePattern(const char *pattern)
{
    return QRegularExpression(QString::fromLatin1(pattern), QRegularExpression::CaseInsensitiveOption);
}

bool hasExtension(QStringView path, std::initializer_list<QStringView> extensions)
{
    const QStringView extension = path.sliced(std::max<qsizetype>(path.lastIndexOf(u'.'), 0));
    return std::ranges::any_of(extensions,
                               [&](QStringView known) { return extension.compare(known, Qt::CaseInsensitive) == 0; });
}

bool isMediaOrLog(QStringView path)
{
    return hasExtension(path, {u".png", u".jpg", u".jpeg", u".gif", u".webp", u".bmp", u".webm", u".mp4", u".log",
                               u".out", u".err", u".diff"});
}

} // namespace

QString normalizeAttachmentPath(const Attachment &attachment)
{
    QString path = toQString(trimWhitespace(attachment.path)).replace(u'\\', u'/');
    if (path.startsWith(u"file:", Qt::CaseInsensitive)) {
        path = QUrl(path).path();
        if (path.startsWith(u'/') && path.mid(2, 2) == u":/") // The URL of a path with a drive letter.
            path.remove(0, 1);
    }
    return QDir::cleanPath(path);
}

QStringList listPathSuffixes(const QString &path)
{
    QStringList names = path.split(u'/', Qt::SkipEmptyParts);
    names.removeAll(u"..");
    QStringList tails;
    for (qsizetype count = std::min(names.size(), maxTailNames); count > 0; --count)
        tails.append(names.last(count).join(u'/'));
    return tails;
}

QStringView getPathSuffix(QStringView path, qsizetype componentCount)
{
    qsizetype separator = path.size();
    for (; componentCount > 0 && separator >= 0; --componentCount)
        separator = path.first(separator).lastIndexOf(u'/');
    return path.mid(separator + 1);
}

qsizetype countCommonSuffixComponents(QStringView left, QStringView right)
{
    qsizetype count = 0;
    for (; !left.isEmpty() && getLastPathSegment(left) == getLastPathSegment(right);
         left = getParentPath(left), right = getParentPath(right))
        ++count;
    return count;
}

bool isBuildFileName(QStringView name)
{
    constexpr QStringView names[] = {u"package.json", u"pom.xml",          u"pyproject.toml", u"setup.py", u"go.mod",
                                     u"Cargo.toml",   u"CMakeLists.txt",   u"composer.json",  u"Gemfile",  u"Makefile",
                                     u"MODULE.bazel", u"requirements.txt", u".gitignore"};
    return std::ranges::contains(names, name) ||
           hasExtension(name, {u".gradle", u".kts", u".sln", u".slnx", u".csproj", u".fsproj"});
}

bool hasTestOutputExtension(QStringView path)
{
    return isMediaOrLog(path) || hasExtension(path, {u".txt", u".zip", u".har", u".dmp", u".binlog", u".coverage"});
}

OutputEvidence classifyOutputPath(const QString &relativePath)
{
    static const QRegularExpression captureName = compilePattern("screenshot|snapshot|test-?results");
    static const QRegularExpression sourceDirectory =
        compilePattern("/(src|sources?|lib|docs?|assets|conf|configs?|secrets?|private|deploy|infra|certs|keys)/");
    static const QRegularExpression configurationName = compilePattern(
        "secret|credential|passwords?\\.|tokens?\\.|service.?account|(settings|config)\\.|^(auth|storage.?state)\\.");
    static const QRegularExpression outputName = compilePattern(
        "result|report|output|artifact|attachment|(?<![a-z])(logs?|out|stdout|stderr|shots|traces?|videos?)(?![a-z])");

    const QString name = getLastPathSegment(relativePath).toString();
    const bool isCapture = captureName.match(relativePath).hasMatch();
    const bool isInSources = sourceDirectory.match(relativePath).hasMatch();
    if (isMediaOrLog(name))
        return isCapture || !isInSources ? OutputEvidence::Output : OutputEvidence::NotOutput;
    if (isInSources || isBuildFileName(name) || configurationName.match(name).hasMatch())
        return OutputEvidence::NotOutput;
    return isCapture || outputName.match(relativePath).hasMatch() ? OutputEvidence::Output : OutputEvidence::Unknown;
}

void AttachmentReferences::addResult(const ResultFile &file)
{
    const QString resultPath = file.location.path();
    QHash<QString, QString> pathsBySuffix;
    const auto addAttachment = [&](const Attachment &attachment) {
        const QString path = normalizeAttachmentPath(attachment);
        for (const QString &suffix : listPathSuffixes(path)) {
            m_suffixes.insert(suffix);
            QString &firstPath = pathsBySuffix[suffix];
            if (firstPath.isEmpty())
                firstPath = path;
            else if (firstPath != path)
                m_ambiguousSuffixes.insert({resultPath, suffix});
        }
    };
    std::ranges::for_each(file.attachments, addAttachment);
    for (const Test &test : file.tests)
        std::ranges::for_each(test.detail->attachments, addAttachment);
}

bool AttachmentReferences::isContested(const QString &candidate, qsizetype matchCount, const QString &resultPath) const
{
    return m_suffixes.contains(getPathSuffix(candidate, matchCount + 1).toString()) ||
           m_ambiguousSuffixes.contains({resultPath, getPathSuffix(candidate, matchCount).toString()});
}

} // namespace assay

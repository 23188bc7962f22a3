#include "runmanifest.h"

#include <QRegularExpression>

#include <algorithm>

namespace assay {

const Attachment *findPassingJobLog(const Test &test)
{
    if (test.className != failedJobClassName)
        return nullptr;
    const auto found = std::ranges::find(test.detail->attachments, passingJobLogPath, &Attachment::path);
    return found == test.detail->attachments.end() ? nullptr : &*found;
}

QSet<QString> splitJobNameWords(const QString &name)
{
    static const QRegularExpression separators(QStringLiteral("s?\\b[^\\w.]+|s$|_"));
    const QStringList words = name.toLower().split(separators, Qt::SkipEmptyParts);
    return {words.begin(), words.end()};
}

} // namespace assay

#include "saveas.h"

#include "model/core/atomicfile.h"
#include "model/core/latesttaskrunner.h"
#include "model/presentation/diagnostictext.h"
#include "model/sources/attachments.h"
#include "views/widgets/common/workspace.h"

#include <QApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QRegularExpression>

namespace assay {
namespace {

/// One save operation. It deletes itself when finished, so that a second save never cancels it.
class SaveOperation : public LatestTaskRunner {
    Q_DECLARE_TR_FUNCTIONS(SaveOperation)

public:
    using Fetch = std::function<std::optional<OwnedText>(const std::stop_token &)>;

    SaveOperation(Workspace &workspace, const QString &path, const Fetch &fetch) : LatestTaskRunner(&workspace)
    {
        start([triage = workspace.triage(), path, fetch](Task &task) { return writeFile(triage, path, fetch, task); },
              [this, &workspace, path](const QString &error) {
                  deleteLater();
                  if (error.isEmpty())
                      emit workspace.messageRequested(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
                  else
                      showWarning(error);
              });
    }

private:
    static QString writeFile(const TriagePtr &triage, const QString &path, const Fetch &fetch,
                             const std::stop_token &stopToken)
    {
        if (triage && isInputFile(triage->snapshot(), path))
            return tr("%1 is one of the opened results, so Assay will not replace it.")
                .arg(QDir::toNativeSeparators(path));
        const std::optional<OwnedText> bytes = fetch(stopToken);
        if (!bytes)
            return tr("The file could not be read, so nothing was saved.");
        const auto result = writeAtomically(path, [&](QIODevice &file) {
            constexpr size_t blockBytes = 4 * 1024 * 1024;
            for (size_t offset = 0; offset < bytes->text.size(); offset += blockBytes) {
                const Text block = bytes->text.substr(offset, blockBytes);
                if (stopToken.stop_requested() || !writeAll(file, block))
                    return false;
            }
            return true;
        });
        return formatWriteError(path, result);
    }

    static void showWarning(const QString &error)
    {
        auto *box = new QMessageBox(QMessageBox::Warning, tr("Not Saved"), error, QMessageBox::Ok,
                                    QApplication::activeWindow());
        box->setTextFormat(Qt::PlainText);
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->open();
    }
};

/// `name` comes from a result file, so it must not allow path traversal or create a hidden file.
QString sanitizeFileName(const QString &name)
{
    static const QRegularExpression unsafe(QStringLiteral(R"(^[.\s-]+|[^\p{L}\p{N} ._-]+)"));
    constexpr qsizetype maxLength = 80;
    // The UTF-8 round trip replaces an unpaired surrogate, with which QRegularExpression would match nothing.
    return QString::fromUtf8(name.right(maxLength).toUtf8()).replace(unsafe, QStringLiteral("_"));
}

} // namespace

void promptAndSaveFile(Workspace &workspace, QWidget &parent, const QString &suggestedName,
                       const SaveOperation::Fetch &fetch)
{
    auto *dialog = new QFileDialog(&parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->selectFile(sanitizeFileName(suggestedName));
    QObject::connect(dialog, &QFileDialog::fileSelected, &workspace,
                     [&workspace, fetch](const QString &path) { new SaveOperation(workspace, path, fetch); });
    dialog->open();
}

} // namespace assay

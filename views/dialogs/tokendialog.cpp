#include "tokendialog.h"

#include "model/ci/common/downloaderror.h"
#include "model/ci/common/tokenstore.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace assay {

TokenDialog::TokenDialog(const ci::TokenRequest &request, QWidget *parent) : QDialog(parent)
{
    setWindowTitle(tr("Enter a Token"));
    auto *layout = new QFormLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->setVerticalSpacing(10);
    const auto addParagraph = [&](const QString &text) {
        auto *label = new QLabel(this);
        label->setTextFormat(Qt::PlainText);
        label->setText(text);
        label->setWordWrap(true);
        label->setMinimumWidth(fontMetrics().averageCharWidth() * 62);
        layout->addRow(label);
    };
    const bool wasRejected = !ci::findEnteredToken(request.account).isEmpty();
    addParagraph(
        (wasRejected ? tr("%1 rejected the token that you entered.") : tr("%1 needs a token to read this run."))
            .arg(request.account) +
        u'\n' + tr("Required permissions: %1").arg(request.permissions));
    auto *userName = new QLineEdit(this);
    auto *token = new QLineEdit(this);
    token->setEchoMode(QLineEdit::Password);
    if (request.requiresUserName)
        layout->addRow(tr("&User name:"), userName);
    else
        userName->hide();
    layout->addRow(tr("&Token:"), token);
    addParagraph(tr("Assay keeps the token in the system's keychain, and sends it to this service only."));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
    layout->addRow(buttons);
    (request.requiresUserName ? userName : token)->setFocus();

    const auto updateOkButton = [=] {
        buttons->button(QDialogButtonBox::Ok)
            ->setEnabled(!token->text().trimmed().isEmpty() &&
                         (!request.requiresUserName || !userName->text().trimmed().isEmpty()));
    };
    connect(token, &QLineEdit::textChanged, this, updateOkButton);
    connect(userName, &QLineEdit::textChanged, this, updateOkButton);
    updateOkButton();
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, account = request.account, userName, token] {
        ci::setEnteredToken(account, userName->text(), token->text());
        accept();
    });
}

} // namespace assay

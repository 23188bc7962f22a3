#include "tokenstore.h"

#include "credential.h"

#include <QCoreApplication>
#include <QHash>
#include <QStandardPaths>

#include <mutex>
#include <utility>

namespace assay::ci {

using namespace Qt::StringLiterals;

namespace {

struct EnteredToken {
    QByteArray value;
    bool isUnsaved = false;
};

std::mutex enteredTokensMutex;
QHash<QString, EnteredToken> enteredTokens;

/// The keychain is accessed through a separate program, so that no other command loads its libraries.
std::optional<QByteArray> runKeychainProgram(const QStringList &arguments, const QByteArray &input,
                                             const std::stop_token &stopToken)
{
    const QString name = u"assay-keychain"_s;
    const QString directory = QCoreApplication::applicationDirPath();
    const QString installed = QStandardPaths::findExecutable(name, {directory, directory + u"/../lib/assay"_s});
    return runTokenProgram({.program = installed.isEmpty() ? name : installed, .arguments = arguments, .input = input},
                           stopToken);
}

} // namespace

void setEnteredToken(const QString &account, const QString &userName, const QString &token)
{
    const QString value = userName.isEmpty() ? token.trimmed() : userName.trimmed() + u':' + token.trimmed();
    const std::scoped_lock lock(enteredTokensMutex);
    enteredTokens.insert(account, {value.toUtf8(), !value.isEmpty()});
}

QByteArray findEnteredToken(const QString &account)
{
    const std::scoped_lock lock(enteredTokensMutex);
    return enteredTokens.value(account).value;
}

QByteArray readKeychainToken(const QString &account, const std::stop_token &stopToken)
{
    return runKeychainProgram({u"read"_s, account}, {}, stopToken).value_or(QByteArray());
}

bool saveEnteredToken(const QString &account, const std::stop_token &stopToken)
{
    std::unique_lock lock(enteredTokensMutex);
    EnteredToken &entered = enteredTokens[account];
    if (!std::exchange(entered.isUnsaved, false))
        return true;
    const QByteArray value = entered.value;
    lock.unlock();
    return runKeychainProgram({u"write"_s, account}, value, stopToken).has_value();
}

} // namespace assay::ci

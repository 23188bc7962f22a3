#pragma once

#include <QString>

#include <stop_token>

namespace assay::ci {

/// Uses `token` for `account`, a TokenRequest::account, until the process exits. `userName` may be empty. Thread-safe.
void setEnteredToken(const QString &account, const QString &userName, const QString &token);

/// Returns the value of setEnteredToken() as "TOKEN" or "USER:TOKEN", or an empty array.
QByteArray findEnteredToken(const QString &account);

/// Returns the token of `account` in the system's keychain, or an empty array. Blocks.
QByteArray readKeychainToken(const QString &account, const std::stop_token &stopToken);

/// Writes the entered token of `account` to the keychain, unless there is none or an earlier call handled it. Returns
/// false if the keychain is unavailable. Blocks.
bool saveEnteredToken(const QString &account, const std::stop_token &stopToken);

} // namespace assay::ci

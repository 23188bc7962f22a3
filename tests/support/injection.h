#pragma once

#include <QByteArray>
#include <QString>

namespace assay::testing {

/// Adds a QString column "text", with one row per kind of injection: terminal, CI command, HTML, Markdown, formula and
/// placeholder.
void addInjectionRows();

/// Returns a TUnit sidecar with `text` as the suite, class, name, message, trace and log of one failed and one flaky
/// test. JSON can contain characters that XML cannot.
QByteArray makeSidecarWithText(const QString &text);

/// Returns the first sequence in `output` that a terminal or CI service would interpret as a command; empty if there is
/// none.
QByteArray findControlSequence(const QByteArray &output);

} // namespace assay::testing

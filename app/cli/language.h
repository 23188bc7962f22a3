#pragma once

#include <QLocale>

namespace assay {

/// Installs the translations for the first supported UI language of `locale`, replacing any previous ones, and makes
/// `locale` the default for number and date formatting.
void applyLocale(const QLocale &locale);

} // namespace assay

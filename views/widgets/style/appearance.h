#pragma once

namespace assay {

enum class Appearance { System, Light, Dark };

/// Installs FlatStyle, with the system palette or a built-in light or dark palette according to `appearance`.
void applyAppearance(Appearance appearance);

} // namespace assay

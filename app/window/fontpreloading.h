#pragma once

class QWidget;

namespace assay {

/// Loads the fonts of the panes and rasterizes their ASCII glyphs, one font per iteration of the event loop, so that
/// the first display of results has less to do in a single event.
void preloadFonts(QWidget &window);

} // namespace assay

#include <clocale>

/// Stops MinGW's startup code from expanding wildcards in the arguments, since Assay expands globs itself.
extern "C" {
int _dowildcard = 0;
}

/// libarchive converts entry names to the C runtime's locale, and discards those not representable in the "C" locale.
[[maybe_unused]] static const char *const utf8Locale = std::setlocale(LC_CTYPE, ".UTF8");

#pragma once

#include <QtGlobal>

namespace assay {

/// While an instance exists, the application's translator returns English on the current thread. For text in
/// machine-readable exports that the user interface also shows.
class EnglishTextScope {
public:
    EnglishTextScope() { ++s_depth; }
    ~EnglishTextScope() { --s_depth; }
    Q_DISABLE_COPY_MOVE(EnglishTextScope)

    static bool isActive() { return s_depth > 0; }

private:
    static inline thread_local int s_depth = 0;
};

} // namespace assay

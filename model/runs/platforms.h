#pragma once

#include "model/core/text.h"

#include <unordered_map>

namespace assay {

/// Returns "Linux", "Windows" or "macOS" for any of their names and versions; else `system` without its version.
QString getSystemFamily(const QString &system);

/// Returns `runtime` without the patch version, which changes between runs: ".NET 9.0" for ".NET 9.0.8".
QString getRuntimeFamily(const QString &runtime);

/// Caches the families of strings that many suites repeat. The strings must outlive it.
class PlatformNames {
public:
    const QString &system(Text text) { return getCachedFamily(m_systems, text, getSystemFamily); }
    const QString &runtime(Text text) { return getCachedFamily(m_runtimes, text, getRuntimeFamily); }

private:
    using Cache = std::unordered_map<Text, QString>;

    static const QString &getCachedFamily(Cache &names, Text text, QString (*getFamily)(const QString &));

    Cache m_systems;
    Cache m_runtimes;
};

} // namespace assay

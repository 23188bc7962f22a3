#pragma once

#include "model/core/hashinterner.h"
#include "model/results/snapshot.h"
#include "platforms.h"
#include "timespan.h"

namespace assay {

/// Adds the suites of the snapshot's next run. Shards with the same name and variant become one suite.
class RunSuites {
public:
    RunSuites(Snapshot &snapshot, PlatformNames &names);

    /// Adds the snapshot's next file, and returns the SuiteId of each of its suites.
    std::vector<SuiteId> add(const ResultFile &file, std::span<const VariantId> variants);

    /// Sets the labels, descriptions and durations.
    void finish();

private:
    struct Shards {
        const FileSuite *first = nullptr;
        const QString *runtime = nullptr;
        const QString *system = nullptr;
        TimeSpan time;
        bool oneMachine = true;
        quint32 nameGroup = 0; ///< An index into m_nameGroups.
    };

    /// The differences between suites that have the same name and variant but no common test.
    struct NameGroup {
        size_t first = 0;
        bool runtimesDiffer = false;
        bool systemsDiffer = false;
    };

    void addSuite(const ResultFile &file, Shards shards, VariantId variant, quint64 nameKey);

    Snapshot &m_snapshot;
    PlatformNames &m_names;
    size_t m_firstSuite = 0;
    HashInterner m_suiteKeys;
    std::vector<Shards> m_shards;
    HashInterner m_nameKeys;
    std::vector<NameGroup> m_nameGroups;
};

} // namespace assay

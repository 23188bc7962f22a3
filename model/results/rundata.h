#pragma once

#include "resultfile.h"

#include <QHash>

#include <functional>

namespace assay {

/// The variant key of each suite of a run.
struct SuiteVariantKeys {
    std::vector<VariantKey> keys;
    std::vector<std::vector<quint32>> indexes; ///< Indexes into `keys`, by file and FileSuite.
};

/// The data of one run that depends on its own files only. Immutable, and shared by successive snapshots for as long
/// as those files are unchanged.
struct RunData {
    RunKey key;
    std::vector<ResultFilePtr> files; ///< The run's files, sorted by path, without duplicates.
    std::vector<Problem> problems;    ///< The problems of `files` and of the lower-priority formats that were removed.
    QString commit; ///< The commit id; set only if all files that specify a commit agree; likewise `branch`.
    QString branch;
    Timestamp started;
    Timestamp finished;
    double durationMs = unknownDuration; ///< Wall-clock time.
    /// Only the history needs these keys, and they cost a parse of every path. See getVariantKeys().
    std::function<SuiteVariantKeys()> computeVariantKeys;
    LazyValue<SuiteVariantKeys> cachedVariantKeys{};
    AmbiguousKeys ambiguousKeys;
    QHash<QString, QStringList> matrixValuesByPath; ///< See RunGroup::matrixValuesByPath.

    /// `test` is an element of `files[fileIndex]->tests`.
    TestKey getTestKey(size_t fileIndex, const Test &test) const;

    const SuiteVariantKeys &getVariantKeys() const { return cachedVariantKeys.getOrCompute(computeVariantKeys); }

    const VariantKey &getVariantKey(size_t fileIndex, const Test &test) const
    {
        const auto &[keys, indexes] = getVariantKeys();
        return keys[indexes[fileIndex][test.suite]];
    }
};

using RunDataPtr = std::shared_ptr<const RunData>;

} // namespace assay

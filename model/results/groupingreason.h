#pragma once

#include <QString>

namespace assay {

/// The reason why the files of a run were grouped together.
struct GroupingReason {
    enum class Code {
        SingleFile,
        DisjointTests,   ///< `fileCount` files that have no test in common.
        SingleExecution, ///< Tests repeat, but no rule found a second execution.
        RunId,           ///< `value` is the CI run id.
        Commit,          ///< `value` is the abbreviated commit.
        TimeGap,
        CopySuffix,
        NameDiscriminator,
        Unmatched, ///< The files match none of the other runs.
        OnePerPath,
        OnePerFile,
        AllInOne,
        MergedByUser,
        SplitByUser, ///< `value` is the title of the run that was split.
        Replaced,
        Stored, ///< The run was read from the history.
    };

    Code code = Code::SingleFile;
    QString value;
    int fileCount = 0;

    bool operator==(const GroupingReason &) const = default;
};

} // namespace assay

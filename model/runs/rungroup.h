#pragma once

#include "model/results/groupingreason.h"
#include "model/results/resultfile.h"

#include <QHash>

namespace assay {

struct VariantPlan;

/// The files of one run, before their tests are assigned ids.
struct RunGroup {
    QString key;
    QString title;
    GroupingReason reason;
    std::vector<ResultFilePtr> files;               ///< The run's files in path order; never empty.
    bool replaced = false;                          ///< True if the run's files were later overwritten or removed.
    QStringList discriminators;                     ///< The path tokens that distinguish this run from other runs.
    QHash<QString, QStringList> matrixValuesByPath; ///< The path tokens that name variants: "20" in "results-20".
    std::shared_ptr<const VariantPlan> variantPlan; ///< The plan for this run alone, if the current load computed it.
};

} // namespace assay

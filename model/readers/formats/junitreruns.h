#pragma once

#include "model/readers/common/builder.h"

namespace assay {

/// pytest-rerunfailures writes each failed attempt as an empty case. Converts those to attempts of the final case,
/// among the tests from index `firstTest` on. `declaredCount` is the header's `tests`.
void mergePytestReruns(ResultBuilder &builder, size_t firstTest, size_t declaredCount);

/// gotestsum runs a parent again for each subtest that it reruns, so the parent's outcomes only duplicate those of its
/// subtests. Sets TestDetail::isRerunForSubtests on such records, among the tests from index `firstTest` on.
void markGoParentReruns(ResultBuilder &builder, size_t firstTest);

} // namespace assay

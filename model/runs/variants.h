#pragma once

#include "model/results/snapshot.h"
#include "rungroup.h"
#include "testindex.h"

#include <span>
#include <unordered_set>

namespace assay {

/// The tests of `block` occur in several suites of one run.
struct SuiteCollision {
    TestIndex::Block block = 0;
    std::vector<size_t> suiteIndexes; ///< Indexes into VariantPlan::variantBySuite.
};

struct VariantPlan {
    IdVector<VariantId, Variant> variants;
    std::vector<VariantId> variantBySuite; ///< The variant of each suite of each file of each run, in that order.

    /// Tests that occur under several suite names in one run and variant; they have one series per suite name.
    std::unordered_set<TestIndex::Block> suiteQualifiedBlocks;

    std::vector<SuiteCollision> collisions;
};

/// A variant consists only of the values that distinguish suites with the same tests within some run. The selection
/// applies to those tests in all runs, so a new host, a new patch version or a re-run job continues their history.
/// Tests are not compared again if the `variantPlan` of each run determines the result.
VariantPlan planVariants(std::span<const RunGroup> runs, const TestIndex &index, const std::stop_token &stopToken);

} // namespace assay

#include "inference.h"

#include "mergerules.h"

#include <algorithm>

namespace assay {

namespace {

using ReasonCode = GroupingReason::Code;

GroupingReason explainGrouping(const PartialRun &run, const InferenceState &state)
{
    if (state.runs.size() == 1)
        return {ReasonCode::SingleExecution};
    if (!run.runId.isEmpty())
        return {ReasonCode::RunId, run.runId};
    if (!run.commit.isEmpty())
        return {ReasonCode::Commit, run.commit};
    if (run.label.isEmpty())
        return {state.hasDistantRepeat ? ReasonCode::TimeGap : ReasonCode::Unmatched};
    return {run.label.strongestKind() == Discriminator::Copy ? ReasonCode::CopySuffix : ReasonCode::NameDiscriminator};
}

/// Returns, for each node of the path tree, the run that contains all its files, or nullptr.
std::vector<const PartialRun *> findNodeOwners(const InferenceState &state)
{
    const std::vector<PathTree::Node> &nodes = state.tree.nodes();
    std::vector<const PartialRun *> owners(nodes.size());
    for (const PartialRun &run : state.runs) {
        for (const size_t fileIndex : run.fileIndexes)
            owners[state.tree.leafNode(fileIndex)] = &run;
    }
    for (size_t node = nodes.size(); node-- > 0;) {
        const std::vector<size_t> &children = nodes[node].children;
        if (!children.empty() &&
            std::ranges::all_of(children, [&](size_t child) { return owners[child] == owners[children[0]]; }))
            owners[node] = owners[children[0]];
    }
    return owners;
}

/// Prefers the name of the run's own directory or file, then its number, run id, commit and start time.
QString selectTitle(const PartialRun &run, const InferenceState &state, const std::vector<const PartialRun *> &owners,
                    const RunTitleTemplates &templates)
{
    QStringList names;
    bool haveSameLabel = true;
    for (const size_t fileIndex : run.fileIndexes) {
        const NameLabel &label = state.fileLabels[fileIndex];
        if (run.label.isEmpty() ? state.files[fileIndex]->tests.empty() : label.isEmpty())
            continue;
        const std::vector<size_t> path = state.tree.pathNodes(fileIndex);
        names.append(state.tree.nodes()[*std::ranges::find(path, &run, [&](size_t node) { return owners[node]; })]
                         .traits->title);
        haveSameLabel = haveSameLabel && label.texts() == run.label.texts();
    }
    names.removeDuplicates();
    if (names.size() == 1)
        return names.constFirst();

    QStringList tokens;
    for (const auto &[text, kind] : run.label.discriminators) {
        if (haveSameLabel && !text.isEmpty() && kind != Discriminator::Copy && kind != Discriminator::Ordinal)
            tokens.append(text);
    }
    if (const QString text = tokens.join(u'-'); !text.isEmpty())
        return std::ranges::all_of(text, [](QChar character) { return character.isDigit(); })
                   ? templates.numbered.arg(text)
                   : text;
    if (!run.runId.isEmpty() || !run.commit.isEmpty())
        return run.runId.isEmpty() ? run.commit : run.runId;
    if (run.time.isKnown())
        return QString::fromStdString(run.time.start.toIso())
            .left(qsizetype(sizeof "yyyy-mm-dd hh:mm:ss") - 1)
            .replace(u'T', u' ');
    return run.label.strongestKind() == Discriminator::Copy ? QString() : names.value(0);
}

RunGroup createRunGroup(const PartialRun &run, const InferenceState &state)
{
    RunGroup group{.reason = explainGrouping(run, state), .discriminators = run.label.texts()};
    for (const size_t fileIndex : run.fileIndexes) {
        group.files.push_back(state.files[fileIndex]);
        for (const Discriminator &discriminator : state.fileLabels[fileIndex].discriminators) {
            if (state.matrixValues.contains(discriminator))
                group.matrixValuesByPath[state.files[fileIndex]->location.path()].append(discriminator.text);
        }
    }
    return group;
}

} // namespace

std::vector<RunGroup> inferRuns(const std::vector<ResultFilePtr> &files, const TestIndex &index,
                                const RunTitleTemplates &titleTemplates, const std::stop_token &stopToken)
{
    if (files.empty() || stopToken.stop_requested())
        return {};
    if (files.size() == 1 || (!index.hasSharedTests() && !containsOnlyCoverage(files))) {
        qCDebug(lcRunInference) << "disjoint-tests: merges all" << files.size() << "files";
        const ReasonCode code = files.size() == 1 ? ReasonCode::SingleFile : ReasonCode::DisjointTests;
        return {{.reason = {code, {}, int(files.size())}, .files = files}};
    }

    InferenceState state(files, index);
    for (const MergeRule &rule : listMergeRules()) {
        if (stopToken.stop_requested())
            return {};
        applyMergeRule(rule, state);
    }
    std::ranges::sort(state.runs, precedesByName);
    const std::vector<const PartialRun *> owners = findNodeOwners(state);
    std::vector<RunGroup> groups;
    for (PartialRun &run : state.runs) {
        std::ranges::sort(run.fileIndexes);
        groups.push_back(createRunGroup(run, state));
        if (state.runs.size() > 1)
            groups.back().title = selectTitle(run, state, owners, titleTemplates);
    }
    return groups;
}

} // namespace assay

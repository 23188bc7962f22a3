#include "namelabels.h"

#include <QDateTime>
#include <QSet>

#include <algorithm>
#include <map>
#include <ranges>

namespace assay {

Q_LOGGING_CATEGORY(lcRunInference, "assay.runs.inference", QtWarningMsg)

namespace {

/// A file or directory, with the tests of its subtree.
struct Subtree {
    const PathTree::Node *node = nullptr;
    TestSet tests;
    size_t contentHash = 0;
    NameLabel label;
};

using SiblingGroup = std::vector<Subtree *>;

/// The discriminators of a sibling group: a row per distinct combination, a column per position in the names.
/// Column 0 is the copy suffix.
class DiscriminatorTable {
public:
    DiscriminatorTable(const SiblingGroup &siblings, bool haveSameWords)
    {
        QHash<QStringList, size_t> rowIndexes;
        for (Subtree *sibling : siblings) {
            const NameTraits &name = *sibling->node->traits;
            const QStringList cells = addCells(name);
            const size_t rowIndex = *rowIndexes.insert(cells, rowIndexes.value(cells, m_rows.size()));
            Row &row = rowIndex < m_rows.size() ? m_rows[rowIndex] : m_rows.emplace_back(cells);
            row.siblings.push_back(sibling);
            // A byte-identical file is a duplicate and no evidence of a second run, unless its name is explicit.
            const bool isDuplicate = sibling->contentHash != 0 && ++m_contentCounts[sibling->contentHash] > 1;
            const bool isPlainFile = sibling->node->children.empty() && name.strongestKind() < Discriminator::Date;
            if (!isDuplicate || (haveSameWords && !isPlainFile))
                row.tests.unite(sibling->tests);
        }
    }

    /// Labels the siblings if they are several runs, and returns true in that case.
    bool assignLabels(int siblingGroup) const
    {
        if (m_rows.size() < 2 || !(runNamesShareTest() || rowsRepeatTests()))
            return false;
        const Columns columns = findMinimalColumns();
        for (const Row &row : m_rows) {
            NameLabel label{.siblingGroup = siblingGroup};
            for (const qsizetype column : columns) {
                label.discriminators.push_back({row.cells.value(column), m_kinds[column]});
                if (m_kinds[column] >= Discriminator::Date)
                    label.explicitNames[siblingGroup].append(row.cells.value(column));
            }
            for (Subtree *sibling : row.siblings) {
                // TUnit writes its newest report under a plain name too; the identical-content rule assigns that.
                if (!sibling->node->traits->discriminators.empty() || m_contentCounts.value(sibling->contentHash) < 2 ||
                    label.strongestKind() <= Discriminator::Copy)
                    sibling->label = label;
            }
        }
        return true;
    }

private:
    using Columns = QList<qsizetype>;

    struct Row {
        QStringList cells;
        SiblingGroup siblings;
        TestSet tests;
    };

    QStringList addCells(const NameTraits &name)
    {
        QStringList cells{Discriminator::makeFirstCopy().text};
        for (const auto &[text, kind] : name.discriminators) {
            const qsizetype column = kind == Discriminator::Copy ? 0 : cells.size();
            cells.resize(std::max(cells.size(), column + 1));
            m_kinds.resize(std::max(m_kinds.size(), column + 1));
            cells[column] = text;
            m_kinds[column] = std::max(m_kinds[column], kind);
        }
        return cells;
    }

    Columns selectColumns(const auto &predicate) const
    {
        Columns columns;
        std::ranges::copy_if(std::views::iota(qsizetype(0), m_kinds.size()), std::back_inserter(columns), predicate);
        return columns;
    }

    qsizetype countValues(qsizetype column) const
    {
        QSet<QString> values;
        for (const Row &row : m_rows)
            values.insert(row.cells.value(column));
        return values.size();
    }

    /// The result of treating the rows that are equal in some columns as one run.
    struct Grouping {
        QHash<QStringList, TestSet> testsByRun;
        size_t repeatingRowCount = 0; ///< The rows that repeat the tests of their run's earlier rows.
    };

    Grouping groupRows(const Columns &columns) const
    {
        Grouping grouping;
        for (const Row &row : m_rows) {
            QStringList key;
            for (const qsizetype column : columns)
                key.append(row.cells.value(column));
            TestSet &runTests = grouping.testsByRun[key];
            grouping.repeatingRowCount += row.tests.repeats(runTests) ? 1 : 0;
            runTests.unite(row.tests);
        }
        return grouping;
    }

    Columns findMinimalColumns() const
    {
        Columns columns = selectColumns([this](qsizetype column) { return countValues(column) > 1; });
        // Job ids and times have more distinct values than run numbers, so they are eliminated first.
        std::vector<std::pair<qsizetype, qsizetype>> candidates;
        for (const qsizetype column : std::as_const(columns))
            candidates.emplace_back(countValues(column), column);
        std::ranges::sort(candidates, std::greater());
        for (const auto &[valueCount, candidate] : candidates) {
            const Columns remaining =
                selectColumns([&](qsizetype column) { return column != candidate && columns.contains(column); });
            if (m_kinds[candidate] != Discriminator::RunName && !remaining.empty() &&
                groupRows(remaining).repeatingRowCount == 0)
                columns = remaining;
        }
        return columns;
    }

    /// For names such as "run-7", one common test on any variant is sufficient.
    bool runNamesShareTest() const
    {
        const Columns columns =
            selectColumns([this](qsizetype column) { return m_kinds[column] == Discriminator::RunName; });
        return !columns.empty() && anySetsShareTest(groupRows(columns).testsByRun);
    }

    /// Small numbers usually index shards or classes, so at least 1/8 of the rows must repeat tests.
    bool rowsRepeatTests() const
    {
        const size_t count = groupRows({}).repeatingRowCount;
        const bool onlySmallNumbers =
            countValues(0) == 1 && m_kinds.count(Discriminator::SmallNumber) == m_kinds.size() - 1;
        return count > 0 && (!onlySmallNumbers || (8 * count >= m_rows.size() && !shareOnlySetupTests()));
    }

    /// True if three or more rows have a few tests in common, and each has other tests that no other row has.
    bool shareOnlySetupTests() const
    {
        constexpr qint64 maxSetupTests = 5;
        const qint64 commonCount = m_rows[0].tests.intersectionSize(m_rows[1].tests);
        TestSet earlierTests;
        return m_rows.size() >= 3 && commonCount <= maxSetupTests && std::ranges::all_of(m_rows, [&](const Row &row) {
                   const qint64 repeatedCount = row.tests.intersectionSize(earlierTests);
                   earlierTests.unite(row.tests);
                   return repeatedCount <= commonCount && row.tests.size() > commonCount;
               });
    }

    std::vector<Row> m_rows;
    QList<Discriminator::Kind> m_kinds{Discriminator::Copy};
    QHash<size_t, int> m_contentCounts;
};

void labelDirectoryEntries(const SiblingGroup &entries, int &groupCount)
{
    const auto labelGroup = [&](const SiblingGroup &siblings, bool haveSameWords) {
        if (siblings.size() > 1 && DiscriminatorTable(siblings, haveSameWords).assignLabels(groupCount++))
            qCDebug(lcRunInference) << "repeated-tests: names like" << siblings[0]->node->name << "distinguish runs";
    };
    const auto selectUnlabeled = [&](Discriminator::Kind minKind, Discriminator::Kind maxKind) {
        return std::ranges::to<SiblingGroup>(entries | std::views::filter([&](const Subtree *entry) {
                                                 const Discriminator::Kind kind = entry->node->traits->strongestKind();
                                                 return entry->label.isEmpty() && kind >= minKind && kind <= maxKind;
                                             }));
    };
    std::map<QString, SiblingGroup> groupsByWords;
    for (Subtree *entry : entries)
        groupsByWords[entry->node->traits->words.join(u' ').toLower()].push_back(entry);
    for (const auto &[words, siblings] : groupsByWords)
        labelGroup(siblings, true);

    // "main-101" and "feature-102" have no common word, but are two runs.
    labelGroup(selectUnlabeled(Discriminator::Copy, Discriminator::RunName), false);

    // "run-1" and "latest" are also two runs.
    const SiblingGroup explicitlyNamed = selectUnlabeled(Discriminator::Date, Discriminator::RunName);
    if (explicitlyNamed.empty())
        return;
    TestSet otherTests;
    for (const Subtree *entry : selectUnlabeled(Discriminator::None, Discriminator::Ordinal))
        otherTests.unite(entry->tests);
    for (Subtree *entry : explicitlyNamed) {
        if (entry->tests.repeats(otherTests) && 2 * entry->tests.size() >= otherTests.size())
            entry->label = {entry->node->traits->discriminators, groupCount++};
    }
}

/// Coverage has no tests to repeat, so runs are distinguished only by unambiguous discriminators.
NameLabel labelCoverageFile(const NameTraits &path)
{
    NameLabel label{path.discriminators, 0};
    std::erase_if(label.discriminators,
                  [](const Discriminator &token) { return Discriminator::isAmbiguous(token.kind); });
    if (label.isEmpty())
        label.discriminators.push_back(Discriminator::makeFirstCopy());
    label.explicitNames.insert(0, label.texts());
    return label;
}

} // namespace

QStringList NameLabel::texts() const
{
    return std::ranges::to<QStringList>(discriminators | std::views::transform(&Discriminator::text));
}

bool NameLabel::conflictsWith(const NameLabel &other) const
{
    if (explicitNames.size() > other.explicitNames.size())
        return other.conflictsWith(*this);
    return std::any_of(explicitNames.keyValueBegin(), explicitNames.keyValueEnd(), [&](const auto &entry) {
        return other.explicitNames.value(entry.first, entry.second) != entry.second;
    });
}

std::vector<Discriminator> NameLabel::findDifference(const NameLabel &other) const
{
    const bool isLonger = discriminators.size() > other.discriminators.size();
    const std::vector<Discriminator> &longer = isLonger ? discriminators : other.discriminators;
    const std::vector<Discriminator> &shorter = isLonger ? other.discriminators : discriminators;
    std::vector<Discriminator> difference(longer.begin() + std::ssize(shorter), longer.end());
    for (const auto &[left, right] : std::views::zip(longer, shorter)) {
        if (left.text != right.text)
            difference.insert(difference.end(), {left, right});
    }
    return difference;
}

std::optional<double> NameLabel::findTimeMs() const
{
    for (QString digits : texts()) {
        digits.removeIf([](QChar character) { return !character.isDigit(); });
        const auto readField = [&](qsizetype index) { return QStringView(digits).mid(2 * index, 2).toInt(); };
        const QDateTime time({2000 + readField(1), readField(2), readField(3)},
                             {readField(4), readField(5), readField(6)}, Qt::UTC);
        if (digits.size() >= 12 && readField(0) == 20 && time.isValid())
            return double(time.toMSecsSinceEpoch());
    }
    return {};
}

bool containsOnlyCoverage(const std::vector<ResultFilePtr> &files)
{
    return std::ranges::none_of(files, [](const ResultFilePtr &file) { return file->coverage.empty(); });
}

std::vector<NameLabel> labelByNames(const std::vector<ResultFilePtr> &files, const PathTree &tree,
                                    const std::vector<TestSet> &testSets)
{
    std::vector<NameLabel> labels(files.size());
    if (containsOnlyCoverage(files)) {
        for (size_t fileIndex = 0; fileIndex < files.size(); ++fileIndex)
            labels[fileIndex] = labelCoverageFile(tree.pathTraits(fileIndex));
        return labels;
    }

    std::vector<Subtree> subtrees(tree.nodes().size());
    for (size_t fileIndex = 0; fileIndex < files.size(); ++fileIndex)
        subtrees[tree.leafNode(fileIndex)] = {.tests = testSets[fileIndex], .contentHash = files[fileIndex]->digest[0]};
    int groupCount = 0;
    for (auto &&[subtree, node] : std::views::zip(subtrees, tree.nodes()) | std::views::reverse) {
        subtree.node = &node;
        SiblingGroup entries;
        for (const size_t child : node.children)
            entries.push_back(&subtrees[child]);
        if (entries.size() > 1)
            labelDirectoryEntries(entries, groupCount);
        for (Subtree *entry : entries) {
            subtree.tests.merge(entry->tests);
            subtree.contentHash += entry->contentHash;
        }
    }

    for (auto &&[fileIndex, label] : std::views::enumerate(labels)) {
        for (const size_t node : tree.pathNodes(size_t(fileIndex))) {
            const NameLabel &nodeLabel = subtrees[node].label;
            label.siblingGroup = label.isEmpty() ? nodeLabel.siblingGroup : label.siblingGroup;
            label.discriminators.append_range(nodeLabel.discriminators);
            label.explicitNames.insert(nodeLabel.explicitNames);
        }
    }
    const auto labeledCount = std::ranges::count(labels, false, &NameLabel::isEmpty);
    if (4 * labeledCount <= std::ssize(files) &&
        std::ranges::max(labels | std::views::transform(&NameLabel::strongestKind)) == Discriminator::SmallNumber) {
        qCDebug(lcRunInference) << "numbered-modules: small numbers label only" << labeledCount << "files; ignored";
        std::ranges::fill(labels, NameLabel());
    }
    return labels;
}

} // namespace assay

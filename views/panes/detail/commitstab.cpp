#include "commitstab.h"

#include "model/presentation/attribution/owners.h"
#include "model/presentation/attribution/suspecttext.h"
#include "views/widgets/common/workspace.h"

#include <algorithm>
#include <utility>

namespace assay {

struct CommitsTab::HighlightedDiff {
    struct Line {
        QChar marker; ///< '+', '-' or a space; '@' for the heading of a hunk.
        HighlightedLine code;
    };

    /// Highlights `diff`, starting with the hunk that is nearest to `evidence`.
    static HighlightedDiff fromDiff(CommitDiff diff, const SuspectEvidence &evidence, const std::stop_token &stopToken)
    {
        constexpr size_t maxLines = 250;
        constexpr qsizetype maxLineLength = 200;
        std::ranges::stable_partition(diff, [&](const FileDiff &file) { return file.path == evidence.path; });
        if (!diff.empty() && evidence.line > 0) {
            std::vector<Hunk> &hunks = diff.front().hunks;
            std::ranges::rotate(hunks, std::ranges::min_element(hunks, {}, [&](const Hunk &hunk) {
                                    return qAbs(hunk.firstLine - evidence.line);
                                }));
        }
        HighlightedDiff result;
        for (const FileDiff &file : diff) {
            for (const Hunk &hunk : file.hunks) {
                QStringList code;
                for (const QString &line :
                     hunk.lines.mid(0, qsizetype(maxLines - std::min(maxLines, result.lines.size()))))
                    code << toQString(stripControlCharacters(line.mid(1, maxLineLength).toStdString()));
                result.omittedLineCount += int(hunk.lines.size() - code.size());
                if (code.isEmpty())
                    continue;
                const QString heading = file.path + u':' + QString::number(hunk.firstLine) + u' ' + hunk.heading;
                result.lines.push_back({u'@', {toSingleLine(heading.toStdString()), {}}});
                std::vector<SyntaxLine> syntax = highlightSource(file.path, code, stopToken);
                syntax.resize(size_t(code.size()));
                for (qsizetype index = 0; index < code.size(); ++index)
                    result.lines.push_back({hunk.lines[index][0], {code[index], syntax[size_t(index)]}});
            }
        }
        if (result.omittedLineCount > 0)
            result.notice = tr("%Ln more line(s)", nullptr, result.omittedLineCount);
        else if (result.lines.empty())
            result.notice = tr("This commit changes no text.");
        return result;
    }

    void write(TextWriter &writer) const
    {
        const Theme &theme = writer.theme();
        for (const Line &line : lines) {
            const QColor color = line.marker == u'+' ? theme.passed : line.marker == u'-' ? theme.failed : QColor();
            writer.beginCodeLine(sourceIndent, color.isValid() ? applyOpacity(color) : theme.panel);
            if (line.marker == u'@') {
                writer.addText(line.code.text, writer.createCodeFormat(theme.muted, true));
            } else {
                writer.addText(QString(line.marker) + u' ', writer.createCodeFormat(color, true));
                writer.addHighlightedLine(line.code, writer.createCodeFormat());
            }
        }
        writer.beginParagraph(2, sourceIndent);
        writer.addText(notice, TextWriter::createTextFormat(theme.muted));
    }

    std::vector<Line> lines;
    int omittedLineCount = 0;
    QString notice;
};

CommitsTab::CommitsTab(Workspace &workspace)
    : TextPanel(tr("Suspect commits"), [this](TextWriter &writer) { writeContent(writer); }), m_workspace(workspace)
{
    connect(&workspace, &Workspace::checkoutChanged, this, [this] {
        clearResults();
        rebuildDocument(false);
    });
}

void CommitsTab::setSelectedTest(const SelectedTest &selectedTest, bool keepViewState)
{
    const SelectedTest previous = std::exchange(m_selectedTest, selectedTest);
    const bool isSameCause =
        previous && selectedTest && previous.triage == selectedTest.triage && previous.run() == selectedTest.run() &&
        previous.triage->getCause(previous.record) == previous.triage->getCause(selectedTest.record);
    if (!isSameCause)
        clearResults();
    if (!isSameCause && !keepViewState)
        clearToggles();
    rebuildDocument(isSameCause || keepViewState);
}

bool CommitsTab::isAvailable() const
{
    return m_selectedTest && m_selectedTest.triage->getCause(m_selectedTest.record) != CauseId::None &&
           !m_selectedTest.snapshot().runs[m_selectedTest.run()].commit.isEmpty();
}

void CommitsTab::clearResults()
{
    m_job.cancel();
    m_suspects.reset();
    m_diffs.clear();
}

void CommitsTab::writeContent(TextWriter &writer)
{
    constexpr size_t maxListedCommits = 100;
    if (!isAvailable())
        return;
    const QTextCharFormat mutedFormat = TextWriter::createTextFormat(writer.theme().muted);
    writer.beginParagraph();
    if (m_workspace.checkout().isEmpty()) {
        writer.addText(tr("With a Git checkout, Assay ranks the commits since the last passing run.") + u' ',
                       mutedFormat);
        writer.addLink(tr("Choose your checkout…"), QStringLiteral("checkout"),
                       [this] { emit m_workspace.checkoutRequested(); });
        return;
    }
    if (!m_suspects) {
        writer.addText(tr("Reading the commits…"), mutedFormat);
        loadSuspects();
        return;
    }
    writer.addText(SuspectText::formatVerdict(*m_suspects, m_selectedTest.snapshot()),
                   TextWriter::createTextFormat({}, true));
    if (const QStringList owners = collectCodeOwners(*m_selectedTest.triage, {&m_selectedTest.record, 1});
        !owners.isEmpty())
        writer.addText(u' ' + SuspectText::tr("Owners: %1").arg(owners.join(u", ")), mutedFormat);
    if (m_suspects->status == CauseSuspects::GitFailed) {
        writer.beginParagraph(6);
        writer.addLink(tr("Try again"), QStringLiteral("retry"), [this] {
            clearResults();
            rebuildDocument(false);
        });
        writer.addSeparator();
        writer.addLink(tr("Choose another checkout…"), QStringLiteral("checkout"),
                       [this] { emit m_workspace.checkoutRequested(); });
    }
    const SuspectRanking &ranking = m_suspects->ranking;
    for (size_t index = 0; index < std::min(maxListedCommits, ranking.commits.size()); ++index) {
        if (index > 0 && index == ranking.suspectCount) {
            writer.beginParagraph(10);
            writer.addText(tr("Other commits, newest first"), mutedFormat);
        }
        writeCommit(writer, ranking.commits[index], index == 0 && ranking.hasSingleSuspect);
    }
    if (ranking.commits.size() > maxListedCommits) {
        writer.beginParagraph(6);
        writer.addText(tr("%Ln more commit(s)", nullptr, int(ranking.commits.size() - maxListedCommits)), mutedFormat);
    }
}

void CommitsTab::writeCommit(TextWriter &writer, const Suspect &suspect, bool isExpandedByDefault)
{
    const QString &id = suspect.commit.id;
    const bool isExpanded = isExpandedByDefault != isToggled(id);
    writer.beginParagraph(6);
    writer.addLink((isExpanded ? QStringLiteral("▾ ") : QStringLiteral("▸ ")) + SuspectText::abbreviateCommitId(id), id,
                   createToggleAction(id), id);
    writer.addText(u' ' + toSingleLine(suspect.commit.subject.toStdString()));
    writer.addSeparator();
    writer.addText(toSingleLine(suspect.commit.author.toStdString()),
                   TextWriter::createTextFormat(writer.theme().muted));
    if (!suspect.evidence.empty()) {
        writer.beginParagraph(0, sourceIndent);
        writer.addText(SuspectText::formatReason(suspect), TextWriter::createTextFormat(writer.theme().flaky));
    }
    if (!isExpanded)
        return;
    if (const auto diff = m_diffs.value(id))
        diff->write(writer);
    else
        loadDiff(suspect);
}

void CommitsTab::loadSuspects()
{
    if (m_job.isBusy())
        return;
    m_job.start(
        [test = m_selectedTest, directory = m_workspace.checkout()](Task &task) {
            return std::make_shared<const CauseSuspects>(
                SuspectFinder(*test.triage, directory, task).findSuspects(test.record));
        },
        [this](std::shared_ptr<const CauseSuspects> suspects) {
            m_suspects = std::move(suspects);
            rebuildDocument(true);
        });
}

void CommitsTab::loadDiff(const Suspect &suspect)
{
    if (m_job.isBusy())
        return; // The rebuild after the running job requests this diff again.
    m_job.start(
        [suspect, directory = m_workspace.checkout()](Task &task) {
            const auto diff = GitRepository::open(directory, task).and_then([&](const GitRepository &repository) {
                return readCommitDiff(repository, suspect.commit);
            });
            const SuspectEvidence evidence = suspect.evidence.empty() ? SuspectEvidence() : suspect.evidence.front();
            return std::make_shared<const HighlightedDiff>(
                diff ? HighlightedDiff::fromDiff(*diff, evidence, task)
                     : HighlightedDiff{{}, 0, SuspectText::formatGitError(diff.error())});
        },
        [this, id = suspect.commit.id](const std::shared_ptr<const HighlightedDiff> &diff) {
            m_diffs.insert(id, diff);
            rebuildDocument(true);
        });
}

} // namespace assay

#include "testlogpane.h"

#include "attemptpicker.h"
#include "model/diagnosis/log/logcontent.h"
#include "model/presentation/comparisontext.h"
#include "model/presentation/display.h"
#include "model/results/runmanifest.h"

namespace assay {

TestLogPane::TestLogPane(Workspace &workspace, QWidget *parent)
    : LogPane(workspace, parent), m_baselinePicker(new AttemptPicker(tr("Result on the left"))),
      m_attemptPicker(new AttemptPicker(tr("Result on the right")))
{
    enableComparison(m_baselinePicker, m_attemptPicker);
    const auto connectPicker = [this](AttemptPicker *picker, std::optional<AttemptRef> &side) {
        connect(picker, &AttemptPicker::attemptPicked, this, [this, &side](AttemptRef attempt) {
            side = attempt;
            m_isBaselinePinned = true;
            updateStreams(false);
        });
    };
    connectPicker(m_baselinePicker, m_baseline);
    connectPicker(m_attemptPicker, m_pickedAttempt);
    connect(this, &LogPane::sideBySideToggled, this, [this] {
        m_pickedAttempt.reset();
        m_isBaselinePinned = false;
        updateStreams(true);
    });
}

void TestLogPane::setSelectedTest(const SelectedTest &selectedTest, size_t attemptIndex, bool keepViewState)
{
    m_selectedTest = selectedTest;
    m_attemptIndex = attemptIndex;
    m_pickedAttempt.reset();
    m_isBaselinePinned = false;
    m_hasLog = updateStreams(keepViewState) > 0;
}

size_t TestLogPane::updateStreams(bool keepViewState)
{
    if (!m_selectedTest) {
        m_baselinePicker->setAttempts({}, {}, {});
        m_attemptPicker->setAttempts({}, {}, {});
        setStreams({}, {});
        return 0;
    }
    const Snapshot &snapshot = m_selectedTest.snapshot();
    const AttemptRef requested = m_pickedAttempt.value_or(AttemptRef{m_selectedTest.record, m_attemptIndex});
    const AttemptRef finalAttempt = getFinalAttempt(snapshot, requested.record);
    const AttemptRef attempt = hasLogText(getLogs(snapshot, requested, LogScope::Test)) ? requested : finalAttempt;
    const bool hasOwnLog = hasLogText(getLogs(snapshot, attempt, LogScope::Test));
    const LogScope scope = hasOwnLog ? LogScope::Test : LogScope::Suite;
    const bool isCompared = (isSideBySide() || isFailure(resolveAttempt(snapshot, attempt).outcome)) &&
                            (m_pickedAttempt || hasLogText(getLogs(snapshot, attempt, scope)));

    PassingLogFinder finder(snapshot);
    if (!m_isBaselinePinned)
        m_baseline = isCompared ? finder.findPassingAttempt(attempt, scope) : std::nullopt;
    const std::vector<AttemptRef> attempts =
        isSideBySide() ? finder.listAttempts(m_selectedTest.record) : std::vector<AttemptRef>();
    m_baselinePicker->setAttempts(m_selectedTest.triage->analysis->snapshot, attempts, m_baseline);
    m_attemptPicker->setAttempts(m_selectedTest.triage->analysis->snapshot, attempts, requested);

    QString notice;
    if (const QString number = formatCount(qint64(requested.index) + 1); requested != attempt)
        notice = tr("Attempt %1 has no log of its own. This is the test's.").arg(number);
    else if (attempt != finalAttempt)
        notice = tr("This is the log of attempt %1.").arg(number);
    std::vector<LogStream> streams;
    appendStreams(streams, attempt, LogScope::Test, notice, isCompared);
    appendStreams(streams, attempt, LogScope::Suite,
                  hasOwnLog ? QString() : tr("This test has no log of its own. This is its suite's."),
                  isCompared && (!hasOwnLog || isSideBySide()));
    const size_t streamCount = streams.size();
    setStreams(std::move(streams), toSingleLine(m_selectedTest.test().name, 60) + QStringLiteral(".log"),
               keepViewState);
    return streamCount;
}

void TestLogPane::appendStreams(std::vector<LogStream> &streams, AttemptRef attempt, LogScope scope,
                                const QString &notice, bool isCompared) const
{
    const Snapshot &snapshot = m_selectedTest.snapshot();
    const std::array names = scope == LogScope::Test ? std::array{tr("Output"), tr("Errors")}
                                                     : std::array{tr("Suite output"), tr("Suite errors")};
    const LogPair logs = getLogs(snapshot, attempt, scope);
    for (size_t index = 0; index < logs.size(); ++index) {
        if (trimEmptyLogSections(logs[index]).empty())
            continue;
        LogStream &stream = streams.emplace_back(names[index], notice, shareLog(attempt.record, logs[index]));
        stream.isCompared = isCompared;
        if (const Attachment *log = findPassingJobLog(snapshot.test(attempt.record)); log && isCompared) {
            stream.baseline = shareLog(attempt.record, log->content);
            stream.baselineName = toSingleLine(log->title, 100);
        }
        if (!isCompared || !m_baseline)
            continue;
        if (const Text baseline = getLogs(snapshot, *m_baseline, scope)[index]; !trimWhitespace(baseline).empty()) {
            stream.baseline = shareLog(m_baseline->record, baseline);
            stream.baselineName = formatAttemptName(snapshot, *m_baseline);
        }
    }
}

OwnedText TestLogPane::shareLog(RecordId record, Text log) const
{
    return SelectedTest{m_selectedTest.triage, record}.createOwnedText(log);
}

} // namespace assay

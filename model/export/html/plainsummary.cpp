#include "plainsummary.h"

#include "model/diagnosis/headline.h"
#include "model/presentation/display.h"
#include "model/presentation/statustext.h"

namespace assay {
namespace {

class PlainSummary {
    Q_DECLARE_TR_FUNCTIONS(PlainSummary)

public:
    explicit PlainSummary(const RunSummary &summary) : m_summary(summary), m_snapshot(summary.view.snapshot())
    {
        addHeader();
        addProblems();
        addCauses();
        addFlakyTests();
        addSuites();
    }

    const QString &html() const { return m_html; }

private:
    /// Appends an element with escaped `text`; all text must be added through this function. `tag` may include
    /// attributes.
    void addElement(const char *tag, const QString &text)
    {
        openTag(tag);
        m_html += toQString(stripControlCharacters(text.toStdString())).toHtmlEscaped();
        closeTag(tag);
    }

    void openTag(const char *tag) { m_html += u'<' + QLatin1String(tag) + u'>'; }
    void closeTag(const char *tag)
    {
        m_html += QStringLiteral("</%1>\n").arg(QString::fromLatin1(tag).section(u' ', 0, 0));
    }

    /// The presentation attributes apply if a content security policy blocks the style sheet.
    void addIcon(Text symbol, Text styleClass)
    {
        const char *color = styleClass.ends_with("failed")   ? "#cf222e"
                            : styleClass.ends_with("passed") ? "#1a7f37"
                                                             : "#8f5f00";
        m_html += QStringLiteral(R"(<svg class="icon %1" width="16" height="16" color="%3" fill="none" )"
                                 R"(stroke="currentColor" stroke-width="1.4" stroke-linecap="round" )"
                                 R"(aria-hidden="true"><use href="#%2"/></svg>)")
                      .arg(toQString(styleClass), toQString(symbol), QLatin1String(color));
    }

    /// Adds the displayed items inside `tag`, followed by the count of omitted items.
    template <typename Item, typename AddItem>
    void addLimitedList(const char *tag, const SummarySection<Item> &items, const AddItem &addItem)
    {
        openTag(tag);
        for (const Item &item : items.filteredRows())
            addItem(item);
        closeTag(tag);
        if (!items.omitted().empty())
            addElement("p class=muted", ReportStrings::formatOmittedCount(items.omitted().size()));
    }

    void addHeader()
    {
        const Text status = getStatusKey(m_summary.status);
        m_html += QStringLiteral("<header data-state=%1><div class=status-%1>").arg(toQString(status));
        const std::string statusClass = "status-" + std::string(status);
        addIcon(statusClass, statusClass);
        addElement("h1", m_summary.verdict);
        closeTag("div");
        for (const QString &note : m_summary.verdictNotes)
            addElement("p class=warning", note);
        addElement("p", m_summary.formatCounts());
        addElement("p class=muted", m_summary.formatDescription());
        for (const QString &notice : m_summary.formatNotices())
            addElement("p", notice);
        closeTag("header");
        addElement("p class=notice",
                   tr("This is the summary. Every test, with its trace and log, is in this file too: open it "
                      "in a current browser with scripts allowed."));
    }

    void addProblems()
    {
        if (m_summary.problems.empty())
            return;
        addElement("h2", tr("Problems"));
        addLimitedList("ul", m_summary.problems, [this](const Problem &problem) {
            openTag("li");
            addIcon("warning", "warning");
            addElement("span", ReportStrings::formatProblem(problem));
            closeTag("li");
        });
    }

    void addCauses()
    {
        if (m_summary.causes.empty())
            return;
        addElement("h2", tr("Failures by cause"));
        addLimitedList("div", m_summary.causes, [this](const CauseSummary &cause) {
            openTag("section");
            addElement("p class=size", tr("%Ln test(s)", nullptr, cause.tests.count()));
            addElement("h3", cause.title);
            if (const QString excerpt = formatFailureExcerpt(m_snapshot.test(cause.tests.all.front()));
                !excerpt.isEmpty())
                addElement("pre", excerpt);
            addLimitedList("ul", cause.tests, [this](RecordId record) { addFailure(record); });
            closeTag("section");
        });
    }

    void addFailure(RecordId record)
    {
        const Test &test = m_snapshot.test(record);
        openTag("li");
        addIcon(getOutcomeKey(test.outcome), "failed");
        addElement("span", m_summary.formatFailureLabel(record));
        addElement("small", formatHeadline(test));
        closeTag("li");
    }

    void addFlakyTests()
    {
        if (m_summary.flaky.empty())
            return;
        addElement("h2", tr("Flaky tests"));
        addLimitedList("ul", m_summary.flaky, [this](const FlakyTest &test) {
            openTag("li");
            addIcon("retry", "warning");
            addElement("span", m_summary.formatTestLabel(test.record));
            addElement("small", describeEvidence(m_snapshot, test));
            closeTag("li");
        });
    }

    void addSuites()
    {
        if (m_summary.suites.empty())
            return;
        addElement("h2", tr("Suites"));
        addLimitedList("table class=totals", m_summary.suites, [this](const TotalsSummary &part) {
            if (&part == &m_summary.suites.all.front()) {
                openTag("tr");
                for (const QString &heading : {tr("Suite"), tr("Failed"), tr("Skipped"), tr("Passed"), tr("Duration")})
                    addElement("th scope=col", heading);
                closeTag("tr");
            }
            openTag("tr");
            addElement("th scope=row", part.label);
            addElement(part.totals.failed > 0 ? "td class=any-failed" : "td class=zero",
                       formatCount(part.totals.failed));
            for (const int count : {part.totals.skipped, part.totals.passed})
                addElement(count > 0 ? "td" : "td class=zero", formatCount(count));
            addElement("td class=muted", formatDuration(part.durationMs));
            closeTag("tr");
        });
    }

    const RunSummary &m_summary;
    const Snapshot &m_snapshot;
    QString m_html;
};

} // namespace

QString renderPlainSummary(const RunSummary &summary)
{
    return PlainSummary(summary).html();
}

} // namespace assay

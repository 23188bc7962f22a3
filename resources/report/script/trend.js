import { createElement } from "./dom.js";
import { createTotalsTable } from "./pages.js";
import { formatRoute, mapRouteToRun, parseRoute } from "./route.js";
import { formatCount, formatDate, formatDuration, joinLabels, translate } from "./i18n.js";

/** @import { Run } from "./format.js" */

/** The maximum number of chart columns. The table lists all runs. */
const maxChartRuns = 120;

/**
 * Creates a chart with one linked column per run.
 * @param {Array<Run & {link: string, isCurrent: boolean}>} runs
 * @param {string} title
 * @param {(run: Run) => Record<string, number>} getSegments Returns segment values by CSS class, bottom first.
 * @param {(value: number) => string} format
 */
function createColumnChart(runs, title, getSegments, format) {
    const sums = runs.map((run) => Object.values(getSegments(run)).reduce((sum, value) => sum + value, 0));
    const maxSum = Math.max(...sums);
    const columns = runs.map((run, index) => {
        const label = `${run.title}: ${format(sums[index])}`;
        const column = createElement("a", {
            href: run.link,
            title: label,
            tabindex: -1,
            "aria-label": label,
            "aria-current": run.isCurrent,
        });
        for (const [severity, value] of Object.entries(getSegments(run))) {
            if (value > 0)
                column.appendChild(createElement("span", severity)).style.height = `${(100 * value) / maxSum}%`;
        }
        return column;
    });
    return (
        maxSum > 0 &&
        createElement(
            "figure",
            "chart",
            createElement(
                "figcaption",
                "",
                createElement("strong", "", title),
                createElement("span", "muted", translate("peak", format(maxSum))),
            ),
            createElement("div", "columns", ...columns),
            createElement(
                "div",
                "axis",
                createElement("span", "", runs[0].title),
                createElement("span", "", runs[runs.length - 1].title),
            ),
        )
    );
}

/**
 * @param {import("./report.js").Report} report
 * @param {number} current
 */
export function createTrendPage(report, current) {
    const route = { ...parseRoute(report.index), view: undefined };
    const runs = report.index.runs.map((run, index) => ({
        ...run,
        link: formatRoute(mapRouteToRun(report, route, index)),
        isCurrent: index === current,
    }));
    const latest = runs.slice(-maxChartRuns);
    const charts = createElement(
        "div",
        "charts",
        createColumnChart(latest, translate("failures"), ({ totals }) => ({ failed: totals.failed }), formatCount),
        createColumnChart(
            latest,
            translate("tests"),
            ({ status, totals: { failed, skipped, passed } }) => ({
                failed,
                skipped,
                [status === "incomplete" ? "warning" : "passed"]: passed,
            }),
            formatCount,
        ),
        createColumnChart(
            latest,
            translate("duration"),
            ({ durationMs }) => ({ accent: Math.max(0, durationMs) }),
            formatDuration,
        ),
    );
    const items = runs.map((run) => ({
        ...run,
        name: run.title,
        note: joinLabels([formatDate(run.started), ...run.labels, ...run.verdictNotes]),
    }));
    return createElement("div", "", charts, createTotalsTable(translate("run"), items.reverse()));
}

import { createElement, createIcon } from "./dom.js";
import { Flag } from "./format.js";
import { formatRoute } from "./route.js";
import { translate } from "./i18n.js";

/** @import { Report } from "./report.js" */

/** @param {import("./format.js").Index["outcomes"][number]} outcome */
export function createOutcomeIcon(outcome) {
    return createIcon(outcome.key, outcome.bucket, outcome.label);
}

/**
 * Creates a stacked bar of the failed, skipped and passed counts. CSS sets a minimum width for the failed segment.
 * @param {import("./format.js").Totals} totals
 * @param {import("./format.js").Status} status
 */
export function createTotalsBar(totals, status) {
    const bar = createElement("span", { class: totals.failed > 0 ? "bar has-failures" : "bar", "aria-hidden": true });
    bar.classList.toggle("incomplete", status === "incomplete");
    for (const bucket of /** @type {const} */ (["failed", "skipped", "passed"])) {
        if (totals[bucket] > 0) bar.appendChild(createElement("span", bucket)).style.flexGrow = String(totals[bucket]);
    }
    return bar;
}

/**
 * Returns the elements of a suite label, such that CSS truncates the name and not the qualifiers after it.
 * @param {import("./format.js").Suite} suite
 * @param {string} name Replaces the suite's name.
 */
export function createSuiteLabel(suite, name = suite.name) {
    const qualifiers = suite.label.slice(suite.name.length);
    return [
        createElement("span", "truncated", name),
        qualifiers !== "" && createElement("span", "qualifiers", qualifiers),
    ];
}

/**
 * @param {"failed" | "warning"} severity
 * @param {string} text
 */
export function createBadge(severity, text) {
    return createElement("span", `badge ${severity}`, text);
}

/**
 * @param {Report} report
 * @param {number} row
 */
export function createBadges(report, row) {
    const flags = report.flags[row];
    return [
        (flags & Flag.newFailure) !== 0 && createBadge("failed", translate("new")),
        (flags & Flag.causeChanged) !== 0 && createBadge("failed", translate("otherCause")),
        (flags & Flag.flaky) !== 0 && createBadge("warning", translate("flaky")),
    ];
}

/**
 * @param {Report} report
 * @param {number} row
 */
function getHistoryOutcome(report, row) {
    const retried = report.flags[row] & Flag.retried && report.getOutcome(row).bucket === "passed";
    return retried ? { bucket: "warning", label: translate("passedOnRetry") } : report.getOutcome(row);
}

/**
 * Creates a sparkline of the test's last 10 outcomes, encoded by both height and color.
 * @param {Report} report
 * @param {number} row
 */
export function createHistorySparkline(report, row) {
    const cells = report
        .getHistory(row, 10)
        .map((other) => createElement("span", getHistoryOutcome(report, other).bucket));
    return createElement("span", { class: "history-strip", "aria-hidden": true }, ...cells);
}

/**
 * Creates a link for each result in the test's history. Returns false if there is only one result.
 * @param {Report} report
 * @param {number} row
 */
export function createHistoryLinks(report, row) {
    const cells = report.getHistory(row, 100).map((other) => {
        const outcome = getHistoryOutcome(report, other);
        const label = `${report.index.runs[report.getRunIndex(other)].title}: ${outcome.label}`;
        return createElement("a", {
            class: outcome.bucket,
            href: formatRoute({ test: other }),
            "data-pane": "detail",
            title: label,
            "aria-label": label,
            "aria-current": other === row,
        });
    });
    return cells.length > 1 && createElement("div", "history-strip large", ...cells);
}

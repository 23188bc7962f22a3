import { createAttachmentList } from "./attachments.js";
import { createElement, createEmptyState, createIcon, createPagedList } from "./dom.js";
import { Flag } from "./format.js";
import { createSection } from "./failure.js";
import { filterRows, groupByCause } from "./groups.js";
import { createBadge, createTotalsBar } from "./indicators.js";
import { formatRoute, parseRoute } from "./route.js";
import { formatCount, formatDuration, joinLabels, translate, translatePlural } from "./i18n.js";

// Full-width views: causes, suites and problems.

/** @import { Status, Totals } from "./format.js" */
/** @import { Report } from "./report.js" */

/**
 * @param {Report} report
 * @param {number} run
 */
export function groupRunFailures(report, run) {
    return groupByCause(
        report,
        filterRows(report.index.runs[run], (row) => report.cause[row] >= 0),
    );
}

/**
 * @param {Report} report
 * @param {number} run
 */
export function createCausesPage(report, run) {
    const { runs, causes, primaryRun } = report.index;
    const groups = groupRunFailures(report, run);
    const { status, verdictNotes } = runs[run];
    if (status === "incomplete") return createEmptyState(translate("incomplete"), joinLabels(verdictNotes));
    if (groups.length === 0)
        return createEmptyState(translate(status === "empty" ? "empty" : "noCauses"), translate("noCausesHint"));
    return createPagedList(createElement("div", "cards"), groups, ({ cause, rows, subgroups }) => {
        const { title, firstRun, variation, attribution } = causes[cause];
        const suites = [...new Set(rows.map((row) => report.getSuite(row).label))];
        const share = createElement("span", "share");
        share.style.width = `${(100 * rows.length) / groups[0].rows.length}%`;
        const metadata = joinLabels([
            subgroups.length > 0 && translatePlural("symptomCount", subgroups.length),
            suites.length > 3 ? translatePlural("suiteCount", suites.length) : suites.join(", "),
            runs.length > 1 && translate("firstSeen", firstRun),
        ]);
        return createElement(
            "a",
            { class: "card", href: formatRoute({ run, cause }) },
            createElement(
                "span",
                "size",
                createElement("strong", "failed", translatePlural("testCount", rows.length)),
                share,
            ),
            createElement(
                "span",
                "description",
                createElement(
                    "span",
                    "title",
                    title,
                    " ",
                    (report.flags[rows[0]] & Flag.newCause) !== 0 && createBadge("failed", translate("new")),
                ),
                createElement("span", "muted", metadata),
                ...subgroups
                    .slice(0, 3)
                    .map((symptom) =>
                        createElement("span", "muted", `▸ ${formatCount(symptom.rows.length)}× ${symptom.title}`),
                    ),
                run === primaryRun && variation && createElement("span", "muted", translate("varies", variation)),
                ...(run === primaryRun && attribution ? attribution.split("\n") : []).map((line) =>
                    createElement("span", "muted", line),
                ),
            ),
            createIcon("right"),
        );
    });
}

/**
 * Creates a table with the totals of `items`, which are suites or runs.
 * @param {string} heading
 * @param {Array<{name: string, note: string, link: string, status: Status, totals: Totals, durationMs: number}>} items
 */
export function createTotalsTable(heading, items) {
    const buckets = /** @type {const} */ (["failed", "skipped", "passed"]);
    const body = createElement("tbody");
    const headings = [heading, "", ...buckets.map((bucket) => translate(bucket)), translate("duration")];
    const head = createElement(
        "tr",
        "",
        ...headings.map((text) => (text ? createElement("th", { scope: "col" }, text) : createElement("td"))),
    );
    /** @param {(typeof items)[number]} item */
    const createTableRow = ({ name, note, link, status, totals, durationMs }) => {
        const statusIcon = createIcon(`status-${status}`, `status-${status}`);
        const names = createElement("span", "", name, note !== name && createElement("small", "", note));
        return createElement(
            "tr",
            "",
            createElement("th", { scope: "row" }, createElement("a", { href: link }, statusIcon, names)),
            createElement("td", "", createTotalsBar(totals, status)),
            ...buckets.map((bucket) =>
                createElement("td", totals[bucket] ? `any-${bucket}` : "zero", formatCount(totals[bucket])),
            ),
            createElement("td", "muted", formatDuration(durationMs)),
        );
    };
    return createPagedList(
        body,
        items,
        createTableRow,
        createElement("table", "totals", createElement("thead", "", head), body),
    );
}

/**
 * @param {Report} report
 * @param {number} run
 */
export function createSuitesPage(report, run) {
    const { suites, attachments } = report.index.runs[run];
    const { query, only, test } = parseRoute(report.index);
    const items = report.index.suites.slice(...suites).map((suite, index) => {
        return {
            ...suite,
            name: suite.label,
            note: suite.description,
            link: formatRoute({ run, suite: suites[0] + index, query, only, test }),
        };
    });
    items.sort((left, right) => right.totals.failed - left.totals.failed);
    return createElement(
        "div",
        "",
        createTotalsTable(translate("suite"), items),
        attachments.length > 0 && createSection(translate("runAttachments"), createAttachmentList(attachments)),
    );
}

/** @param {Report} report */
export function createProblemsPage(report) {
    const list = createPagedList(createElement("div", "cards"), report.index.problems, (problem) =>
        createElement("div", "card", createIcon("warning", "warning"), createElement("span", "description", problem)),
    );
    return createElement("div", "", createElement("p", "hint", translate("problemsHint")), list);
}

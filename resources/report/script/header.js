import { createElement, createIcon, createIconButton, setChildren } from "./dom.js";
import { Flag } from "./format.js";
import { filterRows, findFlakyRows } from "./groups.js";
import { createTotalsBar } from "./indicators.js";
import { formatRoute } from "./route.js";
import { toggleTheme } from "./theme.js";
import { formatDate, formatDuration, joinLabels, translate, translatePlural } from "./i18n.js";

/** @import { Report } from "./report.js" */
/** @import { Route } from "./route.js" */

/** The page header: run selector, verdict and tabs. */
export class Header {
    tabs = createElement("nav", { class: "tabs", "aria-label": translate("views") });
    element = createElement("header", "page-header");
    #runs = createElement("select", { "aria-label": translate("run") });
    #metadata = createElement("span", "metadata");
    #verdict = createElement("div", "verdict");
    #report;

    /**
     * @param {Report} report
     * @param {() => void} showShortcuts
     * @param {(run: number) => void} selectRun
     */
    constructor(report, showShortcuts, selectRun) {
        this.#report = report;
        const { runs, filter } = report.index;
        runs.forEach((run, index) => this.#runs.prepend(createElement("option", { value: index }, run.title)));
        this.#runs.addEventListener("change", () => selectRun(Number(this.#runs.value)));
        const keys = createIconButton("keyboard", translate("keys"), showShortcuts);
        keys.classList.add("wide-only");
        const title = runs.length > 1 ? this.#runs : createElement("strong", "run", runs[0].title);
        const theme = createIconButton("theme", translate("theme"), toggleTheme);
        setChildren(
            this.element,
            createElement("div", "run-info", createIcon("logo", "logo", "Assay"), title, this.#metadata, keys, theme),
            this.#verdict,
            filter !== "" &&
                createElement("p", "partial", createIcon("warning", "warning"), translate("filtered", filter)),
            this.tabs,
        );
    }

    /** @param {number} index */
    showRun(index) {
        const report = this.#report;
        const { runs, primaryRun, coverage, preexisting } = report.index;
        const run = runs[index];
        const newFailures = filterRows(run, (row) => (report.flags[row] & Flag.newFailure) !== 0);
        /** @type {(phrase: string, count: number, severity: string, route: Route) => HTMLElement | false} */
        const createCountLink = (phrase, count, severity, route) =>
            count > 0 &&
            createElement(
                "a",
                { class: severity, href: formatRoute({ ...route, run: index }) },
                translatePlural(phrase, count),
            );

        this.element.dataset.state = run.status;
        this.#runs.value = String(index);
        this.#metadata.textContent = joinLabels([
            ...run.labels,
            formatDate(run.started),
            formatDuration(run.durationMs),
        ]);
        setChildren(
            this.#verdict,
            createElement("h1", `status-${run.status}`, createIcon(`status-${run.status}`), run.verdict),
            createElement(
                "p",
                "counts",
                createCountLink("newCount", newFailures.length, "failed", { only: "new" }),
                index === primaryRun &&
                    preexisting !== undefined &&
                    createElement(
                        "a",
                        { class: "preexisting", href: formatRoute({ run: index, query: "is:preexisting" }) },
                        preexisting,
                    ),
                createCountLink("flakyCount", findFlakyRows(report, run).length, "warning", { view: "flaky" }),
                createCountLink("passedCount", run.totals.passed, run.status === "passed" ? "passed" : "muted", {
                    only: "passed",
                }),
                createCountLink("skippedCount", run.totals.skipped, "skipped", { only: "skipped" }),
                createCountLink("problemCount", run.problemCount, "warning", { view: "problems" }),
            ),
            createTotalsBar(run.totals, run.status),
            run.verdictNotes.length > 0 && createElement("p", "verdict-notes warning", joinLabels(run.verdictNotes)),
            index === primaryRun && coverage !== "" && createElement("p", "coverage", coverage),
        );
    }
}

import { DetailPane } from "./detail.js";
import { createButton, createElement, createEmptyState, createIcon, setChildren } from "./dom.js";
import { findFlakyRows, groupChanges, groupTests, partitionByOutcome } from "./groups.js";
import { createSuiteLabel } from "./indicators.js";
import { supportedFields } from "./query.js";
import { Search } from "./search.js";
import { TestList } from "./testlist.js";
import { formatCount, joinLabels, translate, translatePlural } from "./i18n.js";

/** @import { Run } from "./format.js" */
/** @import { Group } from "./groups.js" */
/** @import { Pane, Route } from "./route.js" */

/** The test list with its search box and filters, and the detail pane. */
export class TestBrowser {
    searchBox = createElement("input", {
        type: "search",
        placeholder: translate("search"),
        title: translate("searchHint", supportedFields.map((field) => `${field}:`).join(" ")),
        "aria-label": translate("search"),
    });
    #searchRow = createElement("label", "search", createIcon("search"), this.searchBox, createElement("kbd", "", "/"));
    #filters = createElement("div", { class: "filters", role: "group", "aria-label": translate("outcomeFilter") });
    #caption = createElement("div", { class: "caption", role: "status" });
    #notice = createElement("div", { class: "caption warning", role: "status" });
    #empty = createElement("div", "overlay");
    #progress = createElement("div", { class: "progress", hidden: true }, translate("searchingText"));
    #report;
    #updateRoute;
    #detail;
    /** Identifies the list's content, so that a selection change does not rebuild the list. */
    #listKey = "";
    #listGeneration = 0;
    /** @type {number | undefined} The row that the user selected. It is retained while a filter hides it. */
    #requestedRow;
    /** @type {number | undefined} The displayed row: `#requestedRow` if it is listed, otherwise the first row. */
    selectedRow;
    /** @type {import("./query.js").Term[]} */
    #searchTerms = [];

    /**
     * @param {import("./report.js").Report} report
     * @param {(changes: Route, pane?: Pane) => void} updateRoute Merges `changes` into the route. With `pane`, it
     * adds a history entry.
     */
    constructor(report, updateRoute) {
        this.#report = report;
        this.#updateRoute = updateRoute;
        this.list = new TestList(report, (test, activated) => updateRoute({ test }, activated ? "detail" : undefined));
        this.#detail = new DetailPane(report, {
            back: () => updateRoute({}, "list"),
            step: (direction) => this.moveToFailure(direction),
        });
        const controls = createElement("div", "controls", this.#searchRow, this.#filters, this.#caption, this.#notice);
        const frame = createElement("div", "list-frame", this.list.element, this.#empty, this.#progress);
        this.element = createElement(
            "div",
            "browser",
            createElement("div", "list-pane", controls, frame),
            this.#detail.element,
        );

        this.searchBox.addEventListener("input", () => updateRoute({ query: this.searchBox.value }));
        this.searchBox.addEventListener("keydown", (event) => {
            if (event.isComposing || (event.key !== "Enter" && event.key !== "ArrowDown")) return;
            event.preventDefault();
            this.list.element.focus();
        });
    }

    /**
     * @param {Route} route
     * @param {Run} run
     */
    showRoute(route, run) {
        this.#requestedRow = route.test;
        const key = JSON.stringify([route.view, run.rows, route.suite, route.cause, route.only, route.query]);
        if (key === this.#listKey) {
            if (route.test === undefined) this.selectedRow = undefined;
            this.#updateSelection(true);
            return;
        }
        this.#listKey = key;
        this.selectedRow = undefined;
        this.#searchTerms = [];
        setChildren(this.#notice);
        ++this.#listGeneration;
        this.#progress.hidden = true;
        this.list.showsEvidence = route.view === "flaky";
        this.#searchRow.hidden = this.#filters.hidden = route.view !== undefined;
        if (route.view === "flaky") this.#showFlaky(run);
        else if (route.view === "changes") this.#showChanges(run);
        else this.#showTests(route, run);
    }

    /** @param {1 | -1} direction */
    moveToFailure(direction) {
        if (!this.list.moveToFailure(direction)) setChildren(this.#notice, translate("noFailureListed"));
    }

    /** Moves the keyboard focus to the list or, if the mobile layout hides it, to the detail pane. */
    focusVisiblePane() {
        const pane = this.list.element.offsetParent ? this.list : this.#detail;
        pane.element.focus({ preventScroll: true });
    }

    scrollToFirstMatch() {
        this.#detail.scrollToFirstMatch();
    }

    /** @param {Run} run */
    #showFlaky(run) {
        const rows = findFlakyRows(this.#report, run);
        const unlistedCount = this.#report.index.flaky.length - rows.length;
        setChildren(this.#caption, unlistedCount > 0 && translatePlural("flakyElsewhere", unlistedCount));
        const empty = createEmptyState(translate("noFlaky"), translate("noFlakyHint"));
        this.#setGroups([{ key: "flaky", title: translate("flakiestFirst"), rows }], empty, true);
    }

    /** @param {Run} run */
    #showChanges(run) {
        const { index } = this.#report;
        const { notRunAgain = "", slowdown = "" } = run === index.runs[index.primaryRun] ? index : {};
        const unlistedCount = run.removedCount - run.removedRows.length;
        setChildren(
            this.#caption,
            run.baseline !== undefined && createElement("span", "", translate("against", run.title, run.baseline)),
            unlistedCount > 0 && createElement("span", "", translatePlural("removedElsewhere", unlistedCount)),
            notRunAgain !== "" && createElement("span", "warning", notRunAgain),
            slowdown !== "" && createElement("span", "warning", slowdown),
        );
        const title = translate(run.baseline === undefined ? "noBaseline" : "noChanges");
        const empty =
            run.status === "incomplete"
                ? createEmptyState(translate("incomplete"), joinLabels(run.verdictNotes))
                : createEmptyState(title, slowdown || translate("noChangesHint"));
        this.#setGroups(groupChanges(this.#report, run), empty, true);
    }

    /**
     * @param {Route} route
     * @param {Run} run
     */
    async #showTests(route, run) {
        const report = this.#report;
        const generation = this.#listGeneration;
        const isCurrent = () => generation === this.#listGeneration;
        const query = route.query ?? "";
        const search = new Search(report, run, query);
        /** @type {(searching: boolean, reveal: boolean) => void} */
        const updateList = (searching, reveal) => {
            const partition = partitionByOutcome(report, run, search, route);
            this.#showFilters(partition, route.only);
            this.#progress.hidden = !searching;
            const empty = searching
                ? createElement("div")
                : createEmptyState(translate("noMatch"), translate("noMatchHint"));
            this.#setGroups(groupTests(report, partition, route.only), empty, reveal);
        };

        if (this.searchBox.value !== query) this.searchBox.value = query;
        this.#showScopeChips(route);
        this.#searchTerms = search.terms;
        this.#notice.textContent = search.error;
        if (search.terms.length === 0) return updateList(false, true);
        await search.searchNames();
        if (!isCurrent()) return;
        updateList(search.needsDetails, true);
        if (!search.needsDetails) return;
        // Debounce the full-text search, which is expensive.
        await new Promise((resolve) => setTimeout(resolve, 200));
        await search.searchDetails(isCurrent, () => updateList(true, false));
        if (isCurrent()) updateList(false, false);
    }

    /**
     * @param {ReturnType<typeof partitionByOutcome>} partition
     * @param {string | undefined} only
     */
    #showFilters(partition, only) {
        const all = partition.failed.length + partition.skipped.length + partition.passed.length;
        const keys = /** @type {const} */ ([undefined, "failed", "new", "flaky", "skipped", "passed"]);
        // Reuse the buttons to preserve keyboard focus.
        if (!this.#filters.hasChildNodes()) {
            setChildren(this.#filters, ...keys.map((key) => createButton("", () => this.#updateRoute({ only: key }))));
        }
        this.#filters.querySelectorAll("button").forEach((element, index) => {
            const key = keys[index];
            const count = key ? partition[key].length : all;
            element.hidden = count === 0 && key !== undefined && key !== only;
            element.setAttribute("aria-pressed", String(key === only));
            setChildren(
                element,
                translate(key ?? "all"),
                " ",
                createElement("span", `filter-count ${key ?? ""}`, formatCount(count)),
            );
        });
    }

    /** @param {Route} route */
    #showScopeChips({ suite, cause }) {
        const { suites, causes } = this.#report.index;
        /** @type {(label: import("./dom.js").Child[], changes: Route) => HTMLElement} */
        const createChip = (label, changes) =>
            createButton(
                "chip",
                () => {
                    this.#updateRoute(changes);
                    this.focusVisiblePane();
                },
                ...label,
                createIcon("close", "", translate("clear")),
            );
        setChildren(
            this.#caption,
            suite !== undefined && createChip(createSuiteLabel(suites[suite]), { suite: undefined }),
            cause !== undefined &&
                createChip([createElement("span", "truncated", causes[cause].title)], { cause: undefined }),
        );
    }

    /**
     * @param {Group[]} groups
     * @param {HTMLElement} empty
     * @param {boolean} reveal
     */
    #setGroups(groups, empty, reveal) {
        const isEmpty = groups.every((group) => group.rows.length === 0);
        this.list.setGroups(groups);
        setChildren(this.#empty, isEmpty && empty);
        this.#updateSelection(reveal);
        if (this.selectedRow === undefined) this.element.dataset.pane = "list";
    }

    /** @param {boolean} reveal */
    #updateSelection(reveal) {
        const previousRow = this.selectedRow;
        this.selectedRow =
            [this.#requestedRow, previousRow].find((row) => this.list.containsRow(row)) ?? this.list.firstRow;
        this.list.setCurrentRow(this.selectedRow, reveal || this.selectedRow !== previousRow);
        this.#detail.showTest(this.selectedRow, this.#searchTerms);
    }
}

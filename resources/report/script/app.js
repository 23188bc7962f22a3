import { TestBrowser } from "./testbrowser.js";
import { createElement, setChildren } from "./dom.js";
import { createShortcutDialog, registerShortcuts } from "./shortcuts.js";
import { Header } from "./header.js";
import { createCausesPage, createProblemsPage, createSuitesPage, groupRunFailures } from "./pages.js";
import { findFlakyRows } from "./groups.js";
import { registerPrintHandlers } from "./print.js";
import { formatRoute, mapRouteToRun, parseRoute, resolveRunIndex } from "./route.js";
import { createTrendPage } from "./trend.js";
import { formatCount, translate } from "./i18n.js";

/** @import { Report } from "./report.js" */
/** @import { Pane, Route } from "./route.js" */

/**
 * @typedef {object} View
 * @property {string} [key] Undefined for the Tests view.
 * @property {number} [count]
 * @property {(report: Report, run: number) => HTMLElement} [page] Undefined for views that use the test list.
 */

/**
 * The state of a history entry that its URL does not contain.
 * @typedef {object} ViewState
 * @property {Element | null} content The child of the main element, reused to preserve pagination.
 * @property {Element | null} focusedElement
 * @property {number} documentOffset
 * @property {number} mainOffset
 * @property {number} listOffset
 */

/** The root component: renders the view that the current route specifies. */
export class App {
    #main = createElement("main", { tabindex: -1 });
    #report;
    #header;
    #browser;
    /** @type {Route} */
    #route = {};
    #run = -1;
    /** @type {View[]} */
    #views = [];
    /** Identifies the current history entry. */
    #entryId = Math.random();
    /** @type {Map<number, ViewState>} Keyed by entry id. */
    #viewStates = new Map();

    /** @param {Report} report */
    constructor(report) {
        this.#report = report;
        this.#browser = new TestBrowser(report, (changes, pane) =>
            pane ? this.#navigateToRoute({ ...this.#route, ...changes }, pane) : this.#updateRoute(changes),
        );
        const shortcuts = [
            { keys: ["n"], label: translate("nextFailure"), action: () => this.#ensureListVisible().moveToFailure(1) },
            {
                keys: ["p"],
                label: translate("previousFailure"),
                action: () => this.#ensureListVisible().moveToFailure(-1),
            },
            {
                keys: ["j", "↓"],
                label: translate("nextTest"),
                action: () => this.#ensureListVisible().list.moveCursor(1),
            },
            {
                keys: ["k", "↑"],
                label: translate("previousTest"),
                action: () => this.#ensureListVisible().list.moveCursor(-1),
            },
            { keys: ["←", "→"], label: translate("toggleGroup") },
            { keys: ["/"], label: translate("search"), action: () => this.#startSearch() },
            { keys: ["?"], label: translate("keys"), action: () => dialog.showModal() },
        ];
        const dialog = createShortcutDialog(shortcuts);
        this.#header = new Header(
            report,
            () => dialog.showModal(),
            (run) => this.#selectRun(run),
        );
        document
            .getElementById("summary")
            ?.before(createElement("div", "app", this.#header.element, this.#main, dialog));

        registerShortcuts(shortcuts);
        registerPrintHandlers(report, () => this.#run);
        history.scrollRestoration = "manual";
        addEventListener("popstate", () => this.#restoreEntry());
        document.addEventListener("click", (event) => this.#handleLinkClick(event));

        const { runs, primaryRun } = report.index;
        const route = parseRoute(report.index);
        const opensOnTest = location.hash ? route.test !== undefined : runs[primaryRun].totals.failed > 0;
        this.#browser.element.dataset.pane = history.state?.pane ?? (opensOnTest ? "detail" : "list");
        this.#showRoute(route, "replaceState");
        this.#browser.focusVisiblePane();
    }

    /** @param {MouseEvent} event */
    #handleLinkClick(event) {
        const link = event.target instanceof Element && event.target.closest("a[href^='#']");
        if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey)
            return;
        event.preventDefault();
        this.#navigateToRoute(
            parseRoute(this.#report.index, link.hash),
            link.dataset.pane === "detail" ? "detail" : "list",
        );
    }

    /** @param {number} run */
    #selectRun(run) {
        const { element, selectedRow } = this.#browser;
        const test = this.#route.test ?? (element.isConnected ? selectedRow : undefined);
        this.#navigateToRoute(
            mapRouteToRun(this.#report, { ...this.#route, test }, run),
            element.dataset.pane === "detail" ? "detail" : "list",
        );
    }

    /**
     * Displays `route` in a new history entry, unless that would duplicate the current entry.
     * @param {Route} route
     * @param {Pane} pane
     */
    #navigateToRoute(route, pane) {
        const { element, list } = this.#browser;
        const isSinglePane =
            element.isConnected &&
            element.clientWidth > 0 &&
            [0, element.clientWidth].includes(list.element.offsetWidth);
        const isSameRoute = formatRoute(this.#normalizeRoute(route)) === formatRoute(this.#route);
        const isNewEntry = !isSameRoute || (isSinglePane && pane !== element.dataset.pane);
        if (isNewEntry) {
            this.#saveViewState();
            this.#entryId = Math.random();
        }
        element.dataset.pane = pane;
        this.#showRoute(route, isNewEntry ? "pushState" : "replaceState");
        scrollTo(0, 0);
        this.#main.scrollTop = 0;
        if (isSinglePane && pane === "detail") this.#browser.scrollToFirstMatch();
        this.#recoverFocus();
    }

    #saveViewState() {
        this.#viewStates.set(this.#entryId, {
            content: this.#main.firstElementChild,
            focusedElement: document.activeElement,
            documentOffset: scrollY,
            mainOffset: this.#main.scrollTop,
            listOffset: this.#browser.list.scroller.offset,
        });
    }

    /** Displays the entry that the browser navigated to, by Back, Forward or an edit of the URL. */
    #restoreEntry() {
        this.#saveViewState();
        this.#entryId = history.state?.id ?? Math.random();
        const state = this.#viewStates.get(this.#entryId);
        const route = parseRoute(this.#report.index);
        this.#browser.element.dataset.pane = history.state?.pane ?? (route.test === undefined ? "list" : "detail");
        this.#showRoute(route, "replaceState", state?.content);
        if (state) {
            this.#browser.list.scroller.offset = state.listOffset;
            this.#main.scrollTop = state.mainOffset;
            scrollTo(0, state.documentOffset);
            if (state.focusedElement instanceof HTMLElement) state.focusedElement.focus({ preventScroll: true });
        }
        this.#recoverFocus();
    }

    /** Moves the focus into the current view if the focused element was removed or hidden. */
    #recoverFocus() {
        const focused = document.activeElement;
        if (focused !== document.body && focused?.checkVisibility()) return;
        if (this.#browser.element.isConnected) this.#browser.focusVisiblePane();
        else this.#main.focus({ preventScroll: true });
    }

    /** @param {Route} changes Merged into the route, replacing the current history entry. */
    #updateRoute(changes) {
        this.#showRoute({ ...this.#route, ...changes }, "replaceState");
    }

    /** Switches to the Tests view if the current view has no test list, and returns the test browser. */
    #ensureListVisible() {
        if (!this.#browser.element.isConnected) this.#updateRoute({ view: undefined });
        this.#recoverFocus();
        return this.#browser;
    }

    #startSearch() {
        if (this.#route.view !== undefined) this.#updateRoute({ view: undefined });
        this.#browser.searchBox.focus();
        this.#browser.searchBox.select();
    }

    /**
     * Returns `route` with an explicit run and a fixed key order, so that equal routes format identically.
     * @param {Route} route
     * @returns {Route}
     */
    #normalizeRoute(route) {
        const { view, test, suite, cause, only, query } = route;
        return { view, run: resolveRunIndex(this.#report, route), test, suite, cause, only, query };
    }

    /**
     * @param {Route} route
     * @param {"pushState" | "replaceState"} historyMethod
     * @param {Element | null} [cachedPage] The element that a full-width view previously rendered for `route`.
     */
    #showRoute(route, historyMethod, cachedPage) {
        const report = this.#report;
        this.#showRun(resolveRunIndex(report, route));
        const view = this.#views.find(({ key }) => key === route.view) ?? this.#views[0];
        this.#route = this.#normalizeRoute({ ...route, view: view.key });
        const isDefaultRun = this.#run === resolveRunIndex(report, { test: route.test });
        const url = formatRoute({ ...this.#route, run: isDefaultRun ? undefined : this.#run });
        history[historyMethod]({ id: this.#entryId, pane: this.#browser.element.dataset.pane }, "", url);
        this.#views.forEach((candidate, index) => {
            const tab = this.#header.tabs.children[index];
            tab.setAttribute("href", formatRoute({ ...this.#route, view: candidate.key }));
            tab.setAttribute("aria-current", `${candidate === view}`);
        });
        if (view.page) {
            setChildren(this.#main, cachedPage ?? createElement("div", "page", view.page(report, this.#run)));
            return;
        }
        if (!this.#browser.element.isConnected) setChildren(this.#main, this.#browser.element);
        this.#browser.showRoute(this.#route, report.index.runs[this.#run]);
    }

    /** @param {number} run */
    #showRun(run) {
        if (run === this.#run) return;
        const report = this.#report;
        const { runs, problems } = report.index;
        const { rows, suites } = runs[run];
        // The totals of a single suite equal those in the header.
        const hasSuitesPage = runs.some((each) => each.suites[1] - each.suites[0] > 1 || each.attachments.length > 0);
        this.#run = run;
        this.#views = [
            { count: rows[1] - rows[0] },
            { key: "causes", count: groupRunFailures(report, run).length, page: createCausesPage },
            { key: "flaky", count: findFlakyRows(report, runs[run]).length },
            runs.some(({ baseline }) => baseline !== undefined) && { key: "changes" },
            hasSuitesPage && { key: "suites", count: suites[1] - suites[0], page: createSuitesPage },
            runs.length > 1 && { key: "trend", page: createTrendPage },
            problems.length > 0 && { key: "problems", count: problems.length, page: createProblemsPage },
        ].filter((view) => view !== false);
        const tabs = this.#views.map(({ key, count }) => {
            const countLabel = count !== undefined && createElement("span", "count", formatCount(count));
            return createElement("a", "", translate(key ?? "tests"), " ", countLabel);
        });
        setChildren(this.#header.tabs, ...tabs);
        this.#header.showRun(run);
        // Deferred, so that the selected test renders first.
        setTimeout(() => report.preloadNames(runs[run]), 300);
    }
}

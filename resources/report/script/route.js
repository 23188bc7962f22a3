// The view state is stored in the URL fragment, which enables deep links and history navigation.

/** @import { Report } from "./report.js" */

/**
 * @typedef {object} Route
 * @property {string} [view] Defaults to the Tests view.
 * @property {number} [run]
 * @property {number} [test] A row.
 * @property {number} [suite]
 * @property {number} [cause]
 * @property {string} [only] An outcome filter.
 * @property {string} [query]
 */

/** @typedef {"list" | "detail"} Pane The visible pane in the single-pane mobile layout. */

/** @param {Route} route */
export function formatRoute(route) {
    const parameters = new URLSearchParams();
    for (const [name, value] of Object.entries(route)) {
        if (value !== undefined && value !== "") parameters.set(name, String(value));
    }
    return `#${parameters}`;
}

/**
 * Returns the index of the run that `route` displays.
 * @param {Report} report
 * @param {Route} route
 */
export function resolveRunIndex(report, { run, test }) {
    return run ?? (test === undefined ? report.index.primaryRun : report.getRunIndex(test));
}

/**
 * Returns the equivalent of `route` in `run`. The test, suite and cause are dropped if that run does not have them.
 * @param {Report} report
 * @param {Route} route
 * @param {number} run
 * @returns {Route}
 */
export function mapRouteToRun(report, route, run) {
    const { suites, runs } = report.index;
    const [firstRow, endRow] = runs[run].rows;
    const { test, suite, cause } = route;
    const suiteOffset =
        suite === undefined
            ? -1
            : suites.slice(...runs[run].suites).findIndex(({ label }) => label === suites[suite].label);
    const history = test === undefined ? [] : [test, ...report.getHistory(test, Infinity).reverse()];
    return {
        ...route,
        run,
        test: history.find((row) => row >= firstRow && row < endRow),
        suite: suiteOffset < 0 ? undefined : runs[run].suites[0] + suiteOffset,
        cause: cause !== undefined && report.cause.subarray(firstRow, endRow).includes(cause) ? cause : undefined,
    };
}

/**
 * Parses the URL fragment, ignoring indexes that are out of range for `index`.
 * @param {import("./format.js").Index} index
 * @param {string} hash
 * @returns {Route}
 */
export function parseRoute(index, hash = location.hash) {
    const parameters = new URLSearchParams(hash.slice(1));
    /** @type {(name: string, count: number) => number | undefined} */
    const parseIndex = (name, count) => {
        const text = parameters.get(name) ?? "";
        return /^\d+$/.test(text) && Number(text) < count ? Number(text) : undefined;
    };
    return {
        view: parameters.get("view") ?? undefined,
        run: parseIndex("run", index.runs.length),
        test: parseIndex("test", index.rows),
        suite: parseIndex("suite", index.suites.length),
        cause: parseIndex("cause", index.causes.length),
        only: parameters.get("only") ?? undefined,
        query: parameters.get("query") ?? undefined,
    };
}

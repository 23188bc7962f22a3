import { Flag } from "./format.js";
import { translate } from "./i18n.js";

// Groups and sorts the rows of each list view.

/** @import { Run } from "./format.js" */
/** @import { Report } from "./report.js" */

/**
 * @typedef {object} Group
 * @property {string} key A stable identifier, which preserves the collapsed state across searches.
 * @property {string} title
 * @property {number[] | Int32Array} rows
 * @property {number} [cause]
 * @property {Group[]} [subgroups] The symptoms of a cause that has several. They partition its rows.
 * @property {string} [evidence] In a subgroup: why it belongs to its cause.
 */

/**
 * The symptoms among the rows of a cause, the most informative first; none unless there are several.
 * @param {Report} report
 * @param {{rows: number[], cause: number}} group
 * @returns {Group[]}
 */
function findSymptomGroups(report, { rows, cause }) {
    const { symptoms } = report.index.causes[cause];
    if (!symptoms) return [];
    const listed = new Set(rows);
    const groups = symptoms
        .map(({ title, evidence, rows: members }, index) => ({
            key: `symptom ${cause} ${index}`,
            title,
            evidence,
            rows: members.filter((row) => listed.has(row)),
        }))
        .filter((group) => group.rows.length > 0);
    return groups.length > 1 ? groups : [];
}

/**
 * Groups `failedRows` by cause, sorted by descending size.
 * @param {Report} report
 * @param {Iterable<number>} failedRows
 */
export function groupByCause(report, failedRows) {
    /** @type {Map<number, number[]>} */
    const byCause = new Map();
    for (const row of failedRows) {
        const cause = report.cause[row];
        if (!byCause.get(cause)?.push(row)) byCause.set(cause, [row]);
    }
    return [...byCause]
        .map(([cause, rows]) => ({ key: `cause ${cause}`, title: report.index.causes[cause].title, rows, cause }))
        .map((group) => ({ ...group, subgroups: findSymptomGroups(report, group) }))
        .sort((left, right) => right.rows.length - left.rows.length || left.cause - right.cause);
}

/**
 * @param {Run} run
 * @param {(row: number) => boolean} predicate
 */
export function filterRows(run, predicate) {
    const rows = [];
    for (let row = run.rows[0]; row < run.rows[1]; ++row) {
        if (predicate(row)) rows.push(row);
    }
    return rows;
}

/**
 * Returns one of `rows` per flaky test, by descending score. A test that ran several times or on several variants is
 * represented by its last failure, if any.
 * @param {Report} report
 * @param {number[]} rows
 */
function selectFlakyRows(report, rows) {
    /** @type {Map<number, number>} */
    const rowByTest = new Map();
    for (const row of rows) {
        const test = report.flaky[row];
        if (!rowByTest.has(test) || report.cause[row] >= 0) rowByTest.set(test, row);
    }
    return [...rowByTest.values()].sort((left, right) => report.flaky[left] - report.flaky[right]);
}

/**
 * Returns one row of `run` per flaky test.
 * @param {Report} report
 * @param {Run} run
 */
export function findFlakyRows(report, run) {
    if (report.index.flaky.length === 0) return [];
    return selectFlakyRows(
        report,
        filterRows(run, (row) => report.flaky[row] >= 0),
    );
}

/**
 * Partitions the rows of `run` that match `search` and `scope` by outcome filter.
 * @param {Report} report
 * @param {Run} run
 * @param {import("./search.js").Search} search
 * @param {{suite?: number, cause?: number}} scope
 */
export function partitionByOutcome(report, run, search, scope) {
    const [first, last] = run.rows;
    const { outcome, flags, suite, cause } = report;
    // Use local variables: a function call per row doubles the time for a million rows.
    const { found, expectedMask } = search.progress;
    const { suite: onlySuite = -1, cause: onlyCause = -1 } = scope;
    const passes = report.index.outcomes.map((each) => each.bucket === "passed");
    const passed = new Int32Array(run.totals.passed);
    let passedCount = 0;
    /** @type {Record<"failed" | "new" | "flaky" | "skipped", number[]>} */
    const rows = { failed: [], new: [], flaky: [], skipped: [] };
    for (let row = first; row < last; ++row) {
        if (found[row - first] !== expectedMask) continue;
        if ((onlySuite >= 0 && suite[row] !== onlySuite) || (onlyCause >= 0 && cause[row] !== onlyCause)) continue;
        if (passes[outcome[row]]) passed[passedCount++] = row;
        else (cause[row] >= 0 ? rows.failed : rows.skipped).push(row);
        if (flags[row] & Flag.newFailure) rows.new.push(row);
        if (flags[row] & Flag.flaky) rows.flaky.push(row);
    }
    return { ...rows, flaky: selectFlakyRows(report, rows.flaky), passed: passed.subarray(0, passedCount) };
}

/**
 * Returns the groups for the outcome filter `only`: failures by cause, then skipped and passed tests.
 * @param {Report} report
 * @param {ReturnType<typeof partitionByOutcome>} partition
 * @param {string | undefined} only
 * @returns {Group[]}
 */
export function groupTests(report, partition, only) {
    /** @param {"flaky" | "skipped" | "passed"} key */
    const createGroup = (key) => ({ key, title: translate(key), rows: partition[key] });
    if (only === "failed" || only === "new") return groupByCause(report, partition[only]);
    if (only === "flaky" || only === "skipped" || only === "passed") return [createGroup(only)];
    return [...groupByCause(report, partition.failed), createGroup("skipped"), createGroup("passed")];
}

/**
 * Returns the changes of `run` relative to its baseline, by category.
 * @param {Report} report
 * @param {Run} run
 * @returns {Group[]}
 */
export function groupChanges(report, run) {
    const categories = report.index.changes.filter((category) => !category.isSubset);
    const changeMask = categories.reduce((mask, { flag }) => mask | flag, 0);
    const changedRows = filterRows(run, (row) => (report.flags[row] & changeMask) !== 0);
    return categories.map(({ key, title, flag }) => ({
        key,
        title,
        rows: key === "removed" ? run.removedRows : changedRows.filter((row) => report.flags[row] & flag),
    }));
}

import { createElement, createIcon } from "./dom.js";
import {
    createBadge,
    createBadges,
    createHistorySparkline,
    createOutcomeIcon,
    createSuiteLabel,
} from "./indicators.js";
import { Flag } from "./format.js";
import { VirtualScroller } from "./virtualscroller.js";
import { formatCount, formatDuration, joinLabels, translate, truncateText } from "./i18n.js";

/** @import { Group } from "./groups.js" */

/** A virtualized list of tests in collapsible groups. */
export class TestList {
    element = createElement("div", { class: "list", role: "tree", tabindex: 0, "aria-label": translate("tests") });
    scroller = new VirtualScroller(this.element, 42, (index) => this.#renderEntry(index));
    #report;
    #onSelect;
    /** @type {Group[]} */
    #groups = [];
    /** @type {Set<string>} */
    #collapsedKeys = new Set();
    /** Each entry is a row, or for a heading the bitwise complement of the group index. */
    #entries = new Int32Array();
    #cursor = -1;
    #isLoadingNames = false;
    /** If true, the flakiness evidence is displayed below each name. */
    showsEvidence = false;

    /**
     * @param {import("./report.js").Report} report
     * @param {(row: number, activated: boolean) => void} onSelect `activated` is true for a click or Enter.
     */
    constructor(report, onSelect) {
        this.#report = report;
        this.#onSelect = onSelect;
        this.element.addEventListener("keydown", (event) => this.#handleKey(event));
    }

    /** @param {Group[]} groups */
    setGroups(groups) {
        this.#groups = groups
            .filter((group) => group.rows.length > 0)
            .flatMap((group) => [group, ...(group.subgroups ?? [])]);
        this.#cursor = -1;
        this.#updateLayout();
    }

    /** @param {number | undefined} row Returns true if a group contains it, even a collapsed one. */
    containsRow(row) {
        return row !== undefined && this.#groups.some((group) => group.rows.includes(row));
    }

    /** The first visible row; undefined if all groups are collapsed. */
    get firstRow() {
        return this.#entries.find((entry) => entry >= 0);
    }

    /**
     * Moves the cursor to `row`, if it is listed, without calling onSelect.
     * @param {number | undefined} row
     * @param {boolean} reveal
     */
    setCurrentRow(row, reveal) {
        if (row === undefined || this.#entries[this.#cursor] !== row) this.#cursor = this.#entries.indexOf(row ?? NaN);
        if (this.#cursor < 0) this.element.removeAttribute("aria-activedescendant");
        if (reveal) this.scroller.revealRow(Math.max(0, this.#cursor));
        this.scroller.repaintRows();
    }

    /** @param {number} steps Counts tests and collapsed headings; clamped to the list bounds. */
    moveCursor(steps) {
        const direction = Math.sign(steps);
        let index = Math.max(0, Math.min(this.#cursor + steps, this.#entries.length - 1));
        const isExpandedHeading = () => this.#entries[index] < 0 && this.#isExpanded(~this.#entries[index]);
        while (direction < 0 && index > 0 && isExpandedHeading()) --index;
        while (isExpandedHeading()) ++index;
        this.#moveCursorTo(index, false);
    }

    /**
     * Selects the adjacent failure in `direction`, with wraparound. Returns false if no failure is listed.
     * @param {1 | -1} direction
     */
    moveToFailure(direction) {
        const count = this.#entries.length;
        for (let step = 1; step <= count; ++step) {
            const index = (Math.max(0, this.#cursor) + step * direction + count) % count;
            if (this.#entries[index] >= 0 && this.#report.cause[this.#entries[index]] >= 0) {
                this.#moveCursorTo(index, false);
                return true;
            }
        }
        return false;
    }

    /** @param {number} group */
    #isExpanded(group) {
        return !this.#collapsedKeys.has(this.#groups[group].key);
    }

    #updateLayout() {
        /** @type {Array<{index: number, rows: Group["rows"]}>} */
        const visible = [];
        for (let index = 0; index < this.#groups.length; ++index) {
            const { rows, subgroups = [] } = this.#groups[index];
            const isExpanded = this.#isExpanded(index);
            visible.push({ index, rows: isExpanded && subgroups.length === 0 ? rows : [] });
            if (!isExpanded) index += subgroups.length;
        }
        this.#entries = new Int32Array(visible.reduce((count, { rows }) => count + rows.length + 1, 0));
        let offset = 0;
        for (const { index, rows } of visible) {
            this.#entries[offset] = ~index;
            this.#entries.set(rows, offset + 1);
            offset += rows.length + 1;
        }
        this.scroller.setRowCount(this.#entries.length);
    }

    /**
     * @param {number} index
     * @param {boolean} activated
     */
    #moveCursorTo(index, activated) {
        const entry = this.#entries[index];
        if (entry === undefined) return;
        this.#cursor = index;
        if (entry < 0 && activated) {
            const key = this.#groups[~entry].key;
            if (!this.#collapsedKeys.delete(key)) this.#collapsedKeys.add(key);
            this.#updateLayout();
        }
        this.scroller.revealRow(index);
        this.scroller.repaintRows();
        if (entry >= 0) this.#onSelect(entry, activated);
    }

    /** @param {boolean} expanded */
    #setCurrentGroupExpanded(expanded) {
        let heading = this.#cursor;
        while (this.#entries[heading] >= 0) --heading;
        if (heading >= 0 && this.#isExpanded(~this.#entries[heading]) !== expanded) this.#moveCursorTo(heading, true);
    }

    /** @param {KeyboardEvent} event */
    #handleKey(event) {
        /** @type {Record<string, (() => void) | undefined>} */
        const actions = {
            ArrowDown: () => this.moveCursor(1),
            ArrowUp: () => this.moveCursor(-1),
            PageDown: () => this.moveCursor(this.scroller.rowsPerPage),
            PageUp: () => this.moveCursor(-this.scroller.rowsPerPage),
            End: () => this.moveCursor(Infinity),
            Home: () => this.moveCursor(-Infinity),
            ArrowLeft: () => this.#setCurrentGroupExpanded(false),
            ArrowRight: () => this.#setCurrentGroupExpanded(true),
            Enter: () => this.#moveCursorTo(this.#cursor, true),
        };
        const action = actions[event.key];
        if (!action || event.altKey || event.metaKey) return;
        event.preventDefault();
        action();
    }

    /** @param {number} index */
    #renderEntry(index) {
        const entry = this.#entries[index];
        const element = entry < 0 ? this.#renderHeading(~entry) : this.#renderTest(entry);
        element.id = `entry-${index}`;
        element.setAttribute("role", "treeitem");
        element.setAttribute("aria-level", entry < 0 && this.#groups[~entry].evidence === undefined ? "1" : "2");
        element.setAttribute("aria-selected", String(index === this.#cursor));
        element.addEventListener("click", () => this.#moveCursorTo(index, true));
        if (index === this.#cursor) this.element.setAttribute("aria-activedescendant", element.id);
        return element;
    }

    /** @param {number} index */
    #renderHeading(index) {
        const { title, rows, cause, evidence } = this.#groups[index];
        const isCause = cause !== undefined;
        return createElement(
            "div",
            {
                class: evidence === undefined ? "heading" : "heading symptom",
                "aria-expanded": this.#isExpanded(index),
                title: joinLabels([title, evidence]),
            },
            createIcon("right", "disclosure-icon"),
            evidence === undefined
                ? createElement("span", "title", title)
                : createElement(
                      "span",
                      "names",
                      createElement("span", "", title),
                      createElement("span", "location", evidence),
                  ),
            isCause && (this.#report.flags[rows[0]] & Flag.newCause) !== 0 && createBadge("failed", translate("new")),
            createElement("span", isCause ? "count failed" : "count", formatCount(rows.length)),
        );
    }

    /** @param {number} row */
    #renderTest(row) {
        const report = this.#report;
        const test = report.getTest(row);
        if (!test) {
            this.#repaintAfterLoadingNames(row);
            return createElement("div", "test", createOutcomeIcon(report.getOutcome(row)));
        }
        const suite = report.getSuite(row);
        // Strip the package prefix, so that the suite name is not truncated.
        const shortClassName = /^[\w.$]+\.([A-Z][\w$]*)$/.exec(truncateText(test.className))?.[1] ?? test.className;
        const { suites } = report.index.runs[report.getRunIndex(row)];
        const isSuiteRedundant =
            [test.className, shortClassName].includes(suite.name) ||
            (suites[1] - suites[0] === 1 && test.className !== "");
        const suiteName = !isSuiteRedundant && suite.name;
        const labels = this.showsEvidence
            ? [report.getFlakyTest(row)?.evidence, truncateText(shortClassName)]
            : [truncateText(shortClassName), suiteName];
        const location = createSuiteLabel(suite, joinLabels(labels));
        return createElement(
            "div",
            { class: "test", title: truncateText(test.name) },
            createOutcomeIcon(report.getOutcome(row)),
            createElement(
                "span",
                "names",
                createElement("span", "name", truncateText(test.name)),
                createElement("span", { class: "location", title: suite.description }, ...location),
            ),
            ...(this.showsEvidence ? [] : createBadges(report, row)),
            report.index.runs.length > 1 && createHistorySparkline(report, row),
            createElement("span", "duration", formatDuration(test.durationMs)),
        );
    }

    /** @param {number} row */
    async #repaintAfterLoadingNames(row) {
        if (this.#isLoadingNames) return;
        this.#isLoadingNames = true;
        await this.#report.loadNames(row);
        this.#isLoadingNames = false;
        this.scroller.repaintRows();
    }
}

import { readBlock, yieldToEventLoop } from "./blocks.js";
import { decodeColumn } from "./format.js";
import { foldCase } from "./query.js";

/** @import { Detail, DetailsBlock, Index, NamesBlock } from "./format.js" */

/** The names, classes and durations of a range of rows. */
export class Names {
    /** @param {NamesBlock} block */
    constructor(block) {
        this.names = block.names;
        this.classes = block.classes;
        this.foldedNames = block.names.map(foldCase);
        this.foldedClasses = block.classes.map(foldCase);
        this.durationMs = new Float32Array(block.durationMs);
        this.name = decodeColumn(block.name, new Int32Array(block.durationMs.length));
        this.class = decodeColumn(block.class, new Int32Array(block.durationMs.length));
    }
}

/** Provides access to the report data by row index. */
export class Report {
    /** @type {Array<Promise<Names>>} */
    #pendingNames = [];
    /** @type {Array<Names | undefined>} */
    #names = [];
    /** @type {{previous: Int32Array, next: Int32Array} | undefined} */
    #seriesLinks;

    /** @param {Index} index */
    constructor(index) {
        this.index = index;
        this.outcome = decodeColumn(index.columns.outcome, new Uint8Array(index.rows));
        this.flags = decodeColumn(index.columns.flags, new Uint16Array(index.rows));
        this.suite = decodeColumn(index.columns.suite, new Int32Array(index.rows));
        /** Negative for a row that did not fail. */
        this.cause = decodeColumn(index.columns.cause, new Int32Array(index.rows));
        /** An index into Index.flaky; negative for a test that is not flaky. */
        this.flaky = decodeColumn(index.columns.flaky, new Int32Array(index.rows));
    }

    /** @param {number} row */
    getOutcome(row) {
        return this.index.outcomes[this.outcome[row]];
    }

    /** @param {number} row */
    getSuite(row) {
        return this.index.suites[this.suite[row]];
    }

    /** @param {number} row */
    getRunIndex(row) {
        return this.index.runs.findIndex((run) => row < run.rows[1]);
    }

    /** @param {number} row */
    getFlakyTest(row) {
        return this.flaky[row] < 0 ? undefined : this.index.flaky[this.flaky[row]];
    }

    /** @param {number} row Any row of the block. */
    loadNames(row) {
        const block = Math.floor(row / this.index.rowsPerNames);
        this.#pendingNames[block] ??= readBlock(`names-${block}`).then(
            (data) => (this.#names[block] = new Names(data)),
        );
        return this.#pendingNames[block];
    }

    /**
     * Decompresses the names blocks of `run`, yielding to the event loop between blocks.
     * @param {import("./format.js").Run} run
     */
    async preloadNames(run) {
        const step = this.index.rowsPerNames;
        for (let row = run.rows[0] - (run.rows[0] % step); row < run.rows[1]; row += step) {
            await yieldToEventLoop();
            await this.loadNames(row);
        }
    }

    /** @param {number} row Returns undefined until loadNames(row) has resolved. */
    getTest(row) {
        const names = this.#names[Math.floor(row / this.index.rowsPerNames)];
        const offset = row % this.index.rowsPerNames;
        return (
            names && {
                name: names.names[names.name[offset]] || names.classes[names.class[offset]],
                className: names.classes[names.class[offset]],
                durationMs: names.durationMs[offset],
            }
        );
    }

    /**
     * @param {number} row Any row of the block.
     * @returns {Promise<DetailsBlock>}
     */
    loadDetails(row) {
        return readBlock(`details-${Math.floor(row / this.index.rowsPerDetails)}`);
    }

    /** @param {number} row */
    async loadDetail(row) {
        const block = await this.loadDetails(row);
        const size = this.index.rowsPerDetails;
        /** @param {import("./format.js").EncodedColumn} column */
        const decodeValue = (column) => decodeColumn(column, new Float64Array(size))[row % size];
        /** @type {Detail} */
        const detail = block.details.find((candidate) => candidate.row === row) ?? { row };
        const started = decodeValue(block.started);
        return {
            detail,
            source: block.sources[decodeValue(block.source)],
            started: started
                ? new Date(started).toJSON()?.slice(0, decodeValue(block.zoned) ? undefined : -1)
                : undefined,
        };
    }

    /**
     * Returns up to `limit` rows of the same test and variant, including `row`, in chronological order.
     * @param {number} row
     * @param {number} limit
     */
    getHistory(row, limit) {
        const { previous, next } = (this.#seriesLinks ??= this.#linkSeries());
        const rows = [row];
        for (let later = next[row]; later >= 0 && rows.length < limit; later = next[later]) rows.push(later);
        for (let older = previous[row]; older >= 0 && rows.length < limit; older = previous[older]) rows.push(older);
        return rows.sort((left, right) => left - right);
    }

    #linkSeries() {
        const series = decodeColumn(this.index.columns.series, new Int32Array(this.index.rows));
        const latest = new Int32Array(series.reduce((max, id) => Math.max(max, id), 0) + 1).fill(-1);
        const previous = new Int32Array(series.length);
        const next = new Int32Array(series.length).fill(-1);
        for (let row = 0; row < series.length; ++row) {
            previous[row] = latest[series[row]];
            if (previous[row] >= 0) next[previous[row]] = row;
            latest[series[row]] = row;
        }
        return { previous, next };
    }
}

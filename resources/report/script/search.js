import { readSegments, toPlainText, yieldToEventLoop } from "./blocks.js";
import { decodeColumn, Flag } from "./format.js";
import { foldCase, parseQuery } from "./query.js";

/** @import { Detail, DetailsBlock, Failure, Index, LongText, Run } from "./format.js" */
/** @import { Names, Report } from "./report.js" */

/**
 * Returns the values of the `is` field. Each matches the rows that have one of `flags` or one of `outcomes`, which is a
 * bit mask of outcome indexes.
 * @param {Index} index
 */
function getConditions({ outcomes, changes }) {
    /** @type {Map<string, {flags?: number, outcomes?: number}>} */
    const conditions = new Map();
    outcomes.forEach(({ key, bucket }, outcome) => {
        for (const name of [bucket, key]) {
            conditions.set(name, { outcomes: (conditions.get(name)?.outcomes ?? 0) | (1 << outcome) });
        }
    });
    conditions.set("new", { flags: Flag.newFailure });
    conditions.set("preexisting", { flags: Flag.preexisting });
    conditions.set("intermittent", { flags: Flag.intermittent });
    conditions.set("flaky", { flags: Flag.flaky });
    conditions.set("retried", { flags: Flag.retried });
    for (const { key, flag } of changes) {
        if (["fixed", "still_failing", "added", "slower"].includes(key))
            conditions.set(key.replace("_", "-"), { flags: flag });
    }
    return conditions;
}

/** Finds the tests of a run that match all query terms: first in names, then in messages, traces and logs. */
export class Search {
    #report;
    #run;
    #conditions;
    /** For each row of the run, a bit mask of the terms whose value was found. */
    #found;
    /** The value in `#found` of a matching row: the bits of all terms that are not negated. */
    #expectedMask;
    /** @type {Map<string, number>} Caches the mask of each shared block, which many tests can reference. */
    #maskByBlock = new Map();

    /**
     * @param {Report} report
     * @param {Run} run
     * @param {string} query
     */
    constructor(report, run, query) {
        this.#report = report;
        this.#run = run;
        this.#conditions = getConditions(report.index);
        const { terms, error } = parseQuery(query, [...this.#conditions.keys()]);
        this.terms = terms;
        this.error = error;
        this.#expectedMask = terms.reduce((mask, term, bit) => mask | (Number(!term.isNegated) << bit), 0);
        this.#found = new Int32Array(run.rows[1] - run.rows[0]);
    }

    /** A row matches if its mask in `found`, indexed from the run's first row, equals `expectedMask`. */
    get progress() {
        return { found: this.#found, expectedMask: this.#expectedMask };
    }

    /** True if searchDetails() can change the result. */
    get needsDetails() {
        return this.#getFieldMask("", "owner", "tag", "log") !== 0;
    }

    /** Evaluates the terms that depend only on the index and the names blocks. */
    async searchNames() {
        const [first, last] = this.#run.rows;
        const step = this.#report.index.rowsPerNames;
        this.#searchIndex();
        if (this.#getFieldMask("", "name", "class") === 0) return;
        for (let start = first - (first % step); start < last; start += step) {
            this.#searchNamesBlock(await this.#report.loadNames(start), start);
        }
    }

    /**
     * @param {() => boolean} isCurrent The search is canceled when this returns false.
     * @param {() => void} onProgress Called, with throttling, when the result may have changed.
     */
    async searchDetails(isCurrent, onProgress) {
        const [first, last] = this.#run.rows;
        const step = this.#report.index.rowsPerDetails;
        let lastReportTime = 0;
        let hasChanged = false;
        for (let start = first - (first % step); start < last && isCurrent(); start += step) {
            if (await this.#searchDetailsBlock(await this.#report.loadDetails(start), start)) hasChanged = true;
            if (hasChanged && isCurrent() && performance.now() - lastReportTime > 300) {
                onProgress();
                hasChanged = false;
                lastReportTime = performance.now();
            }
            await yieldToEventLoop();
        }
    }

    /** @param {...string} fields Returns the bits of the terms that have one of these fields. */
    #getFieldMask(...fields) {
        return this.terms.reduce((mask, term, bit) => mask | (Number(fields.includes(term.field)) << bit), 0);
    }

    /**
     * Returns, for each of `texts`, the bits of the terms of `fields` whose value it contains.
     * @param {string[]} texts Case-folded.
     * @param {...string} fields
     */
    #computeMasks(texts, ...fields) {
        const masks = new Int32Array(texts.length);
        this.terms.forEach(({ field, value }, bit) => {
            if (!fields.includes(field)) return;
            for (let index = 0; index < texts.length; ++index) {
                if (texts[index].includes(value)) masks[index] |= 1 << bit;
            }
        });
        return masks;
    }

    /**
     * Returns the bits of the terms of `field` whose value equals one of `texts`.
     * @param {string[]} texts
     * @param {string} field
     */
    #computeExactMask(texts, field) {
        const folded = texts.map(foldCase);
        return this.terms.reduce(
            (mask, term, bit) => mask | (Number(term.field === field && folded.includes(term.value)) << bit),
            0,
        );
    }

    #searchIndex() {
        const { index, suite, cause, outcome, flags } = this.#report;
        const [first, last] = this.#run.rows;
        const found = this.#found;
        const suiteMasks = this.#computeMasks(
            index.suites.map(({ label }) => foldCase(label)),
            "",
            "suite",
        );
        const variantMasks = this.#computeMasks(
            index.suites.map(({ variant }) => foldCase(variant)),
            "variant",
        );
        const causeMasks = this.#computeMasks(
            index.causes.map(({ title }) => foldCase(title)),
            "cause",
        );
        index.causes.forEach(
            ({ key }, causeIndex) => (causeMasks[causeIndex] |= this.#computeExactMask([key], "cause")),
        );
        if ([suiteMasks, variantMasks, causeMasks].some((masks) => masks.some(Boolean))) {
            for (let row = first; row < last; ++row) {
                found[row - first] =
                    suiteMasks[suite[row]] | variantMasks[suite[row]] | (cause[row] < 0 ? 0 : causeMasks[cause[row]]);
            }
        }
        this.terms.forEach(({ field, value }, bit) => {
            if (field !== "is") return;
            const conditions = value.split(",").map((name) => this.#conditions.get(name));
            const flagMask = conditions.reduce((mask, condition) => mask | (condition?.flags ?? 0), 0);
            const outcomeMask = conditions.reduce((mask, condition) => mask | (condition?.outcomes ?? 0), 0);
            for (let row = first; row < last; ++row) {
                if (flags[row] & flagMask || (1 << outcome[row]) & outcomeMask) found[row - first] |= 1 << bit;
            }
        });
    }

    /**
     * @param {Names} names
     * @param {number} start The block's first row.
     */
    #searchNamesBlock(names, start) {
        const nameMasks = this.#computeMasks(names.foldedNames, "", "name");
        const classMasks = this.#computeMasks(names.foldedClasses, "", "class");
        // A qualified name such as "Class.name" spans both columns.
        const classSuffixMasks = new Int32Array(classMasks.length);
        const namePrefixMasks = new Int32Array(nameMasks.length);
        this.terms.forEach(({ field, value }, bit) => {
            const [, left, right] = /^([^([]+)(?:\.|::|#)(.*)$/.exec(value) ?? [];
            if (field !== "" || !left) return;
            names.foldedClasses.forEach(
                (text, index) => (classSuffixMasks[index] |= Number(text.endsWith(left)) << bit),
            );
            if (!classSuffixMasks.some(Boolean)) return;
            names.foldedNames.forEach(
                (text, index) => (namePrefixMasks[index] |= Number(text.startsWith(right)) << bit),
            );
        });

        const [first, last] = this.#run.rows;
        const [found, nameColumn, classColumn] = [this.#found, names.name, names.class];
        for (let row = Math.max(first, start), end = Math.min(last, start + nameColumn.length); row < end; ++row) {
            const nameIndex = nameColumn[row - start];
            const classIndex = classColumn[row - start];
            found[row - first] |=
                nameMasks[nameIndex] |
                classMasks[classIndex] |
                (classSuffixMasks[classIndex] & namePrefixMasks[nameIndex]);
        }
    }

    /**
     * Returns true if the mask of any row changed.
     * @param {DetailsBlock} block
     * @param {number} start The block's first row.
     */
    async #searchDetailsBlock(block, start) {
        const [first, last] = this.#run.rows;
        const size = this.#report.index.rowsPerDetails;
        const masks = new Int32Array(size);
        const sourceMasks = new Int32Array(block.sources.length);
        for (const [index, { stdout, stderr }] of block.sources.entries()) {
            if (stdout ?? stderr) sourceMasks[index] = await this.#computeTextMask([stdout, stderr]);
        }
        if (sourceMasks.some(Boolean)) {
            decodeColumn(block.source, masks).forEach((source, offset) => (masks[offset] = sourceMasks[source]));
        }
        for (const detail of block.details) {
            if (detail.row < first || detail.row >= last) continue;
            // The suite log applies only to a test without its own log, as in the detail pane.
            const suiteLogMask = (detail.stdout ?? detail.stderr) ? 0 : masks[detail.row - start];
            masks[detail.row - start] = suiteLogMask | (await this.#computeDetailMask(detail));
        }
        let hasChanged = false;
        for (let row = Math.max(first, start), end = Math.min(last, start + size); row < end; ++row) {
            hasChanged ||= (masks[row - start] & ~this.#found[row - first]) !== 0;
            this.#found[row - first] |= masks[row - start];
        }
        return hasChanged;
    }

    /** @param {Detail} detail */
    async #computeDetailMask(detail) {
        /** @type {Failure[]} */
        const attempts = [detail, ...(detail.attempts ?? [])];
        const logMask = await this.#computeTextMask(attempts.flatMap(({ stdout, stderr }) => [stdout, stderr]));
        const otherTextMask = await this.#computeTextMask([
            ...attempts.flatMap(({ type, message, rawTrace }) => [type, message, rawTrace]),
            ...(detail.steps ?? []).flatMap(({ name, message }) => [name, message]),
            ...(detail.properties ?? []).map(({ value }) => value),
            ...(detail.attachments ?? []).map(({ text }) => text),
        ]);
        return (
            logMask |
            (otherTextMask & this.#getFieldMask("")) |
            (detail.owner ? this.#computeMasks([foldCase(detail.owner)], "owner")[0] : 0) |
            (detail.tags ? this.#computeExactMask(detail.tags, "tag") : 0)
        );
    }

    /**
     * Returns the bits of the plain and `log` terms that occur in any of `texts`.
     * @param {Array<string | LongText | undefined>} texts
     */
    async #computeTextMask(texts) {
        if (this.#getFieldMask("", "log") === 0) return 0;
        /** @param {string} text */
        const computeMask = (text) => this.#computeMasks([foldCase(text)], "", "log")[0];
        let inlineText = "";
        let mask = 0;
        for (const text of texts) {
            if (typeof text === "string") inlineText += `${text}\n`;
            else if (Array.isArray(text)) inlineText += `${toPlainText(text)}\n`;
            else if (text) {
                const blockMask =
                    this.#maskByBlock.get(text.block) ?? computeMask(toPlainText(await readSegments(text)));
                this.#maskByBlock.set(text.block, blockMask);
                mask |= blockMask;
            }
        }
        return mask | computeMask(inlineText);
    }
}

// Type definitions of the blocks that model/export/html writes. A row is the index of a test result in the report.

/**
 * A delta-encoded integer column with initial value 0. A pair is a run: [delta, repeat count].
 * @typedef {Array<number | [number, number]>} EncodedColumn
 */

/** @typedef {{passed: number, failed: number, skipped: number}} Totals */
/** @typedef {"failed" | "incomplete" | "empty" | "passed"} Status */

/**
 * The block "index": the data required to count and sort the tests.
 * @typedef {object} Index
 * @property {Record<string, string>} strings Translated strings with the placeholders %1 and %2.
 * @property {Record<string, Record<string, string>>} plurals Translated plural forms, keyed by sample count.
 * @property {Array<{key: string, label: string, bucket: keyof Totals}>} outcomes
 * @property {number} rows
 * @property {number} rowsPerNames The number of rows in a "names-N" block.
 * @property {number} rowsPerDetails The number of rows in a "details-N" block.
 * @property {string} filter The export filter; empty if the report is unfiltered.
 * @property {Run[]} runs Oldest first.
 * @property {number} primaryRun The index of the initially selected run.
 * @property {string} notRunAgain For the primary run, such as "3 not run again"; empty for zero.
 * @property {string} [preexisting] For the primary run, such as "6 also failing on main".
 * @property {string} slowdown Describes a broad slowdown of the primary run; empty if there is none.
 * @property {Array<{key: string, title: string, flag: number, isSubset: boolean}>} changes In display order.
 * @property {Suite[]} suites
 * @property {Cause[]} causes
 * @property {Flaky[]} flaky Highest score first.
 * @property {string[]} problems
 * @property {string} coverage The coverage summary of the primary run; empty if there is none.
 * @property {Record<"outcome" | "flags" | "suite" | "cause" | "flaky" | "series", EncodedColumn>} columns
 */

/**
 * @typedef {object} Run
 * @property {string} title
 * @property {string} verdict Such as "3 failed of 120".
 * @property {Status} status
 * @property {string[]} verdictNotes Lines that qualify the verdict, such as why the run is incomplete.
 * @property {number} problemCount
 * @property {string[]} labels Branch, commit, platform and configuration.
 * @property {string} [started] ISO 8601.
 * @property {number} durationMs Negative when unknown, like every duration.
 * @property {Totals} totals
 * @property {string} [baseline] The title of the run that this run is compared with.
 * @property {number} removedCount The number of tests removed since the baseline, including those without a row.
 * @property {number[]} removedRows The baseline rows of the removed tests.
 * @property {[number, number]} rows A half-open range.
 * @property {[number, number]} suites
 * @property {Attachment[]} attachments
 */

/**
 * @typedef {object} Suite
 * @property {string} name
 * @property {string} label `name`, followed by the qualifiers that distinguish suites with the same name.
 * @property {string} variant
 * @property {string} description
 * @property {Status} status
 * @property {Totals} totals
 * @property {number} durationMs
 */

/**
 * @typedef {object} Cause
 * @property {string} title
 * @property {string} firstRun
 * @property {string} key
 * @property {string} [variation]
 * @property {Symptom[]} [symptoms]
 * @property {string} [attribution] Lines that name the suspect commits and the owners.
 */
/** @typedef {{title: string, evidence: string, rows: number[]}} Symptom */
/** @typedef {{evidence: string, failureRate: number, lostMs: number}} Flaky */

/**
 * A "names-N" block: the columns used by the test list and the name search.
 * @typedef {object} NamesBlock
 * @property {string[]} names Distinct names; the `name` column contains indexes into this array.
 * @property {string[]} classes
 * @property {EncodedColumn} name
 * @property {EncodedColumn} class
 * @property {number[]} durationMs
 */

/**
 * A block "details-N".
 * @typedef {object} DetailsBlock
 * @property {Detail[]} details Omits rows without details.
 * @property {Source[]} sources
 * @property {EncodedColumn} source
 * @property {EncodedColumn} started Milliseconds since 1970; 0 when unknown.
 * @property {EncodedColumn} zoned 1 if `started` is in UTC, 0 if it is a local time without a time zone.
 */

/** @typedef {{stdout?: LongText, stderr?: LongText}} Logs */
/** @typedef {Logs & {path: string, machine?: string}} Source A suite in one result file. */

/**
 * Fields common to a test and its earlier attempts.
 * @typedef {object} FailureDiagnosis
 * @property {string} [type]
 * @property {LongText} [message]
 * @property {string} [headline] A one-line summary, for an attempt or a test without a message.
 * @property {Diff} [diff]
 * @property {Section[]} [trace] The root cause first.
 * @property {LongText} [rawTrace] The stack trace as printed.
 */

/** @typedef {FailureDiagnosis & Logs} Failure */

/**
 * @typedef {object} TestMetadata
 * @property {number} row
 * @property {string} [since] The title of the first run of the current failure streak.
 * @property {Array<Failure & {outcome: number, durationMs: number}>} [attempts]
 * @property {string} [sourceLink] An HTTP or HTTPS URL.
 * @property {Array<{title: string, text: string}>} [logExcerpts] The log lines that explain the failure.
 * @property {string} [owner]
 * @property {string[]} [tags]
 * @property {Step[]} [steps]
 * @property {Attachment[]} [attachments]
 * @property {Array<{name: string, value: string}>} [properties]
 */

/** @typedef {Failure & TestMetadata} Detail */
/** @typedef {{name: string, message?: LongText, outcome: number, depth: number, durationMs: number}} Step */

/** @typedef {{expected: string[], actual: string[]}} Diff Odd indexes contain the differing substrings. */
/** @typedef {{heading?: string, parts: TracePart[]}} Section One exception, with its innermost frame first. */

/**
 * A frame, a line of other text, or a collapsed or omitted range of them.
 * @typedef {object} TracePart
 * @property {string} text The text as printed.
 * @property {string} [location] With `function`, the short form of a frame.
 * @property {string} [function]
 * @property {"origin" | "library"} [role]
 * @property {string} [failingLine] The frame's line of code.
 * @property {string[]} [source] The code and variables that the trace prints for the frame.
 * @property {number} [failingIndex] The index of the frame's line in `source`.
 * @property {number} [libraryFrames] The number of collapsed library frames in `text`.
 * @property {number} [collapsedLines] The number of collapsed lines in `text`.
 * @property {number} [omittedLines] The number of lines after `text` that only `rawTrace` contains.
 */

/** @typedef {{fileName: string, note?: string, text?: LongText, image?: {block: string, type: string}}} AttachmentContent */

/**
 * @typedef {object} AttachmentTraits
 * @property {string} name
 * @property {AttachmentContent} [expected] With `difference`, the other images of a screenshot comparison.
 * @property {AttachmentContent} [difference]
 * @property {number} [attempt] From 1; absent if no earlier attempt has attachments.
 * @property {{failedStep: string}} [evidence] Set on the screenshot of the last failed attempt.
 */

/** @typedef {AttachmentContent & AttachmentTraits} Attachment */

/**
 * A segment of terminal output. A color is an ANSI palette index (0 to 15) or "#rrggbb".
 * @typedef {object} StyledSegment
 * @property {string} text
 * @property {number | string} [color]
 * @property {number | string} [background]
 * @property {string} [effects] Class names.
 * @property {number} [omittedLines] If set, the segment is a truncation marker for this many lines.
 */

/** @typedef {Array<string | StyledSegment>} Segments */
/** @typedef {Segments | {block: string}} LongText Inline segments, or a reference to a deduplicated block. */

/** Bit masks of the `flags` column, relative to the baseline of the row's run. Index.changes has further masks. */
export const Flag = {
    flaky: 1,
    retried: 2,
    newFailure: 4,
    newCause: 8,
    preexisting: 16,
    intermittent: 32,
    causeChanged: 128,
};

/**
 * @template {Uint8Array | Uint16Array | Int32Array | Float64Array} T
 * @param {EncodedColumn} encoded
 * @param {T} values The output array, which is also returned.
 */
export function decodeColumn(encoded, values) {
    let value = 0;
    let index = 0;
    for (const entry of encoded) {
        if (typeof entry === "number") {
            values[index++] = value += entry;
            continue;
        }
        const [step, count] = entry;
        for (const end = index + count; index < end;) values[index++] = value += step;
    }
    return values;
}

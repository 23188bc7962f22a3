import { toPlainText } from "./blocks.js";
import { createElement } from "./dom.js";

/** @import { Segments, StyledSegment } from "./format.js" */

/** Longer lines are split into chunks to bound the layout cost. */
const maxLineLength = 1000;

const logLevelPattern = /\b(?:(FATAL|SEVERE|CRITICAL|ERROR|FAILED|FAIL)|WARNING|WARN)\b/g;

/**
 * @param {StyledSegment} style
 * @param {string} text
 */
function createStyledSpan(style, text) {
    const span = createElement(
        "span",
        style.omittedLines === undefined ? `styled ${style.effects ?? ""}` : "omitted",
        text,
    );
    /** @param {number | string} color */
    const toCssColor = (color) => (typeof color === "number" ? `var(--ansi-${color % 8})` : color);
    if (style.color === 0) span.classList.add("black");
    if (typeof style.color === "string") span.classList.add("true-color");
    if (style.color !== undefined) span.style.setProperty("--foreground", toCssColor(style.color));
    if (style.background !== undefined) span.style.setProperty("--background", toCssColor(style.background));
    return span;
}

/**
 * @param {HTMLElement} parent
 * @param {string} text
 */
function appendHighlightedLevels(parent, text) {
    let offset = 0;
    for (const match of text.matchAll(logLevelPattern)) {
        parent.append(
            text.slice(offset, match.index),
            createElement("span", match[1] ? "failed" : "warning", match[0]),
        );
        offset = match.index + match[0].length;
    }
    parent.append(text.slice(offset));
}

/** Styled text with a line index. Lines are rendered on demand. */
export class Lines {
    #segments;
    /** The end offset of each segment in `text`. */
    #segmentEnds;
    /** @type {number[]} */
    #starts = [];
    /** @type {number[]} Line numbers; all chunks of a long line have the same number. */
    #numbers = [];

    /** @param {Segments} segments */
    constructor(segments) {
        let length = 0;
        this.text = toPlainText(segments);
        this.#segments = segments;
        this.#segmentEnds = segments.map(
            (segment) => (length += (typeof segment === "string" ? segment : segment.text).length),
        );

        const notice = segments.findIndex(
            (segment) => typeof segment !== "string" && segment.omittedLines !== undefined,
        );
        /** The truncation marker, if the text exceeded the size limit. */
        this.omission = /** @type {StyledSegment | undefined} */ (segments[notice]);
        const omittedLines = this.omission?.omittedLines ?? 0;
        for (let start = 0, number = 1; start < length; ++number) {
            if (start === this.#segmentEnds[notice]) number += omittedLines - 1;
            const end = this.text.indexOf("\n", start) + 1 || length;
            do {
                this.#starts.push(start);
                this.#numbers.push(number);
                start += maxLineLength;
                // Do not split a surrogate pair.
                if ((this.text.charCodeAt(start) & 0xfc00) === 0xdc00) ++start;
            } while (start < end - 1);
            start = end;
        }
    }

    get count() {
        return this.#starts.length;
    }

    get lastNumber() {
        return this.#numbers.at(-1) ?? 0;
    }

    /** @param {RegExp} pattern Must be global. Returns the indexes of the lines in which a match starts. */
    findLines(pattern) {
        pattern.lastIndex = 0;
        const lines = [];
        for (let line = 0, match; (match = pattern.exec(this.text)); pattern.lastIndex = this.#getLineEnd(line)) {
            while (this.#getLineEnd(line) <= match.index) ++line;
            lines.push(line);
        }
        return lines;
    }

    /** @param {number} line */
    getText(line) {
        return this.text.slice(this.#starts[line], this.#getLineEnd(line));
    }

    /** @param {number} line */
    renderLine(line) {
        const content = createElement("span");
        const end = this.#getLineEnd(line);
        let start = this.#starts[line];
        for (let index = this.#findSegmentIndex(start); start < end; ++index) {
            const segment = this.#segments[index];
            const text = this.text.slice(start, (start = Math.min(end, this.#segmentEnds[index])));
            if (typeof segment === "string") appendHighlightedLevels(content, text);
            else content.append(createStyledSpan(segment, text));
        }
        const continues = this.#numbers[line] === this.#numbers[line - 1];
        return createElement(
            "div",
            { class: "line", "data-number": continues ? undefined : this.#numbers[line] },
            content,
        );
    }

    /** @param {number} line */
    #getLineEnd(line) {
        return this.#starts[line + 1] ?? this.text.length;
    }

    /** @param {number} offset */
    #findSegmentIndex(offset) {
        let [low, high] = [0, this.#segmentEnds.length - 1];
        while (low < high) {
            const middle = (low + high) >> 1;
            if (this.#segmentEnds[middle] <= offset) low = middle + 1;
            else high = middle;
        }
        return low;
    }
}

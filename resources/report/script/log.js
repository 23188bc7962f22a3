import { readSegments } from "./blocks.js";
import { createButton, createElement, createIcon, createIconButton, setChildren } from "./dom.js";
import { createLiteralPattern, markMatches } from "./highlight.js";
import { Lines } from "./lines.js";
import { translate, translatePlural } from "./i18n.js";

/** @import { LongText } from "./format.js" */

const linesPerPage = 150;

/** @type {WeakMap<Element, Promise<Lines>>} The content of each `.lines` element. */
const linesByElement = new WeakMap();

/** @type {WeakMap<Element, () => string>} For each "show more" button, returns the text that it replaces. */
const hiddenTextByButton = new WeakMap();

/**
 * Renders the first and last pages of `lines`, separated by a button that renders one more page on each side.
 * @param {Element} element
 * @param {Lines} lines
 * @param {object} options
 * @param {number[]} [options.indexes] The lines to display; defaults to all lines.
 * @param {RegExp} [options.pattern] Its matches are highlighted.
 * @param {number} [options.anchor] A line that is rendered together with the adjacent pages.
 */
function showLines(element, lines, { indexes, pattern, anchor = 0 } = {}) {
    /** @param {number} index */
    const renderLine = (index) => {
        const line = lines.renderLine(indexes?.[index] ?? index);
        if (pattern) markMatches(line, pattern);
        return line;
    };
    /** @type {(head: number, tail: number) => void} */
    const appendRange = (head, tail) => {
        const showMore = () => {
            for (let step = 0; step < linesPerPage && head < tail; ++step) moreButton.before(renderLine(head++));
            for (let step = 0; step < linesPerPage && head < tail; ++step) moreButton.after(renderLine(--tail));
            if (head === tail) moreButton.remove();
            else moreButton.textContent = translatePlural("moreLines", tail - head);
        };
        const moreButton = element.appendChild(createButton("more", showMore));
        hiddenTextByButton.set(moreButton, () =>
            Array.from({ length: tail - head }, (_, offset) =>
                lines.getText(indexes?.[head + offset] ?? head + offset),
            ).join(""),
        );
        showMore();
    };
    setChildren(element, element.querySelector(".omission") ?? undefined);
    appendRange(0, anchor);
    appendRange(anchor, indexes?.length ?? lines.count);
}

/**
 * @param {Element} element
 * @param {LongText} text
 * @param {(lines: Lines) => void} callback Called synchronously for inline text, to avoid a layout shift.
 */
function loadLines(element, text, callback) {
    /** @param {import("./format.js").Segments} segments */
    const onLoad = (segments) => {
        const lines = new Lines(segments);
        callback(lines);
        return lines;
    };
    linesByElement.set(element, Array.isArray(text) ? Promise.resolve(onLoad(text)) : readSegments(text).then(onLoad));
}

/**
 * Highlights `pattern` in every log in `container`, and renders the lines around each log's first match.
 * @param {Element} container
 * @param {RegExp} pattern
 */
export async function highlightLogs(container, pattern) {
    for (const element of container.querySelectorAll(".lines")) {
        const lines = await linesByElement.get(element);
        const anchor = lines?.findLines(pattern)[0];
        if (lines && anchor !== undefined) showLines(element, lines, { pattern, anchor });
    }
}

/**
 * Returns the lines that the "show more" `button` replaces. They are one text node, which is cheap to lay out.
 * @param {Element} button
 */
export function createPrintedLines(button) {
    return createElement("div", "print-only", hiddenTextByButton.get(button)?.());
}

/**
 * @param {string} text
 * @param {string} fileName
 */
export function saveText(text, fileName) {
    const url = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
    createElement("a", { href: url, download: fileName }).click();
    setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/** @param {LongText} text Rendered with ANSI styles, without line numbers or a toolbar. */
export function createLogView(text) {
    const element = createElement("div", "lines");
    loadLines(element, text, (lines) => {
        showLines(element, lines);
        if (lines.omission) element.prepend(createElement("p", "omission", lines.omission.text));
    });
    return element;
}

/**
 * Creates a log view with line numbers and, for a long log, a toolbar for searching and saving.
 * @param {LongText} text
 * @param {string} fileName
 */
export function createLogPanel(text, fileName) {
    const body = createElement("div", { class: "lines numbered", tabindex: 0 });
    const panel = createElement("div", "log", body);
    loadLines(body, text, (lines) => {
        showLines(body, lines);
        if (lines.omission) body.before(createElement("p", "omission", lines.omission.text));
        body.style.setProperty("--digits", String(String(lines.lastNumber).length));
        if (lines.count <= 20) return;
        const searchInput = createElement("input", {
            type: "search",
            placeholder: translate("findInLog"),
            "aria-label": translate("findInLog"),
        });
        const countLabel = createElement(
            "span",
            { class: "muted", role: "status" },
            translatePlural("lines", lines.lastNumber),
        );
        searchInput.addEventListener("input", () => {
            const pattern = searchInput.value ? createLiteralPattern([searchInput.value]) : undefined;
            const matchingLines = pattern && lines.findLines(pattern);
            countLabel.textContent = matchingLines
                ? translatePlural("matchingLines", matchingLines.length)
                : translatePlural("lines", lines.lastNumber);
            showLines(body, lines, { indexes: matchingLines, pattern });
        });
        const toEnd = createIconButton("down", translate("endOfLog"), () => (body.scrollTop = body.scrollHeight));
        const save = createIconButton("save", translate("saveLog"), () => saveText(lines.text, fileName));
        panel.prepend(createElement("div", "log-tools", createIcon("search"), searchInput, countLabel, toEnd, save));
    });
    return panel;
}

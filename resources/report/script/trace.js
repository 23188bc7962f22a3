import { createDisclosure, createElement } from "./dom.js";
import { createLogPanel } from "./log.js";
import { translate, translatePlural } from "./i18n.js";

/** @import { LongText, Section, TracePart } from "./format.js" */

/** @param {string} text Returned without the indentation of its first line. */
function removeIndent(text) {
    const indent = /^[ \t]*/.exec(text)?.[0] ?? "";
    return text.slice(indent.length).replaceAll(`\n${indent}`, "\n").trimEnd();
}

/** @param {TracePart} frame */
function createFrameView({ text, location, function: name, failingLine, role, source, failingIndex }) {
    const label = createElement(
        "pre",
        { class: "code", title: text },
        createElement("span", "frame-location", location),
        location !== undefined && name !== undefined && " ",
        createElement("span", "frame-function", name),
    );
    const createSourceView = () =>
        createElement(
            "div",
            "source",
            ...(source ?? []).map((line, index) =>
                createElement("pre", index === failingIndex ? "code failing" : "code", line),
            ),
        );
    return createElement(
        "div",
        `frame ${role ?? ""}`,
        source ? createDisclosure("", [label], createSourceView) : label,
        failingLine !== undefined && createElement("pre", "code failing", failingLine),
    );
}

/** @param {TracePart} part */
function createPartView(part) {
    const { text, role, libraryFrames, collapsedLines, omittedLines } = part;
    if ((part.location ?? part.function) !== undefined) return createFrameView(part);
    const omission =
        omittedLines !== undefined && createElement("p", "muted", translatePlural("omittedLines", omittedLines));
    const count = libraryFrames ?? collapsedLines;
    if (count === undefined) return omission || createElement("pre", role === "library" ? "muted" : "", text);
    const label = translatePlural(libraryFrames ? "libraryFrames" : "collapsedLines", count);
    return createDisclosure("frames", [label], () =>
        createElement("div", "", createElement("pre", libraryFrames ? "code muted" : "", removeIndent(text)), omission),
    );
}

/**
 * Creates a stack trace of compact frames, followed by the collapsed text that the runner printed.
 * @param {Section[]} sections The root cause first.
 * @param {LongText | undefined} rawTrace
 */
export function createTraceView(sections, rawTrace) {
    const exceptions = sections.map(({ heading, parts }, index) =>
        createElement(
            "div",
            "exception",
            sections.length > 1 && createElement("h4", "", translate(index === 0 ? "rootCause" : "wrappedIn")),
            heading !== undefined && createElement("pre", "thrown", heading),
            ...parts.map(createPartView),
        ),
    );
    const original =
        rawTrace &&
        createDisclosure("frames original", [translate("originalTrace")], () => createLogPanel(rawTrace, "trace.txt"));
    return createElement("div", "trace", ...exceptions, original);
}

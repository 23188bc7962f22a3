import { createElement } from "./dom.js";
import { createLogPanel, createLogView } from "./log.js";
import { translate } from "./i18n.js";
import { createTraceView } from "./trace.js";

// Sections common to a test and its earlier attempts: message, assertion diff, stack trace and logs.

/** @import { Diff, Failure, Logs } from "./format.js" */

/**
 * @param {string} title
 * @param {...import("./dom.js").Child} content
 */
export function createSection(title, ...content) {
    return createElement("section", "", createElement("h3", "", title), ...content);
}

/** @param {Diff} diff */
function createDiffView(diff) {
    const sides = /** @type {const} */ (["expected", "actual"]).map((side) => {
        const value = createElement("pre");
        diff[side].forEach((text, index) => value.append(index % 2 ? createElement("mark", "", text) : text));
        return createElement("div", side, createElement("dt", "", translate(side)), createElement("dd", "", value));
    });
    return createElement("dl", "diff", ...sides);
}

/**
 * @param {Failure} failure
 * @param {string} severity
 */
export function createFailureSections({ type, message, headline, diff, trace, rawTrace }, severity) {
    const text = message ?? (headline === undefined ? undefined : [headline]);
    return [
        (type ?? text) &&
            createElement(
                "div",
                `message severity-${severity}`,
                type !== undefined && createElement("p", "type", type),
                text && createLogView(text),
            ),
        diff && createDiffView(diff),
        trace && createSection(translate("stackTrace"), createTraceView(trace, rawTrace)),
    ];
}

/**
 * @param {Logs} logs
 * @param {string} [notice]
 */
export function createLogSections(logs, notice) {
    return /** @type {const} */ (["stdout", "stderr"]).map((stream) => {
        const log = logs[stream];
        return (
            log &&
            createSection(
                translate(stream),
                notice && createElement("p", "hint", notice),
                createLogPanel(log, `${stream}.txt`),
            )
        );
    });
}

import { createElement } from "./dom.js";
import { createPrintedLines } from "./log.js";
import { createCausesPage, createSuitesPage } from "./pages.js";

/**
 * Adds the content that only a printout needs, for the duration of printing.
 * @param {import("./report.js").Report} report
 * @param {() => number} getRun Returns the index of the displayed run.
 */
export function registerPrintHandlers(report, getRun) {
    const removePrintContent = () => document.querySelectorAll(".print-only").forEach((element) => element.remove());
    addEventListener("afterprint", removePrintContent);
    addEventListener("beforeprint", () => {
        removePrintContent();
        for (const button of document.querySelectorAll(".lines > .more")) button.before(createPrintedLines(button));
        // The static summary describes only the primary run; print.css hides it if this element exists.
        const run = getRun();
        if (run === report.index.primaryRun) return;
        const pages = [createCausesPage(report, run), createSuitesPage(report, run)];
        document.querySelector("main")?.before(createElement("div", "print-only run-summary", ...pages));
    });
}

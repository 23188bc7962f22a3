import { createAttachmentList, createEvidenceSection } from "./attachments.js";
import {
    createButton,
    createDisclosure,
    createElement,
    createIcon,
    createIconButton,
    createPagedList,
    setChildren,
} from "./dom.js";
import { createFailureSections, createLogSections, createSection } from "./failure.js";
import { Flag } from "./format.js";
import { createLiteralPattern, markMatches } from "./highlight.js";
import { highlightLogs, createLogView } from "./log.js";
import { createBadges, createHistoryLinks, createOutcomeIcon } from "./indicators.js";
import { foldCase } from "./query.js";
import { formatRoute, parseRoute } from "./route.js";
import {
    formatDate,
    formatDuration,
    formatPercent,
    joinLabels,
    translate,
    translatePlural,
    truncateText,
} from "./i18n.js";

/** @import { Detail } from "./format.js" */

/** Displays the details of the selected test. */
export class DetailPane {
    element = createElement("section", { class: "detail", tabindex: 0, "aria-label": translate("selectedTest") });
    #content = createElement("div", "content");
    #report;
    /** @type {number | undefined} */
    #row;
    /** Identifies the displayed row and search terms, so that showTest() can skip redundant work. */
    #contentKey = "";

    /**
     * @param {import("./report.js").Report} report
     * @param {{back: () => void, step: (direction: 1 | -1) => void}} actions
     */
    constructor(report, actions) {
        this.#report = report;
        const status = createElement("span", { class: "muted", role: "status" });
        const tools = createElement(
            "div",
            "tools",
            createButton("back", actions.back, createIcon("left"), translate("backToList")),
            status,
            createIconButton("link", translate("copyLink"), () => this.#copyLink(status)),
            createIconButton("up", translate("previousFailure"), () => actions.step(-1)),
            createIconButton("down", translate("nextFailure"), () => actions.step(1)),
        );
        this.element.append(tools, this.#content);
    }

    /**
     * @param {number | undefined} row
     * @param {import("./query.js").Term[]} terms The search terms to highlight.
     */
    async showTest(row, terms) {
        this.element.classList.toggle("blank", row === undefined);
        this.#row = row;
        if (row === undefined) return;
        const report = this.#report;
        await report.loadNames(row);
        if (row !== this.#row) return;
        const literals = this.#selectLiterals(row, terms);
        const key = JSON.stringify([row, literals]);
        if (key === this.#contentKey) return;
        this.#contentKey = key;
        const { detail, source, started } = await report.loadDetail(row);
        if (key !== this.#contentKey) return;

        const outcome = report.getOutcome(row);
        const history = createHistoryLinks(report, row);
        const hasOwnLog = Boolean(detail.stdout ?? detail.stderr);
        const properties = [
            ...(detail.properties ?? []),
            { name: translate("started"), value: formatDate(started, "medium") },
            { name: translate("machine"), value: source.machine ?? "" },
            { name: translate("resultFile"), value: source.path },
        ].filter((property) => property.value);
        setChildren(
            this.#content,
            this.#createHeading(row),
            this.#createFindings(detail),
            createElement(
                "div",
                "failure",
                createElement("div", "", ...createFailureSections(detail, outcome.bucket)),
                createEvidenceSection(detail.attachments),
            ),
            ...(detail.logExcerpts ?? []).map(({ title, text }) =>
                createSection(title, createElement("pre", "log excerpt", text)),
            ),
            detail.steps && createSection(translate("steps"), this.#createStepList(detail.steps)),
            detail.attempts && createSection(translate("earlierAttempts"), this.#createAttemptList(detail.attempts)),
            history && createSection(translate("history"), history),
            ...createLogSections(hasOwnLog ? detail : source, hasOwnLog ? undefined : translate("suiteLog")),
            detail.attachments && createSection(translate("attachments"), createAttachmentList(detail.attachments)),
            createSection(
                translate("properties"),
                createPagedList(createElement("dl", "properties"), properties, ({ name, value }) =>
                    createElement("div", "", createElement("dt", "", name), createElement("dd", "", value)),
                ),
            ),
        );
        this.element.scrollTop = 0;
        // In the mobile layout, the document scrolls instead of the pane.
        if (this.element.getBoundingClientRect().top < 0) this.element.scrollIntoView();
        if (literals.length > 0) await this.#highlightMatches(createLiteralPattern(literals));
    }

    scrollToFirstMatch() {
        const mark = this.#content.querySelector("mark.match");
        if (!mark) return;
        // Center the match in its log, then scroll the pane only if the match is still outside the viewport.
        const log = mark.closest(".lines");
        if (log)
            log.scrollTop += mark.getBoundingClientRect().top - log.getBoundingClientRect().top - log.clientHeight / 2;
        if (mark.getBoundingClientRect().bottom > innerHeight) mark.scrollIntoView({ block: "center" });
    }

    /**
     * Returns the values of the `terms` that can match the text of `row` and that its name does not already match.
     * @param {number} row
     * @param {import("./query.js").Term[]} terms
     */
    #selectLiterals(row, terms) {
        const { name = "", className = "" } = this.#report.getTest(row) ?? {};
        const title = foldCase(`${className}.${name}\n${this.#report.getSuite(row).label}`);
        return terms
            .filter(
                ({ field, value, isNegated }) =>
                    !isNegated && (field === "log" || (field === "" && !title.includes(value))),
            )
            .map((term) => term.value);
    }

    /**
     * Highlights `pattern`. If only collapsed content matches, expands the first section that does.
     * @param {RegExp} pattern
     */
    async #highlightMatches(pattern) {
        const key = this.#contentKey;
        /** @param {Element} container Returns true if it contains a match. */
        const highlightContainer = async (container) => {
            for (const element of container.querySelectorAll("pre, .type, .step .name, .properties dd"))
                markMatches(element, pattern);
            await highlightLogs(container, pattern);
            return container.querySelector("mark.match") !== null;
        };
        /** @type {(container: Element) => Promise<boolean>} */
        const expandFirstMatch = async (container) => {
            if (await highlightContainer(container)) return true;
            for (const disclosure of container.querySelectorAll("details")) {
                if (key !== this.#contentKey) break;
                disclosure.open = true;
                await new Promise((resolve) => disclosure.addEventListener("toggle", resolve, { once: true }));
                if (await expandFirstMatch(disclosure)) return true;
                disclosure.open = false;
            }
            return false;
        };
        if ((await expandFirstMatch(this.#content)) && key === this.#contentKey) this.scrollToFirstMatch();
    }

    /** @param {HTMLElement} status */
    async #copyLink(status) {
        const url = new URL(formatRoute({ test: this.#row }), location.href).href;
        try {
            await navigator.clipboard.writeText(url);
            status.textContent = translate("copied");
            setTimeout(() => setChildren(status), 2000);
        } catch {
            // The Clipboard API requires a secure context; fall back to putting the URL in the address bar.
            location.assign(url);
        }
    }

    /** @param {number} row */
    #createHeading(row) {
        const report = this.#report;
        const { name = "", className = "", durationMs = -1 } = report.getTest(row) ?? {};
        const [outcome, suite, run] = [report.getOutcome(row), report.getSuite(row), report.getRunIndex(row)];
        const suiteLink = createElement("a", { href: "#", title: suite.description }, suite.label);
        // The search and the filter can change while this element is displayed.
        const updateLink = () => {
            const { query, only } = parseRoute(report.index);
            suiteLink.href = formatRoute({ run, suite: report.suite[row], test: row, query, only });
        };
        updateLink();
        for (const type of ["pointerenter", "focus", "click"]) suiteLink.addEventListener(type, updateLink);
        return createElement(
            "header",
            "",
            createElement("h2", "", createOutcomeIcon(outcome), createElement("span", "", truncateText(name, 10_000))),
            className !== suite.label && createElement("p", "class", truncateText(className, 2000)),
            createElement(
                "p",
                "metadata",
                createElement("strong", outcome.bucket, outcome.label),
                ...createBadges(report, row),
                durationMs >= 0 && createElement("span", "", formatDuration(durationMs)),
                suiteLink,
                report.index.runs.length > 1 && createElement("span", "", report.index.runs[run].title),
            ),
        );
    }

    /** @param {Detail} detail */
    #createFindings({ row, since, sourceLink = "" }) {
        const report = this.#report;
        const cause = report.cause[row];
        const run = report.getRunIndex(row);
        const causes = report.cause.subarray(...report.index.runs[run].rows);
        let others = -1;
        for (let index = 0; cause >= 0 && (index = causes.indexOf(cause, index) + 1) > 0;) ++others;
        const causeLink = formatRoute({ run, cause, test: row });
        const source = { href: sourceLink, title: sourceLink, target: "_blank", rel: "noreferrer" };
        const flaky = report.getFlakyTest(row);
        const lastFailure =
            flaky && cause < 0 && !(report.flags[row] & Flag.retried)
                ? report
                      .getHistory(row, Infinity)
                      .reverse()
                      .find((other) => other < row && (report.cause[other] >= 0 || report.flags[other] & Flag.retried))
                : undefined;
        const flakyStatistics =
            flaky &&
            joinLabels([
                translate("failureRate", formatPercent(flaky.failureRate)),
                flaky.lostMs > 0 && translate("timeLost", formatDuration(flaky.lostMs)),
            ]);
        return createElement(
            "ul",
            "findings",
            others > 0 &&
                createElement(
                    "li",
                    "",
                    createIcon("cause"),
                    createElement("a", { href: causeLink }, translatePlural("sameCause", others)),
                ),
            since !== undefined && createElement("li", "", createIcon("clock"), translate("failingSince", since)),
            /^https?:\/\//i.test(sourceLink) &&
                createElement("li", "", createIcon("link"), createElement("a", source, translate("viewSource"))),
            flaky &&
                createElement(
                    "li",
                    "",
                    createIcon("retry", "warning"),
                    createElement("span", "", flaky.evidence, " ", createElement("span", "muted", flakyStatistics)),
                ),
            lastFailure !== undefined &&
                createElement(
                    "li",
                    "",
                    createIcon("clock"),
                    createElement(
                        "a",
                        { href: formatRoute({ test: lastFailure }), "data-pane": "detail" },
                        translate("lastFailure", report.index.runs[report.getRunIndex(lastFailure)].title),
                    ),
                ),
        );
    }

    /** @param {import("./format.js").Step[]} steps */
    #createStepList(steps) {
        return createPagedList(createElement("ol", "steps"), steps, (step) => {
            const outcome = this.#report.index.outcomes[step.outcome];
            const duration = createElement("span", "duration", formatDuration(step.durationMs));
            const line = createElement(
                "div",
                "step",
                createOutcomeIcon(outcome),
                createElement("span", "name", step.name),
                duration,
            );
            const item = createElement(
                "li",
                `step-${outcome.bucket}`,
                line,
                step.message && createLogView(step.message),
            );
            item.style.setProperty("--depth", String(Math.min(step.depth, 12)));
            return item;
        });
    }

    /** @param {NonNullable<Detail["attempts"]>} attempts */
    #createAttemptList(attempts) {
        return createPagedList(createElement("div", "attempts"), attempts, (attempt, index) => {
            const outcome = this.#report.index.outcomes[attempt.outcome];
            const summary = [
                createOutcomeIcon(outcome),
                createElement("strong", "", translate("attempt", index + 1)),
                createElement("span", "name", attempt.headline ?? outcome.label),
                createElement("span", "duration", formatDuration(attempt.durationMs)),
            ];
            return createDisclosure("attempt", summary, () =>
                createElement(
                    "div",
                    "",
                    ...createFailureSections(attempt, outcome.bucket),
                    ...createLogSections(attempt),
                ),
            );
        });
    }
}

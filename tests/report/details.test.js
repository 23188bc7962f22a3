import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { before, describe, it } from "node:test";
import { shop } from "./fixtures.js";
import { createReportFixture, expectSelectedTest, expectText, waitUntil } from "./support.js";

describe("detail pane", () => {
    const reports = createReportFixture();
    let report;
    before(() => (report = reports.export(reports.write("shop", shop))));

    async function openTest(name) {
        const page = await reports.open(report);
        await page
            .getByRole("treeitem", { name: new RegExp(name) })
            .last()
            .click();
        await expectSelectedTest(page, name);
        return page;
    }

    it("displays the message and the stack trace with library frames collapsed", async () => {
        const page = await openTest("reserves");
        await expectText(page, ".message", /ConnectException\s+Connection refused: db:5432/);
        await expectText(page, ".findings", /Same cause as 1 other test/);
        await expectText(page, ".frame.origin", /^Pool\.java:\d+ open$/);
        assert.doesNotMatch(await page.locator(".trace").innerText(), /JUnitCore|Connection refused/);
        await page.getByText(/^2 library frame/).click();
        await expectText(page, ".trace", /JUnitCore/);
    });

    it("highlights the assertion diff and displays an image attachment", async () => {
        const page = await openTest("addsTax");
        await expectText(page, ".diff", /Expected\s+120\s+Actual\s+125/);
        await expectText(page, ".actual mark", /5$/);
        await expectText(page, ".findings", /Failing since run-1/);
        await waitUntil(() => page.getByRole("img", { name: "cart.png" }).evaluate((image) => image.naturalWidth), 1);
    });

    it("applies ANSI colors and carriage returns in a log", async () => {
        const page = await openTest("reserves");
        await expectText(page, ".log", /^100%\s+connecting to pelican/);
        const color = await page
            .getByText("connecting", { exact: true })
            .evaluate((word) => getComputedStyle(word).color);
        assert.equal(color, "rgb(26, 127, 55)");
    });

    it("falls back to the suite log with a notice", async () => {
        await expectText(await openTest("releases"), ".content", /its suite's is shown\.\s+warehouse started/);
    });

    it("paginates, searches and saves a long log", async () => {
        const page = await openTest("empties");
        await expectText(page, ".log .lines", /^line 1\s[^]*700 line[^]*line 1000\s*$/);
        await page.locator(".log .more").click();
        await expectText(page, ".log .more", /400 line/);
        await page.getByRole("searchbox", { name: "Find in this log" }).fill("HAYSTACK");
        await expectText(page, ".log .lines", /^line 500 haystack\s*$/);
        assert.equal(await page.locator(".log .line").getAttribute("data-number"), "500");
        const saved = await reports.download(page.getByTitle("Save as a file"), "stdout.txt");
        assert.equal(String(saved).trim().split("\n").length, 1000);
    });

    it("displays earlier attempts and the skip reason", async () => {
        const page = await openTest("merges");
        await page.getByText("Attempt 1").click();
        await expectText(page, ".attempt .message", /lock timed out/);
        assert.equal(await page.getByRole("link", { name: "run-2: Passed on a retry" }).count(), 1);
        await expectText(await openTest("ships"), ".message", /no carrier today/);
    });

    it("shows a scenario's steps with the failing one marked", async () => {
        const createStep = (name, status, error_message) => ({
            keyword: "When ",
            name,
            result: { status, error_message },
        });
        const steps = [
            createStep("I order", "passed"),
            createStep("I pay", "failed", "card declined"),
            createStep("I leave", "skipped"),
        ];
        const scenario = { id: "shop;pay", type: "scenario", keyword: "Scenario", name: "Paying", steps };
        const feature = { id: "shop", uri: "shop.feature", keyword: "Feature", name: "Shop", elements: [scenario] };
        const page = await reports.open(
            reports.export(reports.write("steps", { "run.json": JSON.stringify([feature]) })),
        );
        await expectText(page, ".steps", /I order[^]*I pay[^]*I leave/);
        await expectText(page, ".step-failed", /I pay/);
    });

    it("displays the static summary with JavaScript disabled", async () => {
        const page = await reports.open(report, { javaScriptEnabled: false });
        await expectText(
            page,
            "body",
            /3 failed of 7[^]*2 new failure[^]*of lines[^]*Connection refused[^]*StockTest\.releases/,
        );
        await expectText(page, "body", /CartTest\.addsTax[^]*Flaky tests[^]*merges[^]*Suites/);
    });

    it("falls back to the static summary if the report is truncated", async () => {
        const html = readFileSync(report, "utf8");
        writeFileSync(`${report}.cut.html`, html.slice(0, html.indexOf('id="details-0"') + 40));
        const page = await reports.open(`${report}.cut.html`, { expectsErrors: true });
        await expectText(page, "body", /3 failed of 7[^]*This is the summary/);
    });
});

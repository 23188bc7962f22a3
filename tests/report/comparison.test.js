import { describe, it } from "node:test";
import { createFailureXml, createOutputXml, createReportFixture, expectText } from "./support.js";

describe("comparison with earlier runs", () => {
    const reports = createReportFixture();

    function createRunXml(content, seconds) {
        const others = [1, 2, 3, 4, 5].map((number) => `<testcase name="case${number}" time="${seconds}"/>`);
        return `<testsuite name="shop"><testcase name="syncs">${content}</testcase>${others.join("")}</testsuite>`;
    }

    it("shows the log lines that differ as text, and a broad slowdown", async () => {
        const failure = createFailureXml("late") + createOutputXml("started in 9 ms\n<b>lease</b> expired\ndone");
        const results = reports.write("shop", {
            "run-1/junit.xml": createRunXml(createOutputXml("started in 3 ms\ndone"), 0.2),
            "run-2/junit.xml": createRunXml(failure, 0.6),
        });
        const page = await reports.open(reports.export(results));
        await page.getByRole("treeitem", { name: /syncs/ }).last().click();
        await expectText(page, ".excerpt", /^2 \| <b>lease<\/b> expired\s*$/);
        await page.getByText("Changes", { exact: true }).click();
        await expectText(page, "body", /Broad slowdown: 3\.0 s instead of 1\.0 s/);
    });
});

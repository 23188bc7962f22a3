import { describe, it } from "node:test";
import { fileURLToPath } from "node:url";
import { createReportFixture, expectListedTests, expectSelectedTest, expectText } from "./support.js";

const results = fileURLToPath(new URL("../fixtures/notes-v1/TEST-depot.xml", import.meta.url));

describe("symptoms", () => {
    const reports = createReportFixture();

    it("are listed in their cause with their evidence, and collapse with it", async () => {
        const page = await reports.open(reports.export(results));
        await expectSelectedTest(page, "findsDepot");
        await expectText(page, ".heading.symptom", /also mentions IllegalStateException/);
        await page.keyboard.press("ArrowDown");
        await expectSelectedTest(page, "reportsDistance");
        await page.locator(".heading").first().click();
        await expectListedTests(page, ["filters", "zooms"]);
    });
});

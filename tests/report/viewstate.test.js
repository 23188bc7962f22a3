import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { shop } from "./fixtures.js";
import {
    createFailureXml,
    createJUnitXml,
    createOutputXml,
    createReportFixture,
    expectListedTests,
    expectSelectedTest,
    expectText,
    isUnobscured,
    waitUntil,
} from "./support.js";

const mobile = { viewport: { width: 360, height: 740 } };
const openTab = (page, name) => page.locator(".tabs a", { hasText: name }).click();
const clickTest = (page, name) => page.locator(".test", { hasText: name }).click();
const selectRun = (page, label) => page.locator(".run-info select").selectOption({ label });

describe("view state", () => {
    const reports = createReportFixture();
    let report;
    let manyCauses;
    before(() => {
        report = reports.export(reports.write("shop", shop));
        const tests = Array.from({ length: 40 }, (_, index) => [
            `test${index}`,
            createFailureXml(
                "",
                "",
                "error",
                `${String.fromCharCode(65 + (index % 26), 97 + Math.floor(index / 26))}Error`,
            ) + createOutputXml("line\n".repeat(100)),
        ]);
        manyCauses = reports.export(
            reports.write("causes", { "TEST-a.xml": createJUnitXml("Cart", Object.fromEntries(tests)) }),
        );
    });

    it("preserves the search, filter and selection when the tab, suite or run changes", async () => {
        const page = await reports.open(report);
        await page.locator(".search input").fill("name:es");
        await page.getByRole("button", { name: /^Passed/ }).click();
        await clickTest(page, "merges");
        const expectState = async (names) => {
            await expectListedTests(page, names);
            await expectSelectedTest(page, "merges");
            assert.equal(await page.locator(".search input").inputValue(), "name:es");
            await expectText(page, '.filters [aria-pressed="true"]', /^Passed/);
        };
        for (const name of ["Causes", "Changes", "Tests"]) await openTab(page, name);
        await expectState(["empties", "merges"]);
        await openTab(page, "Suites");
        await page.getByRole("link", { name: /CartTest/ }).click();
        await expectState(["empties", "merges"]);
        await selectRun(page, "run-1");
        await expectState(["merges"]);
        await expectText(page, ".chip", /CartTest/);
        await expectText(page, ".detail .metadata", /run-1/);
    });

    it("retains the suite chip when the list has no failure to move to", async () => {
        const page = await reports.open(report, { hash: "#run=0&view=suites" });
        await page.getByRole("link", { name: /StockTest/ }).click();
        await page.keyboard.press("n");
        await expectText(page, ".controls", /StockTest[^]*shows no failure/);
    });

    it("returns to the previous test on Back", async () => {
        const page = await reports.open(report);
        await clickTest(page, "ships");
        await expectSelectedTest(page, "ships");
        await page.evaluate(() => history.back());
        await expectSelectedTest(page, "reserves");
    });

    it("returns from a test to the list's scroll position on mobile", async () => {
        const page = await reports.open(manyCauses, { ...mobile, hash: "#only=failed" });
        await page.locator(".test").first().waitFor();
        const getOffset = () => page.locator(".list").evaluate((list) => list.scrollTop);
        await page.locator(".list").evaluate((list) => (list.scrollTop = 840));
        await waitUntil(() => page.locator("#entry-25").count(), 1);
        // locator.click() would scroll the list in Firefox.
        const { x, y } = await page.locator("#entry-23").boundingBox();
        await page.mouse.click(x + 100, y + 20);
        await waitUntil(() => page.locator(".list").isVisible(), false);
        await page.evaluate(() => history.back());
        await waitUntil(getOffset, 840);
    });

    it("focuses the list of an opened cause, and restores the Causes view on Back", async () => {
        const page = await reports.open(manyCauses, { hash: "#view=causes" });
        const card = page.locator(".card").last();
        await card.focus();
        const getOffset = () => page.locator("main").evaluate((main) => main.scrollTop);
        const offset = await getOffset();
        assert.ok(offset > 500);
        await page.keyboard.press("Enter");
        await waitUntil(() => page.evaluate(() => document.activeElement.className), "list");
        await page.evaluate(() => history.back());
        await waitUntil(getOffset, offset);
        assert.ok(await card.evaluate((element) => element === document.activeElement));
    });

    it("lists the tests of the same cause on mobile", async () => {
        const page = await reports.open(report, mobile);
        await page.getByRole("link", { name: /Same cause/ }).click();
        await waitUntil(() => page.locator(".list").isVisible(), true);
        await expectListedTests(page, ["reserves", "releases"]);
    });

    it("scrolls to the top of the next failure on mobile", async () => {
        const page = await reports.open(manyCauses, mobile);
        const heading = page.locator(".detail h2");
        const firstName = await heading.innerText();
        await page.locator(".properties").scrollIntoViewIfNeeded();
        assert.equal(await isUnobscured(heading), false);
        await page.getByRole("button", { name: "Next failure" }).click();
        await waitUntil(async () => (await heading.innerText()) !== firstName && isUnobscured(heading), true);
    });

    it("compares each run with its own baseline", async () => {
        const failure = createFailureXml("disk full");
        const directory = reports.write("runs", {
            "run-1/TEST-a.xml": createJUnitXml("Cart", { adds: "", pays: "", lists: "", retired: "" }),
            "run-2/TEST-a.xml": createJUnitXml("Cart", { adds: failure, pays: "", lists: "" }),
            "run-3/TEST-a.xml": createJUnitXml("Cart", {
                adds: failure,
                pays: createFailureXml("declined", "", "error", "CardError"),
                lists: "",
            }),
        });
        const page = await reports.open(reports.export(directory), { hash: "#view=changes" });
        await expectText(page, ".list", /New failures[^]*pays[^]*Still failing[^]*adds/);
        await selectRun(page, "run-2");
        await expectText(page, ".caption", /run-2 against run-1/);
        await expectText(page, ".list", /New failures[^]*adds[^]*Removed[^]*retired/);
        await clickTest(page, "retired");
        await expectSelectedTest(page, "retired");
        await expectText(page, ".page-header h1", /^1 failed of 3/);

        const earlier = await reports.open(report, { hash: "#run=0" });
        await expectSelectedTest(earlier, "addsTax");
        assert.equal(await earlier.locator(".badge", { hasText: "New" }).count(), 0);
    });

    it("counts a repeated flaky test once, and displays its result in the selected run", async () => {
        const createRun = (...bodies) =>
            `<testsuite name="Cart">${bodies.map((body) => `<testcase classname="Cart" name="pays">${body}</testcase>`).join("")}<testcase classname="Cart" name="adds"/></testsuite>`;
        const directory = reports.write("flaky", {
            "run-1/TEST-a.xml": createRun(createFailureXml("lock timeout"), ""),
            "run-2/TEST-a.xml": createRun("", ""),
        });
        const page = await reports.open(reports.export(directory));
        await expectText(page, ".counts", /1 flaky/);
        await expectText(page, ".filters", /Flaky 1/);
        await openTab(page, "Flaky");
        await expectText(page, ".detail .metadata", /^Passed[^]*run-2/);
        await page.getByRole("link", { name: "Last failed in run-1" }).click();
        await expectText(page, ".message", /lock timeout/);
        await expectText(page, ".page-header h1", /^1 failed/);
    });
});

import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { isFirefox } from "./browser.js";
import { shop } from "./fixtures.js";
import {
    createJUnitXml,
    createReportFixture,
    expectListedTests,
    expectSelectedTest,
    expectText,
    waitUntil,
} from "./support.js";

const allTestNames = ["reserves", "releases", "addsTax", "ships", "empties", "merges", "counts"];

describe("navigation and filtering", () => {
    const reports = createReportFixture();
    let results;
    let report;
    before(() => {
        results = reports.write("shop", shop);
        report = reports.export(results);
    });

    it("initially selects the first failure of the largest cause", async () => {
        const page = await reports.open(report);
        await expectSelectedTest(page, "reserves");
        await expectText(page, ".page-header h1", /^3 failed of 7/);
        await expectText(page, ".page-header", /2 new[^]*1 flaky[^]*75(\.0)?% of lines/);
        await expectText(page, ".heading", /Connection refused/);
        await expectListedTests(page, allTestNames);
    });

    it("searches names, classes, qualified names and logs", async () => {
        const page = await reports.open(report);
        await expectSelectedTest(page, "reserves");
        await page.keyboard.press("/");
        await page.keyboard.type("RELEAS");
        await expectListedTests(page, ["releases"]);
        await expectSelectedTest(page, "releases");
        const searches = {
            "stocktest counts": ["counts"],
            "shop.CartTest.merges": ["merges"],
            pelican: ["reserves"],
            '"lock timed"': ["merges"],
            "haystack empties": ["empties"],
            "": allTestNames,
            nothing: [],
        };
        for (const [query, names] of Object.entries(searches)) {
            await page.getByRole("searchbox", { name: /^Search/ }).fill(query);
            await expectListedTests(page, names);
        }
        await expectText(page, ".overlay", /No test matches/);
    });

    it("filters by outcome", async () => {
        const page = await reports.open(report);
        const filters = {
            "Failed 3": ["reserves", "releases", "addsTax"],
            "New 2": ["reserves", "releases"],
            "Flaky 1": ["merges"],
            "Skipped 1": ["ships"],
            "Passed 3": ["empties", "merges", "counts"],
            "All 7": allTestNames,
        };
        for (const [name, names] of Object.entries(filters)) {
            await page.getByRole("button", { name }).click();
            await expectListedTests(page, names);
            await expectSelectedTest(page, names[0]);
        }
    });

    it("supports keyboard navigation", async () => {
        const page = await reports.open(report);
        await expectSelectedTest(page, "reserves");
        const keys = [
            "n releases",
            "n addsTax",
            "n reserves",
            "p addsTax",
            "ArrowDown ships",
            "End counts",
            "k merges",
        ];
        for (const [key, name] of [...keys, "Home reserves"].map((step) => step.split(" "))) {
            await page.keyboard.press(key);
            await expectSelectedTest(page, name);
        }
        await page.keyboard.press("ArrowLeft");
        await expectListedTests(page, allTestNames.slice(2));
        await page.keyboard.press("ArrowRight");
        await expectListedTests(page, allTestNames);
        await page.keyboard.press("?");
        await expectText(page, "dialog", /Next failure/);
    });

    it("supports deep links to a test in any run", async () => {
        const page = await reports.open(report);
        await page.getByRole("treeitem", { name: /empties/ }).click();
        await expectSelectedTest(page, "empties");
        const linked = await reports.open(report, { hash: new URL(page.url()).hash });
        await expectSelectedTest(linked, "empties");
        await linked.getByRole("link", { name: "run-1: Failed" }).click();
        await expectText(linked, ".message", /not empty/);
        await expectText(linked, ".page-header h1", /^2 failed of 8/);
        await linked.goBack();
        await expectText(linked, ".detail .metadata", /Passed/);
    });

    it("ignores invalid URL parameters", async () => {
        const page = await reports.open(report, { hash: "#test=999&run=-1&view=nowhere&suite=x&only=constructor" });
        await expectSelectedTest(page, "reserves");
    });

    it("navigates from a cause or a suite to its tests", async () => {
        const page = await reports.open(report);
        await page.getByRole("link", { name: /^Causes/ }).click();
        await expectText(page, ".card", /2 test[^]*Connection refused[^]*NEW/);
        await page.locator(".card").first().click();
        await expectListedTests(page, ["reserves", "releases"]);
        await page.getByRole("link", { name: /^Suites/ }).click();
        await page.getByRole("link", { name: /CartTest/ }).click();
        await expectListedTests(page, ["addsTax", "ships", "empties", "merges"]);
        await page.locator(".chip").click();
        await expectListedTests(page, allTestNames);
    });

    it("shows flaky tests, changes and the trend", async () => {
        const page = await reports.open(report);
        await page.getByRole("link", { name: /^Flaky/ }).click();
        await expectListedTests(page, ["merges"]);
        await expectText(page, ".findings", /retry/);
        await page.getByRole("link", { name: "Changes" }).click();
        await expectText(
            page,
            ".list",
            /New failures[^]*reserves[^]*Fixed[^]*empties[^]*Still[^]*addsTax[^]*Removed[^]*retired/,
        );
        await page.getByRole("link", { name: "Trend" }).click();
        await page.locator(".chart").first().getByRole("link", { name: "run-1: 2" }).click();
        await expectText(page, ".page-header h1", /^2 failed of 8/);
    });

    it("displays the export filter, including one that matches no test", async () => {
        const page = await reports.open(reports.export(results, "--filter", "releases"));
        await expectListedTests(page, ["releases"]);
        await expectText(page, ".partial", /releases/);
        const empty = await reports.open(reports.export(results, "--filter", "nothing"));
        await expectText(empty, ".page-header h1", /^0 failed of 0/);
    });

    it("reports an incomplete status for a truncated result file", async () => {
        const xml = createJUnitXml("Cart", { adds: "", removes: "" });
        const green = await reports.open(reports.export(reports.write("green", { "TEST-cart.xml": xml })));
        assert.equal(await green.locator(".page-header").getAttribute("data-state"), "passed");
        const page = await reports.open(reports.export(reports.write("cut", { "TEST-cart.xml": xml.slice(0, -40) })));
        assert.equal(await page.locator(".page-header").getAttribute("data-state"), "incomplete");
        await page.getByRole("link", { name: /^Problems/ }).click();
        await expectText(page, ".card", /TEST-cart\.xml/);
    });

    it("marks only the incomplete run as incomplete in every view", async () => {
        const tests = { adds: "", removes: "", lists: "", pays: "" };
        const truncated = createJUnitXml("Cart", tests);
        const directory = reports.write("incomplete", {
            "run-1/TEST-cart.xml": createJUnitXml("Cart", tests),
            "run-1/TEST-user.xml": createJUnitXml("User", { greets: "" }),
            "run-2/TEST-user.xml": createJUnitXml("User", { greets: "" }),
            "run-2/TEST-cart.xml": truncated.slice(0, truncated.lastIndexOf("<testcase")),
        });
        const page = await reports.open(reports.export(directory));
        await expectText(page, ".verdict-notes", /may hide failures/);
        await page.getByRole("link", { name: /^Causes/ }).click();
        await expectText(page, ".page .empty", /This run is incomplete/);
        await page.getByRole("link", { name: /^Changes/ }).click();
        await expectText(page, ".caption", /1 not run again/);
        await expectText(page, ".overlay", /This run is incomplete/);
        await page.getByRole("link", { name: /^Suites/ }).click();
        await page.locator(".page .totals .status-incomplete").first().waitFor();
        assert.equal(await page.locator(".page .status-passed").count(), 0);
        await page.getByRole("link", { name: /^Trend/ }).click();
        await page.locator(".columns .warning").waitFor();
        assert.equal(await page.locator(".page tbody tr:first-child .status-incomplete").count(), 1);
        assert.equal(await page.locator(".page tbody tr:last-child .status-passed").count(), 1);
    });

    it("defaults to the system theme and toggles it", async () => {
        // Playwright cannot emulate the color scheme in Firefox, which uses light.
        const page = await reports.open(report, { colorScheme: isFirefox ? "light" : "dark" });
        const isLight = () =>
            page.evaluate(() => getComputedStyle(document.body).backgroundColor === "rgb(255, 255, 255)");
        await waitUntil(isLight, isFirefox);
        await page.getByRole("button", { name: /light and dark/ }).click();
        await waitUntil(isLight, !isFirefox);
    });

    it("displays a single pane without horizontal overflow on mobile", async () => {
        const page = await reports.open(report, { viewport: { width: 360, height: 740 } });
        await expectSelectedTest(page, "reserves");
        assert.equal(await page.locator(".list").isVisible(), false);
        await page.getByRole("button", { name: "All tests" }).click();
        await page.getByRole("treeitem", { name: "Failed addsTax" }).click();
        await expectSelectedTest(page, "addsTax");
        for (const view of ["Causes", "Suites", "Trend", "Tests"]) {
            assert.equal(await page.locator("html").evaluate((root) => root.scrollWidth - root.clientWidth), 0);
            await page.locator(".tabs a", { hasText: view }).click();
            await expectText(page, '.tabs [aria-current="true"]', new RegExp(view));
        }
    });
});

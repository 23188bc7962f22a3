import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { before, describe, it } from "node:test";
import {
    createFailureXml,
    createJUnitXml,
    createOutputXml,
    createReportFixture,
    escapeXml,
    expectListedTests,
    expectSelectedTest,
    expectText,
    isUnobscured,
    runAssay,
    waitUntil,
} from "./support.js";

/** Maps each query to the names of the tests that it selects in `createVectorRun(true)`. */
const vectors = JSON.parse(readFileSync(new URL("search-vectors.json", import.meta.url), "utf8"));

function createVectorRun(isNewest) {
    const createCase = (className, name, body = "", properties = {}) => {
        const entries = Object.entries(properties).map(
            ([key, value]) => `<property name="${key}" value="${escapeXml(value)}"/>`,
        );
        return `<testcase classname="${className}" name="${name}"><properties>${entries.join("")}</properties>${body}</testcase>`;
    };
    const billing = [
        createCase("shop.Payment", "charges", createFailureXml('card "gold" declined'), {
            owner: "Ada Lovelace",
            tag: "slow",
        }),
        createCase(
            "shop.Payment",
            "refunds",
            isNewest ? createFailureXml("no receipt") + createOutputXml("gateway up") : "",
            { tag: "not-slow" },
        ),
        isNewest ? createCase("shop.Payment", "voids", createFailureXml("disk full", "", "error", "IOError")) : "",
        createCase("shop.Money", "rounds"),
    ];
    const orders = [
        createCase(
            "shop.Order",
            "exports",
            isNewest ? createOutputXml("/var/spool to log://collector") : createFailureXml("empty file"),
            { owner: "Ada Lovelace" },
        ),
        createCase("shop.Order", "retries", isNewest ? createFailureXml("lock timeout", "", "flakyFailure") : ""),
        createCase("shop.Order", "archives", "<skipped/>"),
        createCase("shop.Order", "ΟΔΟΣ"),
        createOutputXml("Listening on 8080"),
    ];
    return `<testsuites><testsuite name="Billing">${billing.join("")}</testsuite><testsuite name="Order Api">${orders.join("")}</testsuite></testsuites>`;
}

describe("search", () => {
    const reports = createReportFixture();
    let directory;
    let report;
    before(() => {
        directory = reports.write("vectors", {
            "run-1/results.xml": createVectorRun(false),
            "run-2/results.xml": createVectorRun(true),
        });
        report = reports.export(directory);
    });
    const fillSearchBox = (page, query) => page.locator(".search input").fill(query);

    it("matches the shared vectors in the command line", () => {
        const filterTestNames = (query) => {
            const summary = runAssay("export", directory, "--format", "csv", "--filter", query);
            return summary
                .split(/\r?\n/)
                .filter((line) => line.includes("run-2"))
                .map((line) => line.match(/shop\.\w+,([^,]+)/)[1])
                .sort();
        };
        for (const [query, names] of Object.entries(vectors))
            assert.deepEqual(filterTestNames(query), names.toSorted(), query);
    });

    it("matches the shared vectors in the page", async () => {
        const page = await reports.open(report);
        for (const [query, names] of Object.entries(vectors)) {
            await fillSearchBox(page, query);
            const getResult = async () => ({
                query,
                isSearching: await page.locator(".progress").isVisible(),
                names: (await page.locator(".test .name").allInnerTexts()).sort(),
            });
            await waitUntil(getResult, { query, isSearching: false, names: names.toSorted() });
        }
    });

    it("reports an unsupported term and applies the others", async () => {
        const page = await reports.open(report);
        await fillSearchBox(page, "time:>2s is:skipped");
        await expectText(page, ".controls", /cannot search for “time:>2s”/);
        await expectListedTests(page, ["archives"]);
        await fillSearchBox(page, "is:broken");
        await expectText(page, ".controls", /“broken” is not one of these/);
    });

    it("finds a word in the suite log of the tests that display it", async () => {
        const page = await reports.open(report);
        await fillSearchBox(page, "Listening");
        await expectListedTests(page, ["archives", "retries", "ΟΔΟΣ"]);
        await expectText(page, ".log mark", "Listening");
    });

    it("highlights a match in a long log or a text attachment and scrolls to it", async () => {
        const createLog = (word) =>
            Array.from({ length: 3000 }, (_, index) => `line ${index} ${index === 1500 ? word : ""}\n`).join("");
        const results = reports.write("logs", {
            "TEST-a.xml": createJUnitXml("Cart", {
                adds: createFailureXml("wrong") + createOutputXml(createLog("hay\x1b[1mstack\x1b[0m")),
                pays: createOutputXml("[[ATTACHMENT|server.log]]"),
            }),
            "server.log": createLog("deadlock"),
        });
        const page = await reports.open(reports.export(results));
        for (const [word, name] of [
            ["haystack", "adds"],
            ["deadlock", "pays"],
        ]) {
            await fillSearchBox(page, word.toUpperCase());
            await expectSelectedTest(page, name);
            await waitUntil(async () => (await page.locator("mark").allInnerTexts()).join(""), word);
            await waitUntil(() => isUnobscured(page.locator("mark").first()), true);
        }
    });
});

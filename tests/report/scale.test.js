import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { describe, it } from "node:test";
import {
    createFailureXml,
    createJUnitXml,
    createReportFixture,
    expectListedTests,
    expectSelectedTest,
    expectText,
    waitUntil,
} from "./support.js";

const createLogXml = (text) => `<system-out>${text}</system-out>`;

describe("large results", () => {
    const reports = createReportFixture();

    it("scrolls to the millionth test, and finds it", async () => {
        const cases = Array.from({ length: 999_999 }, (_, index) => `<testcase name="t${index + 1}"/>`);
        const xml = `<testsuite name="Big"><testcase name="t0">${createFailureXml("no")}</testcase>${cases.join("")}</testsuite>`;
        const page = await reports.open(reports.export(reports.write("million", { "TEST-big.xml": xml })));
        await expectSelectedTest(page, "t0");
        const getLastVisibleName = () => page.locator(".test .name").last().innerText();

        await page.locator(".list").evaluate((list) => (list.scrollTop = list.scrollHeight));
        await waitUntil(getLastVisibleName, "t999999");
        await page.locator(".test").last().click();
        await expectSelectedTest(page, "t999999");
        assert.ok((await page.locator(".test").count()) < 40);

        const getFirstVisibleNumber = async () =>
            Number((await page.locator(".test .name").first().innerText()).slice(1));
        await page.mouse.wheel(0, -4800);
        await waitUntil(async () => (await getFirstVisibleNumber()) < 999_900, true);
        const before = await getFirstVisibleNumber();
        await page.mouse.wheel(0, -420);
        await waitUntil(getFirstVisibleNumber, before - 10);

        await page.keyboard.press("n");
        await expectSelectedTest(page, "t0");
        await page.locator(".search input").fill("t765432");
        await expectListedTests(page, ["t765432"]);
    });

    it("truncates the middle of an oversized log and inserts a marker", async () => {
        const lines = Array.from({ length: 1_000_000 }, (_, index) => `line number ${index + 1}\n`);
        const results = reports.write("log", {
            "TEST-a.xml": createJUnitXml("A", { talks: createFailureXml("no") + createLogXml(lines.join("")) }),
        });
        const page = await reports.open(reports.export(results));
        await expectText(page, ".log", /MB omitted[^]*line number 1000000\s*$/);
        assert.equal(await page.locator(".log .line").last().getAttribute("data-number"), "1000000");
    });

    it("splits a 10 MB line into chunks", async () => {
        const line = `start ${"x".repeat(10_000_000)} finish`;
        const results = reports.write("line", {
            "TEST-a.xml": createJUnitXml("A", { talks: createFailureXml(line) + createLogXml(line) }),
        });
        const page = await reports.open(reports.export(results));
        await expectText(page, ".log .lines", /^start x[^]*finish\s*$/);
        assert.ok((await page.locator(".content").innerText()).length < 1_000_000);
    });

    it("deduplicates identical logs", () => {
        const noise = Array.from({ length: 20_000 }, (_, index) => Math.sin(index)).join("\n");
        const getReportSize = (count) => {
            const tests = Object.fromEntries(
                Array.from({ length: count }, (_, index) => [`t${index}`, createLogXml(noise)]),
            );
            return statSync(
                reports.export(reports.write(`repeat${count}`, { "TEST-a.xml": createJUnitXml("A", tests) })),
            ).size;
        };
        assert.ok(getReportSize(20) < getReportSize(1) + 2000);
    });
});

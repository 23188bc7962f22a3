import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { before, describe, it } from "node:test";
import { isFirefox } from "./browser.js";
import { shop } from "./fixtures.js";
import {
    createFailureXml,
    createJUnitXml,
    createOutputXml,
    createReportFixture,
    expectSelectedTest,
    expectText,
    isUnobscured,
    waitUntil,
} from "./support.js";

async function printToText(page) {
    // Playwright passes inches to WebDriver BiDi, which expects centimeters.
    const unit = isFirefox ? "in" : "cm";
    const input = await page.pdf({ width: `21${unit}`, height: `29.7${unit}` });
    return execFileSync("pdftotext", ["-layout", "-", "-"], { input, encoding: "utf8" });
}

/** Runs in the page. Returns the WCAG contrast ratio of each of `elements` against its composited background. */
function computeContrastRatios(elements) {
    const context = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
    const paintAndGetLuminance = (color) => {
        context.fillStyle = color;
        context.fillRect(0, 0, 1, 1);
        const [red, green, blue] = [...context.getImageData(0, 0, 1, 1).data].map(
            (value) => ((value / 255 + 0.055) / 1.055) ** 2.4,
        );
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
    };
    return elements.map((element) => {
        paintAndGetLuminance(getComputedStyle(element.closest(".log")).backgroundColor);
        const { backgroundColor, color } = getComputedStyle(element);
        const luminances = [backgroundColor, color].map(paintAndGetLuminance);
        return Math.max(...luminances) / Math.min(...luminances);
    });
}

describe("rendering", () => {
    const reports = createReportFixture();
    let report;
    before(() => (report = reports.export(reports.write("shop", shop))));

    it("prints the summary and the selected test with its entire log, without the controls", async () => {
        const page = await reports.open(report);
        await page.locator(".test", { hasText: "empties" }).click();
        await expectText(page, ".log .more", /700 line/);
        const text = await printToText(page);
        assert.match(text, /3 failed of 7[^]*Failures by cause[^]*Suites[^]*empties/);
        assert.equal(text.match(/line \d+/g).length, 1000);
        assert.doesNotMatch(text, /Search names|Show more/);
    });

    it("prints the summary of the selected run", async () => {
        const page = await reports.open(report, { hash: "#run=0" });
        await expectSelectedTest(page, "addsTax");
        const text = await printToText(page);
        assert.match(text, /2 failed of 8[^]*not empty[^]*StockTest/);
        assert.doesNotMatch(text, /3 failed of 7|Connection refused/);
    });

    it("restores the selected theme after a reload", async () => {
        const page = await reports.open(report);
        await page.getByRole("button", { name: /light and dark/ }).click();
        await page.reload();
        await expectSelectedTest(page, "reserves");
        assert.equal(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), "rgb(21, 24, 29)");
    });

    it("renders black ANSI text with sufficient contrast in the dark theme", async () => {
        const codes = ["30", "90", "30;42", "30;43", "30;47", "38;5;0", "38;5;16", "38;2;0;0;0", "38;2;0;0;0;47"];
        const log = createOutputXml(codes.map((code) => `\x1b[${code}mtext\x1b[0m\n`).join(""));
        const page = await reports.open(
            reports.export(reports.write("ansi", { "TEST-a.xml": createJUnitXml("Cart", { pays: log }) })),
        );
        await page.getByRole("button", { name: /light and dark/ }).click();
        await waitUntil(() => page.locator(".log .styled").count(), codes.length);
        const ratios = await page.locator(".log .styled").evaluateAll(computeContrastRatios);
        assert.deepEqual(
            codes.filter((_, index) => ratios[index] < 4.5),
            [],
        );
    });

    it("displays the variant after a truncated suite name", async () => {
        const xml = createJUnitXml(`Company.${"VeryLongComponentName.".repeat(6)}tests`, {
            pays: createFailureXml("declined"),
        });
        const directory = reports.write("variants", {
            "results-ubuntu/TEST-a.xml": xml,
            "results-windows/TEST-a.xml": xml.replace("1.5", "2"),
        });
        const page = await reports.open(reports.export(directory));
        await expectText(page, ".list", /(ubuntu|linux)[^]*windows/i);
        for (const qualifiers of await page.locator(".test .qualifiers").all())
            assert.ok(await isUnobscured(qualifiers));
    });

    it("displays a notice only if the file is truncated, with or without scripts", async () => {
        const html = readFileSync(report, "utf8");
        writeFileSync(`${report}.truncated.html`, html.slice(0, html.lastIndexOf("</script>") - 10));
        for (const javaScriptEnabled of [true, false]) {
            const truncated = await reports.open(`${report}.truncated.html`, {
                javaScriptEnabled,
                expectsErrors: true,
            });
            await expectText(truncated, "body", /This file is truncated/);
            const complete = await reports.open(report, { javaScriptEnabled });
            await expectText(complete, "body", /3 failed of 7/);
            assert.equal(await complete.locator("#truncation-notice").isVisible(), false);
        }
    });

    it("draws colored icons under Jenkins's content security policy", async () => {
        const policy = "default-src 'none'; img-src 'self'; style-src 'self';";
        const page = await reports.open(report, { policy });
        const screenshot = await page.locator("#summary header svg").screenshot();
        const colors = await (
            await reports.open(report)
        ).evaluate(
            async (bytes) => {
                const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
                const context = new OffscreenCanvas(16, 16).getContext("2d");
                context.drawImage(image, 0, 0);
                return [...context.getImageData(3, 8, 1, 1).data];
            },
            [...screenshot],
        );
        assert.deepEqual(colors, [0xcf, 0x22, 0x2e, 0xff]);
    });
});

import assert from "node:assert/strict";
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { gunzipSync } from "node:zlib";
import {
    createFailureXml,
    createJUnitXml,
    createOutputXml,
    createReportFixture,
    expectSelectedTest,
    expectText,
    png,
    waitUntil,
} from "./support.js";

const injectionPayload =
    `</script></title></pre><!--<script>window.broken=1</script><img src=probe.png onerror="window.broken=1">` +
    `<a href='javascript:window.broken=1'>{{script}} %1 %2 $&`;

/** Returns the HTML of `report` followed by its decompressed blocks. */
function readDecompressedContent(report) {
    const html = readFileSync(report, "utf8");
    const blocks = [...html.matchAll(/octet-stream" id="[^"]+">([^<]*)/g)].map(([, text]) =>
        Buffer.from(text, "base64"),
    );
    return [html, ...blocks.map((bytes) => (bytes[0] === 0x1f ? gunzipSync(bytes) : bytes))].join("\n");
}

async function assertInert(page) {
    assert.equal(await page.evaluate(() => window.broken), undefined);
    assert.equal(await page.locator("img, iframe, object, embed, [onerror], a:not([href^='#'])").count(), 0);
    assert.equal(await page.locator("script:not([type])").count(), 1);
}

describe("untrusted results", () => {
    const reports = createReportFixture();
    const createXmlWithAttachments = (...paths) =>
        createJUnitXml("Cart", {
            pays: createFailureXml("no") + createOutputXml(paths.map((path) => `[[ATTACHMENT|${path}]]\n`).join("")),
        });

    it("escapes markup in every view and in the static summary", async () => {
        const body =
            createFailureXml(
                injectionPayload,
                `${injectionPayload}\n\tat ${injectionPayload}`,
                "failure",
                injectionPayload,
            ) + createOutputXml(injectionPayload);
        const results = reports.write("hostile", {
            "TEST-a.xml": createJUnitXml(injectionPayload, {
                [injectionPayload]: body,
                [`2${injectionPayload}`]: createFailureXml(injectionPayload, "", "flakyFailure"),
            }),
            "TEST-<img src=probe.png>.xml": "<testsuite><testcase",
        });
        const report = reports.export(results, "--title", injectionPayload, "--platform", injectionPayload);
        const page = await reports.open(report);
        await expectSelectedTest(page, injectionPayload);
        assert.ok((await page.title()).startsWith(injectionPayload));
        for (const selector of [".message", ".trace", ".log", ".page-header"]) {
            assert.ok((await page.locator(selector).innerText()).includes(injectionPayload), selector);
        }
        for (const view of ["Causes", "Flaky", "Suites", "Problems"]) {
            await assertInert(page);
            await page.locator(".tabs a", { hasText: view }).click();
            await expectText(page, '.tabs [aria-current="true"]', new RegExp(view));
        }
        await expectText(page, ".card", /<img src=probe\.png>/);
        await assertInert(page);
        await assertInert(await reports.open(report, { hash: `#query=${encodeURIComponent(injectionPayload)}` }));

        const plain = await reports.open(report, { javaScriptEnabled: false });
        assert.ok((await plain.locator("#summary pre").innerText()).includes(injectionPayload));
        await assertInert(plain);
    });

    it("links to a test's source only over http or https", async () => {
        const getExternalLinks = async (name, lineUrl) => {
            const test = {
                id: "1",
                displayName: "pays",
                status: "failed",
                sourceRelativePath: "Cart.cs",
                lineNumber: 7,
            };
            const groups = [{ className: "Cart", tests: [test] }];
            const sidecar = {
                schemaVersion: 1,
                assemblyName: "Shop",
                commitSha: "abc",
                sourceLinks: { lineUrl },
                groups,
            };
            const page = await reports.open(
                reports.export(reports.write(name, { "a.tunit-report.json": JSON.stringify(sidecar) })),
            );
            await expectSelectedTest(page, "pays");
            return page.locator("a:not([href^='#'])").evaluateAll((links) => links.map((link) => link.href));
        };
        assert.deepEqual(await getExternalLinks("web", "https://git.example/{path}#L{line}"), [
            "https://git.example/Cart.cs#L7",
        ]);
        assert.deepEqual(await getExternalLinks("script", "javascript://git.example/%0Awindow.broken=1"), []);
    });

    it("blocks injected scripts with a content security policy", async () => {
        const report = reports.export(reports.write("policy", { "TEST-a.xml": createXmlWithAttachments() }));
        const page = await reports.open(report, { expectsErrors: true });
        const policy = await page.locator("meta[http-equiv]").getAttribute("content");
        assert.match(
            policy,
            /^default-src 'none'; script-src 'sha256-[^' ]+'; style-src 'sha256-[^' ]+'; img-src data:;/,
        );
        await assert.rejects(page.addScriptTag({ content: "window.broken = 1" }));
        assert.equal(await page.evaluate(() => window.broken), undefined);
    });

    it("shows SVG and HTML attachments as their source", async () => {
        const script = "<script>window.broken=1</script>";
        const results = reports.write("active", {
            "TEST-a.xml": createXmlWithAttachments("page.html", "drawing.svg", "disguised.png"),
            "page.html": script,
            "drawing.svg": `<svg xmlns="http://www.w3.org/2000/svg">${script}</svg>`,
            "disguised.png": `<svg xmlns="http://www.w3.org/2000/svg">${script}</svg>`,
        });
        const page = await reports.open(reports.export(results));
        for (const name of ["page.html", "drawing.svg"]) await page.locator("summary", { hasText: name }).click();
        await waitUntil(() => page.locator(".attachments .lines", { hasText: script }).count(), 2);
        await expectText(page, ".not-embedded", /disguised\.png Not embedded/);
        await assertInert(page);
    });

    it("embeds neither files outside the source directory nor unsupported file types", async () => {
        const outside = reports.write("outside", {
            "private.txt": "walrus",
            "private.png": Buffer.from([...png, ...Buffer.from("walrus")]),
        });
        const results = reports.write("opened", {
            "TEST-a.xml": createXmlWithAttachments(
                join(outside, "private.png"),
                "../outside/private.txt",
                "link.txt",
                ".env",
                "notes.txt",
            ),
            ".env": "TOKEN=walrus",
            "notes.txt": "pelican",
        });
        symlinkSync(join(outside, "private.txt"), join(results, "link.txt"));
        const report = reports.export(results);
        assert.equal(readDecompressedContent(report).includes("pelican"), true);
        assert.equal(readDecompressedContent(report).includes("walrus"), false);
        const page = await reports.open(report);
        await waitUntil(() => page.locator(".not-embedded", { hasText: "Not embedded" }).count(), 4);
    });

    it("marks an attachment that is too large", async () => {
        const huge = Buffer.concat([png, Buffer.alloc(11_000_000)]);
        const results = reports.write("large", {
            "TEST-a.xml": createXmlWithAttachments("huge.png"),
            "huge.png": huge,
        });
        await expectText(
            await reports.open(reports.export(results)),
            ".not-embedded",
            /huge\.png Not embedded: at 11.0 MB/,
        );
    });
});

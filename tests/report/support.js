import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, afterEach, before } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import { isDeepStrictEqual } from "node:util";
import { isFirefox, launchBrowser } from "./browser.js";

const timeoutMs = Number(process.env.ASSAY_TIMEOUT_MS ?? 30_000);
const program = process.env.ASSAY_PROGRAM ?? fileURLToPath(new URL("../../build/assay", import.meta.url));

/** Runs the program in English, and returns its standard output. */
export function runAssay(...args) {
    const env = { ...process.env, LC_ALL: "en_US.UTF-8", LANGUAGE: "en" };
    return execFileSync(program, args, { env, stdio: "pipe", encoding: "utf8" });
}

/** A 1x1 PNG image. */
export const png = Buffer.from(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==",
    "base64",
);

export const escapeXml = (text) => text.replace(/[&<>"\r\n]/g, (character) => `&#${character.charCodeAt(0)};`);
export const createOutputXml = (text) => `<system-out>${escapeXml(text)}</system-out>`;

export function createFailureXml(message, trace = "", tag = "failure", type = "java.lang.IllegalStateException") {
    return `<${tag} type="${escapeXml(type)}" message="${escapeXml(message)}">${escapeXml(trace)}</${tag}>`;
}

/** Returns a JUnit XML document. `tests` maps each test name to the content of its testcase element. */
export function createJUnitXml(suite, tests, inSuite = "") {
    const cases = Object.entries(tests).map(
        ([name, body]) =>
            `<testcase classname="${escapeXml(suite)}" name="${escapeXml(name)}" time="1.5">${body}</testcase>`,
    );
    return `<testsuite name="${escapeXml(suite)}">${cases.join("\n")}${inSuite}</testsuite>`;
}

/** Polls `getActual` until its result equals `expected`, or matches it if it is a RegExp. */
export async function waitUntil(getActual, expected) {
    const isPattern = expected instanceof RegExp;
    const deadline = Date.now() + timeoutMs;
    let actual = await getActual();
    while (!(isPattern ? expected.test(actual) : isDeepStrictEqual(actual, expected)) && Date.now() < deadline) {
        await sleep(20);
        actual = await getActual();
    }
    if (isPattern) assert.match(actual, expected);
    else assert.deepEqual(actual, expected);
}

export const expectText = (page, selector, expected) =>
    waitUntil(() => page.locator(selector).first().innerText(), expected);
export const expectSelectedTest = (page, name) => expectText(page, ".detail h2", name);
export const expectListedTests = (page, names) => waitUntil(() => page.locator(".test .name").allInnerTexts(), names);

/** Returns true if the right end of the element at `locator` is in the viewport, and neither clipped nor covered. */
export function isUnobscured(locator) {
    return locator.evaluate((element) => {
        const { right, top, height } = element.getBoundingClientRect();
        return element.contains(document.elementFromPoint(right - 3, top + height / 2));
    });
}

/** Writes a copy of `report` with the additional content security `policy`, and returns its path. */
function addPolicy(report, policy) {
    const path = `${report}.policy.html`;
    const meta = `<meta http-equiv="Content-Security-Policy" content="${policy}">`;
    writeFileSync(path, readFileSync(report, "utf8").replace("<head>", `<head>${meta}`));
    return path;
}

/**
 * Sets up a browser and a temporary directory for the enclosing suite. A test fails if its page sends a request, throws
 * an error, opens a dialog or writes to the console, as a content security policy violation does.
 */
export function createReportFixture() {
    let browser;
    let directory;
    let contexts = [];
    let violations = [];
    before(async () => {
        directory = mkdtempSync(join(tmpdir(), "assay-report-"));
        browser = await launchBrowser({ downloadsPath: join(directory, "downloads") });
    });
    afterEach(async () => {
        const [opened, seen] = [contexts, violations];
        [contexts, violations] = [[], []];
        await Promise.all(opened.map((context) => context.close()));
        assert.deepEqual(seen, []);
    });
    after(async () => {
        await browser?.close();
        rmSync(directory, { recursive: true, force: true });
    });

    return {
        /** Writes `files` into the subdirectory `name`, and returns its path. */
        write(name, files) {
            for (const [path, content] of Object.entries(files)) {
                mkdirSync(dirname(join(directory, name, path)), { recursive: true });
                writeFileSync(join(directory, name, path), content);
            }
            return join(directory, name);
        },

        /** Clicks `button`, asserts that it downloads a file named `fileName`, and returns the file's content. */
        async download(button, fileName) {
            if (isFirefox) {
                // Playwright emits no download event for a blob URL in Firefox.
                const path = join(directory, "downloads", fileName);
                await button.click();
                await waitUntil(() => existsSync(path) && readFileSync(path).length > 0, true);
                return readFileSync(path);
            }
            const [download] = await Promise.all([button.page().waitForEvent("download"), button.click()]);
            assert.equal(download.suggestedFilename(), fileName);
            return readFileSync(await download.path());
        },

        /** Exports the results in `path`, and returns the path of the HTML file. */
        export(path, ...options) {
            const report = join(mkdtempSync(join(directory, "report-")), "report.html");
            runAssay("export", path, "-o", report, ...options);
            return report;
        },

        /**
         * Opens `report` at the fragment `hash` with Playwright context `options`. `policy` is an additional content
         * security policy, and `expectsErrors` permits page errors.
         */
        async open(report, { hash = "", expectsErrors = false, policy, ...options } = {}) {
            // Firefox's WebDriver BiDi has no command to disable scripts.
            if (isFirefox && options.javaScriptEnabled === false) policy = "script-src 'none'";
            const url = pathToFileURL(policy ? addPolicy(report, policy) : report).href;
            const context = await browser.newContext({ viewport: { width: 1280, height: 900 }, ...options });
            context.setDefaultTimeout(timeoutMs);
            contexts.push(context);
            const page = await context.newPage();
            const seen = violations;
            page.on("request", (request) => {
                const target = request.url();
                if (!target.startsWith(url) && !/^(data|blob):/.test(target)) seen.push(`request: ${target}`);
            });
            page.on("dialog", (dialog) => seen.push(`dialog: ${dialog.message()}`) && dialog.dismiss());
            if (!expectsErrors && !policy) {
                page.on("pageerror", (error) => seen.push(`error: ${error.stack}`));
                page.on("console", (message) => seen.push(`console: ${message.text()}`));
            }
            await page.goto(url + hash);
            return page;
        },
    };
}

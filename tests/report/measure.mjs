// usage: node measure.mjs REPORT.html
// Prints the time to paint the first failure, and the maximum latency of a keystroke in the search box
// or a click on an outcome filter. Each value is the median of three page loads.
import { pathToFileURL } from "node:url";
import { launchBrowser } from "./browser.js";

/** Runs in the page. Records the paint time of the first failure, and the latency from each input to the next list paint. */
function installTimers() {
    const runAfterPaint = (note) => requestAnimationFrame(() => setTimeout(note));
    let inputTime;
    let sawFailure = false;
    window.latencies = [];
    for (const type of ["keydown", "click"]) addEventListener(type, (event) => (inputTime = event.timeStamp), true);
    new MutationObserver((changes) => {
        if (!sawFailure && document.querySelector(".detail h2")) {
            sawFailure = true;
            runAfterPaint(() => (window.firstFailureMs = performance.now()));
        }
        if (inputTime !== undefined && changes.some((change) => change.target.matches?.(".filters button"))) {
            const since = inputTime;
            inputTime = undefined;
            runAfterPaint(() => window.latencies.push(performance.now() - since));
        }
    }).observe(document, { childList: true, subtree: true });
}

async function measurePageLoad(browser, url) {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    await page.addInitScript(installTimers);
    await page.goto(url);
    const waitForCondition = (condition, argument) => page.waitForFunction(condition, argument, { polling: 50 });
    const firstFailureMs = await (await waitForCondition(() => window.firstFailureMs)).jsonValue();

    // Simulate the user's reading time, during which the page decompresses the names blocks.
    await page.waitForTimeout(2000);
    const name = await page.locator(".detail h2").innerText();
    let inputs = 0;
    const waitForResponse = () => waitForCondition((count) => window.latencies.length >= count, ++inputs);
    for (const filter of [/^Failed/, /^All/]) {
        await page.locator(".filters button", { hasText: filter }).click();
        await waitForResponse();
    }
    await page.locator(".search input").focus();
    for (const key of name.replace(/[^a-z]/gi, "").slice(0, 10)) {
        await page.keyboard.press(key);
        await waitForResponse();
    }
    const filterMs = Math.max(...(await page.evaluate(() => window.latencies)));
    await page.close();
    return { firstFailureMs, filterMs };
}

if (process.argv.length !== 3) {
    console.error("usage: node measure.mjs REPORT.html");
    process.exit(2);
}
const browser = await launchBrowser();
try {
    const rounds = [];
    while (rounds.length < 3) rounds.push(await measurePageLoad(browser, pathToFileURL(process.argv[2]).href));
    const computeMedian = (key) => Math.round(rounds.map((round) => round[key]).sort((left, right) => left - right)[1]);
    console.log(
        JSON.stringify({ firstFailureMs: computeMedian("firstFailureMs"), filterMs: computeMedian("filterMs") }),
    );
} finally {
    await browser.close();
}

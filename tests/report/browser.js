import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, firefox } from "playwright-core";

export const isFirefox = process.env.ASSAY_BROWSER === "firefox";

/** Returns the value of the environment variable `variable`, or else the first of `names` on PATH. */
function findExecutable(variable, names) {
    const directories = (process.env.PATH ?? "").split(delimiter);
    const candidates = directories.flatMap((directory) => names.map((name) => join(directory, name)));
    const path = process.env[variable] ?? candidates.find(existsSync);
    if (!path) throw new Error(`${names[0]} is not on PATH. Install it, or set ${variable} to its path.`);
    return path;
}

/** Launches Chromium, or Firefox if ASSAY_BROWSER is "firefox". Playwright disables their background networking. */
export function launchBrowser(options = {}) {
    if (isFirefox) {
        // This channel controls an unmodified Firefox through WebDriver BiDi. playwright-core is pinned, because later
        // releases send emulation.setMediaFeaturesOverride, which Firefox ESR 153 does not implement.
        const executablePath = findExecutable("FIREFOX", ["firefox-esr", "firefox"]);
        return firefox.launch({ channel: "moz-firefox", executablePath, ...options });
    }
    const executablePath = findExecutable("CHROMIUM", ["chromium", "chromium-browser"]);
    return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"], ...options });
}

import { App } from "./app.js";
import { readBlock } from "./blocks.js";
import { Report } from "./report.js";
import { restoreTheme } from "./theme.js";
import { setTranslations } from "./i18n.js";

/** Displays the static summary if the browser is unsupported or the file is corrupt. */
function fallBackToSummary() {
    document.documentElement.className = "fallback";
}

function showNoticeIfTruncated() {
    if (!document.getElementById("end-marker")) document.getElementById("truncation-notice")?.removeAttribute("hidden");
}

async function startApp() {
    restoreTheme();
    document.documentElement.className = "scripted";
    /** @type {import("./format.js").Index} */
    const index = await readBlock("index");
    setTranslations(index);
    new App(new Report(index));
}

addEventListener("unhandledrejection", fallBackToSummary);
addEventListener("DOMContentLoaded", showNoticeIfTruncated);
startApp();

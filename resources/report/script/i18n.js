// Localization. The exporter translates the strings; numbers and dates are formatted for the document language.

/** @type {Pick<import("./format.js").Index, "strings" | "plurals">} */
let catalog = { strings: {}, plurals: {} };

const pageLanguage = document.documentElement.lang;
const integerFormat = new Intl.NumberFormat(pageLanguage);
const decimalFormat = new Intl.NumberFormat(pageLanguage, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
const pluralRules = new Intl.PluralRules(pageLanguage);

/** @param {typeof catalog} strings */
export function setTranslations(strings) {
    catalog = strings;
}

/**
 * @param {string} key
 * @param {...(string | number)} values
 */
export function translate(key, ...values) {
    return catalog.strings[key].replace(/%(\d)/g, (_, argumentNumber) => {
        const value = values[argumentNumber - 1];
        return typeof value === "number" ? formatCount(value) : value;
    });
}

/**
 * @param {string} key
 * @param {number} count
 */
export function translatePlural(key, count) {
    const samples = Object.entries(catalog.plurals[key]);
    const matchingSample = samples.find(([sample]) => pluralRules.select(Number(sample)) === pluralRules.select(count));
    return (matchingSample ?? samples[samples.length - 1])[1].replace("%1", formatCount(count));
}

/** @param {number} count */
export function formatCount(count) {
    return integerFormat.format(count);
}

/** @param {number} ratio From 0 to 1. */
export function formatPercent(ratio) {
    return ratio.toLocaleString(pageLanguage, { style: "percent" });
}

/** @param {number} milliseconds */
export function formatDuration(milliseconds) {
    if (milliseconds < 0) return "";
    if (milliseconds < 1) return translate("underMillisecond");
    if (milliseconds < 999.5) return translate("milliseconds", Math.round(milliseconds));
    if (milliseconds < 59_950) return translate("seconds", decimalFormat.format(milliseconds / 1000));
    const seconds = Math.round(milliseconds / 1000);
    if (seconds < 3600) return translate("minutes", Math.floor(seconds / 60), seconds % 60);
    return translate("hours", Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60);
}

/**
 * @param {string | undefined} iso Converted to the local time zone if it has a UTC offset.
 * @param {"short" | "medium"} timeStyle
 */
export function formatDate(iso, timeStyle = "short") {
    return iso ? new Date(iso).toLocaleString(pageLanguage, { dateStyle: "medium", timeStyle }) : "";
}

/**
 * Truncates `text` to `length` characters, because laying out a very long string blocks the main thread.
 * @param {string} text
 * @param {number} length
 */
export function truncateText(text, length = 400) {
    return text.length > length ? `${text.slice(0, length)}…` : text;
}

/** @param {Array<string | false | undefined>} parts */
export function joinLabels(parts) {
    return parts.filter(Boolean).join(" · ");
}

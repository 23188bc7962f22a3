import { translate } from "./i18n.js";

// Parses the subset of the search language (model/query) that the report supports. tests/report/search-vectors.json
// verifies that both implementations select the same tests.

/**
 * @typedef {object} Term
 * @property {string} field Empty for a plain word.
 * @property {string} value Case-folded.
 * @property {boolean} isNegated
 */

export const supportedFields = ["is", "suite", "variant", "class", "name", "cause", "owner", "tag", "log"];
const unsupportedFields = ["has", "priority", "agent", "file", "time", "type", "property", "message", "trace"];

/** Each term uses one bit of a 32-bit mask. */
const maxTermCount = 30;

/** The groups are: negation, field, regular expression, quoted value, unquoted value. */
const termPattern = new RegExp(
    String.raw`(?=\S)(-?)(?:(${[...supportedFields, ...unsupportedFields].join("|")}):(?!:|//))?` +
        String.raw`(?:(/(?:\\.|[^\\/])+/)(?!\S)|"((?:""|[^"])*)"?|(\S*))`,
    "gis",
);

/** @param {string} text */
export function foldCase(text) {
    // toLowerCase() maps a word-final sigma to a different character.
    const lowerCase = text.toLowerCase();
    return lowerCase.includes("ς") ? lowerCase.replaceAll("ς", "σ") : lowerCase;
}

/**
 * Returns the valid terms of `text`, and an error message for the first invalid term.
 * @param {string} text
 * @param {string[]} conditionNames The valid values of the `is` field.
 */
export function parseQuery(text, conditionNames) {
    /** @type {Term[]} */
    const terms = [];
    let error = "";
    for (const [source, negation, fieldName = "", expression, quoted, unquoted] of text.matchAll(termPattern)) {
        const field = fieldName.toLowerCase();
        const value = foldCase(expression ?? quoted?.replaceAll('""', '"') ?? unquoted);
        if (value === "") continue;
        const unknownCondition =
            field === "is" && value.split(",").find((name) => name && !conditionNames.includes(name));
        if (unknownCondition) error ||= translate("unknownCondition", unknownCondition, conditionNames.join(", "));
        else if (expression || unsupportedFields.includes(field) || terms.length === maxTermCount)
            error ||= translate("unsupportedTerm", source);
        else terms.push({ field, value, isNegated: negation !== "" });
    }
    return { terms, error };
}

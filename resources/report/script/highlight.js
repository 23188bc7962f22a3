import { createElement } from "./dom.js";

/**
 * Returns a global, case-insensitive pattern that matches any of `literals`.
 * @param {string[]} literals
 */
export function createLiteralPattern(literals) {
    return new RegExp(literals.map((text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|"), "giu");
}

/**
 * Wraps the matches of `pattern` in `element` in mark elements. A match may span several text nodes.
 * @param {Element} element
 * @param {RegExp} pattern
 */
export function markMatches(element, pattern) {
    const matches = [...(element.textContent ?? "").matchAll(pattern)];
    if (matches.length === 0) return;
    /** @type {Text[]} */
    const nodes = [];
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) nodes.push(/** @type {Text} */ (walker.currentNode));
    let [nodeStart, matchIndex] = [0, 0];
    for (const node of nodes) {
        const fragment = new DocumentFragment();
        let offset = 0;
        for (; matchIndex < matches.length && matches[matchIndex].index < nodeStart + node.length; ++matchIndex) {
            const start = matches[matchIndex].index - nodeStart;
            const end = start + matches[matchIndex][0].length;
            const mark = createElement("mark", "match", node.data.slice(Math.max(0, start), end));
            fragment.append(node.data.slice(offset, Math.max(0, start)), mark);
            offset = end;
            if (end > node.length) break;
        }
        nodeStart += node.length;
        if (offset > 0) node.replaceWith(fragment, node.data.slice(offset));
    }
}

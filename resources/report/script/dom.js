import { translate } from "./i18n.js";

// All elements are created in this module. Strings become text nodes, so test data is never parsed as markup.

/** @typedef {Node | string | false | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Record<string, string | number | boolean | undefined>} attributes A string is used as the class attribute.
 * @param {...Child} children
 */
export function createElement(tag, attributes = "", ...children) {
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries(typeof attributes === "string" ? { class: attributes } : attributes)) {
        if (value !== undefined && value !== "") element.setAttribute(name, String(value));
    }
    return setChildren(element, ...children);
}

/**
 * Replaces the children of `element`, skipping false and undefined.
 * @template {Element} T
 * @param {T} element
 * @param {...Child} children
 */
export function setChildren(element, ...children) {
    element.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
    return element;
}

/**
 * @param {string} name The id of an SVG symbol in page.html.
 * @param {string} className
 * @param {string} [label] The accessible name; omit it for a decorative icon.
 */
export function createIcon(name, className = "", label) {
    const namespace = "http://www.w3.org/2000/svg";
    const svg = document.createElementNS(namespace, "svg");
    svg.setAttribute("class", `icon ${className}`);
    svg.setAttribute(label ? "aria-label" : "aria-hidden", label ?? "true");
    if (label) svg.setAttribute("role", "img");
    svg.appendChild(document.createElementNS(namespace, "use")).setAttribute("href", `#${name}`);
    return svg;
}

/**
 * @param {string} className
 * @param {() => void} onClick
 * @param {...Child} children
 */
export function createButton(className, onClick, ...children) {
    const element = createElement("button", { type: "button", class: className }, ...children);
    element.addEventListener("click", onClick);
    return element;
}

/**
 * @param {string} name
 * @param {string} label
 * @param {() => void} onClick
 */
export function createIconButton(name, label, onClick) {
    const element = createButton("tool", onClick, createIcon(name));
    element.title = label;
    element.setAttribute("aria-label", label);
    return element;
}

/**
 * Creates a details element that calls `content` when it is first expanded.
 * @param {string} className
 * @param {Child[]} summary
 * @param {() => Node} content
 */
export function createDisclosure(className, summary, content) {
    const details = createElement(
        "details",
        className,
        createElement("summary", "", createIcon("right", "disclosure-icon"), ...summary),
    );
    details.addEventListener("toggle", () => details.append(content()), { once: true });
    return details;
}

/**
 * Renders `items` into `container` in pages of 100, followed by a button that renders the next page.
 * @template T
 * @param {HTMLElement} container
 * @param {T[]} items
 * @param {(item: T, index: number) => Node} render
 * @param {HTMLElement} outer The ancestor of `container` to insert, such as the table of a tbody.
 */
export function createPagedList(container, items, render, outer = container) {
    let renderedCount = 0;
    const showMore = () => {
        for (const end = Math.min(items.length, renderedCount + 100); renderedCount < end; ++renderedCount) {
            container.append(render(items[renderedCount], renderedCount));
        }
        moreButton.textContent = translate("showMore", renderedCount, items.length);
        moreButton.hidden = renderedCount === items.length;
    };
    const moreButton = createButton("more", showMore);
    showMore();
    return createElement("div", "", outer, moreButton);
}

/**
 * @param {string} title
 * @param {string} hint
 */
export function createEmptyState(title, hint) {
    return createElement("div", "empty", createElement("strong", "", title), createElement("p", "", hint));
}

import { createElement, createIconButton } from "./dom.js";
import { translate } from "./i18n.js";

/** @typedef {{keys: string[], label: string, action?: () => void}} Shortcut */

/** @param {Shortcut[]} shortcuts Entries without an `action` are handled elsewhere. */
export function createShortcutDialog(shortcuts) {
    const rows = shortcuts.map(({ keys, label }) =>
        createElement(
            "div",
            "",
            createElement("dt", "", label),
            createElement("dd", "", ...keys.map((key) => createElement("kbd", "", key))),
        ),
    );
    const close = createIconButton("close", translate("close"), () => dialog.close());
    const title = createElement("h2", "", translate("keys"), close);
    const dialog = createElement(
        "dialog",
        { "aria-label": translate("keys") },
        title,
        createElement("dl", "", ...rows),
    );
    return dialog;
}

/** @param {Shortcut[]} shortcuts */
export function registerShortcuts(shortcuts) {
    document.addEventListener("keydown", (event) => {
        const isTyping = event.target instanceof Element && event.target.closest("input, select, dialog");
        if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
        const action = shortcuts.find((shortcut) => shortcut.keys.includes(event.key))?.action;
        if (!action) return;
        event.preventDefault();
        action();
    });
}

const storageKey = "assay-report-theme";

export function restoreTheme() {
    try {
        const theme = localStorage.getItem(storageKey);
        if (theme === "light" || theme === "dark") document.documentElement.dataset.theme = theme;
    } catch {
        // A sandboxed document has no localStorage, so the system theme applies.
    }
}

export function toggleTheme() {
    const { dataset } = document.documentElement;
    const systemTheme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    dataset.theme = (dataset.theme ?? systemTheme) === "dark" ? "light" : "dark";
    try {
        if (dataset.theme === systemTheme) localStorage.removeItem(storageKey);
        else localStorage.setItem(storageKey, dataset.theme);
    } catch {
        // Without localStorage, the theme is reset on reload.
    }
}

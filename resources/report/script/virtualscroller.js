import { createElement } from "./dom.js";

/** Browsers limit the height of an element, Firefox to about 17 million pixels. */
const maxElementHeight = 8_000_000;

const overscanRowCount = 6;

/** A virtualized list of fixed-height rows: only visible rows are in the DOM. */
export class VirtualScroller {
    #rowHeight;
    #render;
    #count = 0;
    /** The logical scroll offset in pixels. Differs from scrollTop if the content exceeds maxElementHeight. */
    #offset = 0;
    #lastScrollTop = 0;
    /** @type {Map<number, HTMLElement>} */
    #renderedRows = new Map();
    #rows = createElement("div", { class: "rows", role: "presentation" });
    #spacer = createElement("div", { class: "spacer", role: "presentation" });

    /**
     * @param {HTMLElement} element
     * @param {number} rowHeight
     * @param {(index: number) => HTMLElement} render
     */
    constructor(element, rowHeight, render) {
        this.element = element;
        this.#rowHeight = rowHeight;
        this.#render = render;
        element.style.setProperty("--row-height", `${rowHeight}px`);
        element.appendChild(this.#spacer).append(this.#rows);
        element.addEventListener("scroll", () => this.#handleScroll());
        element.addEventListener("wheel", (event) => this.#handleWheel(event), { passive: false });
        new ResizeObserver(() => this.#scrollTo(this.#offset)).observe(element);
    }

    get offset() {
        return this.#offset;
    }

    set offset(offset) {
        this.#scrollTo(offset);
    }

    get rowsPerPage() {
        return Math.max(1, Math.floor(this.element.clientHeight / this.#rowHeight));
    }

    /** @param {number} count The row count. The caller must call repaintRows() afterward. */
    setRowCount(count) {
        this.#count = count;
        this.#spacer.style.height = `${Math.min(maxElementHeight, count * this.#rowHeight)}px`;
        this.#scrollTo(this.#offset);
    }

    /** @param {number} index Scrolled into view together with the preceding row, which may be a group heading. */
    revealRow(index) {
        const lowest = (index + 1) * this.#rowHeight - this.element.clientHeight;
        const nearest = Math.min(Math.max(this.#offset, lowest), (index - 1) * this.#rowHeight);
        const isFar = Math.abs(nearest - this.#offset) > 2 * this.element.clientHeight;
        this.#scrollTo(isFar ? (index - Math.ceil(this.rowsPerPage / 3)) * this.#rowHeight : nearest);
    }

    /** Re-renders all visible rows. */
    repaintRows() {
        this.#renderedRows.clear();
        this.#rows.replaceChildren();
        this.#renderVisibleRows();
    }

    /** Renders the visible rows plus the overscan, reusing existing elements. */
    #renderVisibleRows() {
        const first = Math.max(0, Math.floor(this.#offset / this.#rowHeight) - overscanRowCount);
        const end = Math.min(this.#count, first + this.rowsPerPage + 1 + 2 * overscanRowCount);
        for (const [index, row] of this.#renderedRows) {
            if ((index < first || index >= end) && this.#renderedRows.delete(index)) row.remove();
        }
        for (let index = end - 1; index >= first; --index) {
            if (this.#renderedRows.has(index)) continue;
            const row = this.#render(index);
            this.#rows.insertBefore(row, this.#renderedRows.get(index + 1) ?? null);
            this.#renderedRows.set(index, row);
        }
        this.#rows.style.top = `${this.#lastScrollTop + first * this.#rowHeight - this.#offset}px`;
    }

    get #maxOffset() {
        return Math.max(0, this.#count * this.#rowHeight - this.element.clientHeight);
    }

    /** The ratio of the logical offset to scrollTop. */
    get #scrollRatio() {
        if (this.#count * this.#rowHeight <= maxElementHeight) return 1;
        return this.#maxOffset / (maxElementHeight - this.element.clientHeight);
    }

    /** @param {number} offset */
    #scrollTo(offset) {
        this.#offset = Math.max(0, Math.min(offset, this.#maxOffset));
        this.element.scrollTop = this.#offset / this.#scrollRatio;
        this.#lastScrollTop = this.element.scrollTop;
        this.#renderVisibleRows();
    }

    #handleScroll() {
        if (this.element.scrollTop === this.#lastScrollTop) return;
        this.#lastScrollTop = this.element.scrollTop;
        this.#offset = Math.max(0, Math.min(this.#lastScrollTop * this.#scrollRatio, this.#maxOffset));
        this.#renderVisibleRows();
    }

    /** @param {WheelEvent} event Wheel deltas are not scaled by scrollRatio, which would skip rows. */
    #handleWheel(event) {
        if (this.#scrollRatio === 1 || event.ctrlKey) return;
        event.preventDefault();
        this.#scrollTo(this.#offset + event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : this.#rowHeight));
    }
}

import { readImageUrl } from "./blocks.js";
import { createButton, createElement, createIconButton, setChildren } from "./dom.js";
import { translate } from "./i18n.js";

/** @import { Attachment, AttachmentContent } from "./format.js" */

/** @param {AttachmentContent} content */
function createSaveImageButton({ fileName, image }) {
    return (
        image &&
        createIconButton("save", translate("saveAttachment", fileName), async () => {
            createElement("a", { href: await readImageUrl(image), download: fileName }).click();
        })
    );
}

/** Shows one image, or a screenshot comparison side by side or with a slider. All images share one zoom. */
export class ImageViewer {
    element = createElement("figure", "image-viewer");
    #stage = createElement("div", "image-stage");
    #layers;
    /** @type {number | undefined} CSS pixels per image pixel; undefined to fit. */
    #zoom;

    /** @param {Attachment} attachment */
    constructor(attachment) {
        const { name, expected, difference } = attachment;
        const isComparison = Boolean(expected ?? difference);
        this.#layers = [
            expected && this.#createLayer(translate("expectedImage"), expected),
            this.#createLayer(isComparison ? translate("actualImage") : name, attachment),
            difference && this.#createLayer(translate("differenceImage"), difference),
        ].filter((layer) => layer !== undefined);

        const tools = createElement("div", "image-tools", isComparison && createElement("span", "name", name));
        if (expected?.image && attachment.image) {
            const modes = [false, true].map((isSlider) =>
                createButton(
                    "",
                    () => {
                        for (const [index, mode] of modes.entries()) mode.ariaPressed = String(index === +isSlider);
                        if (isSlider) this.#showSlider();
                        else this.#showSideBySide();
                    },
                    translate(isSlider ? "slider" : "sideBySide"),
                ),
            );
            for (const [index, mode] of modes.entries()) mode.ariaPressed = String(index === 0);
            tools.append(...modes);
        }
        const zoomOut = createButton("", () => this.#setZoom(this.#getScale() / Math.SQRT2), "−");
        const zoomIn = createButton("", () => this.#setZoom(this.#getScale() * Math.SQRT2), "+");
        zoomOut.ariaLabel = zoomOut.title = translate("zoomOut");
        zoomIn.ariaLabel = zoomIn.title = translate("zoomIn");
        tools.append(
            createButton("", () => this.#setZoom(undefined), translate("fitImage")),
            createButton("", () => this.#setZoom(1), translate("fullSize")),
            zoomOut,
            zoomIn,
        );
        setChildren(this.element, tools, this.#stage);
        this.#showSideBySide();
    }

    /**
     * @param {string} label
     * @param {AttachmentContent} content
     */
    #createLayer(label, content) {
        const image = createElement("img", { alt: label, draggable: "false" });
        image.addEventListener("load", () => this.#setZoom(this.#zoom));
        image.addEventListener("dblclick", () => this.#setZoom(this.#zoom === undefined ? 1 : undefined));
        if (content.image) readImageUrl(content.image).then((url) => (image.src = url));
        return { label, content, image };
    }

    #showSideBySide() {
        /** @type {HTMLElement[]} */
        const viewports = [];
        const cells = this.#layers.map(({ label, content, image }) => {
            const viewport = createElement(
                "div",
                "image-viewport",
                content.image ? image : createElement("p", "muted", content.note),
            );
            viewport.addEventListener("scroll", () => {
                // Synchronize only from the hovered or focused viewport; otherwise a smaller image would clamp the others.
                if (!viewport.matches(":hover, :focus")) return;
                for (const other of viewports) {
                    if (other !== viewport) other.scrollTo(viewport.scrollLeft, viewport.scrollTop);
                }
            });
            viewports.push(viewport);
            return createElement(
                "div",
                "",
                createElement("div", "image-label", label, createSaveImageButton(content)),
                viewport,
            );
        });
        setChildren(this.#stage, ...cells);
        this.#setZoom(this.#zoom);
    }

    #showSlider() {
        const [expected, actual] = this.#layers;
        const stack = createElement(
            "div",
            "image-stack",
            createElement("div", "", expected.image),
            createElement("div", "", actual.image),
        );
        const slider = createElement("input", {
            type: "range",
            min: 0,
            max: 100,
            step: "any",
            "aria-label": translate("slider"),
        });
        const updatePosition = () => stack.style.setProperty("--position", `${slider.value}%`);
        slider.addEventListener("input", updatePosition);
        /** @param {PointerEvent} event */
        const onPointer = (event) => {
            if (event.buttons !== 1) return;
            const { left, width } = stack.getBoundingClientRect();
            slider.value = String(((event.clientX - left) / width) * 100);
            updatePosition();
        };
        stack.addEventListener("pointerdown", onPointer);
        stack.addEventListener("pointermove", onPointer);
        updatePosition();
        const label = createElement("div", "image-label", expected.label, slider, actual.label);
        setChildren(this.#stage, createElement("div", "", label, createElement("div", "image-viewport", stack)));
        this.#setZoom(this.#zoom);
    }

    #getScale() {
        const image = this.#layers.map((layer) => layer.image).find((item) => item.isConnected && item.naturalWidth);
        return this.#zoom ?? (image ? image.width / image.naturalWidth : 1);
    }

    /** @param {number | undefined} zoom */
    #setZoom(zoom) {
        this.#zoom = zoom && Math.min(Math.max(zoom, 1 / 64), 32);
        this.element.classList.toggle("zoomed", this.#zoom !== undefined);
        this.element.classList.toggle("magnified", (this.#zoom ?? 1) > 1);
        // Images of different sizes are fitted at one scale.
        const maxWidth = Math.max(1, ...this.#layers.map(({ image }) => image.naturalWidth));
        this.element.style.setProperty("--width", `${maxWidth * (this.#zoom ?? 1)}px`);
        for (const { image } of this.#layers) image.style.setProperty("--share", `${image.naturalWidth / maxWidth}`);
    }
}

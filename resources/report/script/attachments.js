import { readSegments, toPlainText } from "./blocks.js";
import { createDisclosure, createElement, createIcon, createIconButton, createPagedList } from "./dom.js";
import { createSection } from "./failure.js";
import { ImageViewer } from "./imageviewer.js";
import { createLogPanel, saveText } from "./log.js";
import { translate } from "./i18n.js";

/** @import { Attachment } from "./format.js" */

/** @param {Attachment} attachment */
function hasImage({ image, expected, difference }) {
    return Boolean(image ?? expected?.image ?? difference?.image);
}

/** @param {Attachment} attachment */
function createAttachmentView(attachment) {
    const { name, fileName, note, text } = attachment;
    if (hasImage(attachment)) return new ImageViewer(attachment).element;
    const title = name === fileName || fileName.startsWith(`${name}.`) ? fileName : `${name} (${fileName})`;
    if (!text) {
        const description = createElement("span", "", title, " ", createElement("span", "muted", note));
        return createElement("p", "not-embedded", createIcon("warning", "warning"), description);
    }
    const save = createIconButton("save", translate("saveAttachment", fileName), async () => {
        saveText(toPlainText(await readSegments(text)), fileName);
    });
    // HTML and SVG attachments are rendered as plain text.
    const content = createDisclosure("attempt", [createElement("span", "name", title)], () =>
        createLogPanel(text, fileName),
    );
    return createElement("div", "text-attachment", content, save);
}

/**
 * Returns the section with the failed step and screenshot, if one of `attachments` is the evidence of a failure.
 * @param {Attachment[]} attachments
 */
export function createEvidenceSection(attachments = []) {
    const attachment = attachments.find((item) => item.evidence && hasImage(item));
    if (!attachment) return undefined;
    const failedStep = attachment.evidence?.failedStep;
    const section = createSection(
        failedStep ? translate("failedStep", failedStep) : translate("screenshot"),
        createAttachmentView(attachment),
    );
    section.className = (attachment.expected ?? attachment.difference) ? "comparison" : "screenshot";
    return section;
}

/**
 * Lists `attachments` by attempt, except the one that createEvidenceSection() shows.
 * @param {Attachment[]} attachments
 */
export function createAttachmentList(attachments) {
    const listed = attachments.filter((item) => !(item.evidence && hasImage(item)));
    return createPagedList(createElement("div", "attachments"), listed, (attachment, index) => {
        const { attempt } = attachment;
        const view = createAttachmentView(attachment);
        if (attempt === undefined || attempt === listed[index - 1]?.attempt) return view;
        return createElement("div", "", createElement("h4", "", translate("attempt", attempt)), view);
    });
}

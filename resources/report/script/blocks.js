// Blocks are non-executable script elements with gzipped, base64-encoded data. They are decompressed on demand.

/**
 * Returns the base64 text of block `id`, waiting for the HTML parser to reach it if necessary.
 * @param {string} id
 */
async function readBlockText(id) {
    for (;;) {
        const element = document.getElementById(id);
        // Every complete block has a next sibling.
        if (element?.nextSibling) return element.textContent ?? "";
        if (document.readyState !== "loading") throw new Error(`readBlockText: block ${id} is missing or truncated`);
        await new Promise((resolve) => setTimeout(resolve, 4));
    }
}

/**
 * @param {string} id
 * @returns {Promise<any>} The parsed JSON; format.js defines the types.
 */
export async function readBlock(id) {
    const binary = atob(await readBlockText(id));
    const bytes = new Uint8Array(binary.length);
    for (let index = 0; index < bytes.length; ++index) bytes[index] = binary.charCodeAt(index);
    return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"))).json();
}

/** @param {{block: string, type: string}} image Its block is not gzipped. */
export async function readImageUrl(image) {
    return `data:${image.type};base64,${await readBlockText(image.block)}`;
}

/**
 * @param {import("./format.js").LongText} text
 * @returns {Promise<import("./format.js").Segments>}
 */
export async function readSegments(text) {
    return Array.isArray(text) ? text : readBlock(text.block);
}

/** @param {import("./format.js").Segments} segments */
export function toPlainText(segments) {
    return segments.map((segment) => (typeof segment === "string" ? segment : segment.text)).join("");
}

/** Yields to rendering and input. Unlike setTimeout(), a MessageChannel is not throttled in a background tab. */
export function yieldToEventLoop() {
    return new Promise((resolve) => {
        const channel = new MessageChannel();
        channel.port1.onmessage = resolve;
        channel.port2.postMessage(null);
    });
}

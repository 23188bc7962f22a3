import assert from "node:assert/strict";
import { describe, it } from "node:test";
import {
    createFailureXml,
    createJUnitXml,
    createOutputXml,
    createReportFixture,
    expectText,
    png,
    waitUntil,
} from "./support.js";

describe("attachments", () => {
    const reports = createReportFixture();

    /** Opens the report of one failed test that attaches `files`. */
    function openFailure(files) {
        const markers = Object.keys(files).map((name) => `[[ATTACHMENT|${name}]]`);
        const results = {
            "TEST-a.xml": createJUnitXml("shop", {
                pays: createFailureXml("differs") + createOutputXml(markers.join("\n")),
            }),
        };
        const directory = reports.write(Object.keys(files)[0], { ...results, ...files });
        return reports.open(reports.export(directory), { hash: "#test=0" });
    }

    const downloadAttachment = (page, fileName) =>
        reports.download(page.getByRole("button", { name: `Save ${fileName}` }), fileName);

    it("displays the message and the screenshot without scrolling", async () => {
        const page = await openFailure({ "page.png": png });
        const screenshot = await page.locator(".screenshot").boundingBox();
        const message = await page.locator(".message").boundingBox();
        assert.ok(message.x + message.width < screenshot.x && screenshot.y < message.y + message.height);
    });

    it("compares screenshots side by side and with a slider, at one zoom", async () => {
        const page = await openFailure({ "cart-expected.png": png, "cart-actual.png": png, "cart-diff.png": png });
        const images = page.locator(".image-viewer img");
        const readImages = () => images.evaluateAll((all) => all.map((image) => `${image.alt} ${image.width}`));
        await waitUntil(readImages, ["Expected 1", "Actual 1", "Difference 1"]);
        for (let step = 0; step < 4; ++step) await page.getByRole("button", { name: "Zoom in" }).click();
        await waitUntil(readImages, ["Expected 4", "Actual 4", "Difference 4"]);
        assert.deepEqual(await downloadAttachment(page, "cart-actual.png"), png);

        await page.getByRole("button", { name: "Slider" }).click();
        await waitUntil(readImages, ["Expected 4", "Actual 4"]);
        await page.getByRole("slider").fill("25");
        const topImage = page.locator(".image-stack > :last-child");
        assert.match(await topImage.evaluate((element) => getComputedStyle(element).clipPath), /25%/);
    });

    it("shows a UTF-16 log as text and saves it under its own name", async () => {
        const page = await openFailure({ "setup.log": Buffer.from("\uFEFFgröße", "utf16le") });
        await page.locator(".text-attachment summary").click();
        await expectText(page, ".text-attachment .log", /größe/);
        assert.equal(String(await downloadAttachment(page, "setup.log")), "größe");
    });
});

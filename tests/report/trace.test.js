import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import {
    createFailureXml,
    createJUnitXml,
    createOutputXml,
    createReportFixture,
    expectText,
    isUnobscured,
} from "./support.js";

const pytestTrace = `    @pytest.mark.parametrize(
${"        'row',\n".repeat(50)}    )
    def test_total(cart):
>       cart.total()

tests/test_cart.py:70: 
_ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _

self = Cart()

    def total(self):
        """Sums the prices."""
>       return sum(self.prices[item] for item in self.items${" if item.is_available".repeat(9)})
E       KeyError: 'pear'

shop/cart.py:19: KeyError`;

describe("a pytest run", () => {
    const reports = createReportFixture();
    const viewport = { width: 1280, height: 720 };
    let report;
    const openFailure = async () => {
        const page = await reports.open(report, { viewport, hash: "#only=new" });
        await expectText(page, ".detail h2", "test_total");
        return page;
    };
    before(() => {
        const emptyLog = createOutputXml("------ Captured Log ------\n\n------ Captured Out ------\n\n");
        const oldFailure = createFailureXml("no server");
        const files = {
            "run-1/junit.xml": createJUnitXml("pytest", { test_total: "", test_login: oldFailure }),
            "run-2/junit.xml": createJUnitXml("pytest", {
                test_total: createFailureXml("KeyError: 'pear'", pytestTrace, "failure", "") + emptyLog,
                test_login: oldFailure,
            }),
        };
        report = reports.export(reports.write("pytest", files));
    });

    it("displays compact frames, innermost first, without scrolling", async () => {
        const page = await openFailure();
        await expectText(page, ".trace", /^shop\/cart.py:19 total\s+return sum.*\s+tests\/test_cart.py:70 test_total/);
        assert.doesNotMatch(await page.locator(".content").innerText(), /parametrize|Sums the prices|Captured/);
        assert.ok(await isUnobscured(page.locator(".origin .frame-function")));
        const { y, height } = await page.locator(".origin > .failing").boundingBox();
        assert.ok(y + height < viewport.height && height < 25, `y=${y}, height=${height}`);
    });

    it("expands a frame's source and the original trace", async () => {
        const page = await openFailure();
        await page.locator(".origin summary").click();
        await expectText(page, ".origin .source", /self = Cart\(\)[^]*Sums the prices/);
        await page.getByText("Original").click();
        await expectText(page, ".original .lines", /parametrize[^]*shop\/cart.py:19: KeyError/);
    });

    it("expands the frame that contains a search match", async () => {
        const page = await reports.open(report, { viewport });
        await page.getByRole("searchbox").fill("Sums");
        await expectText(page, ".origin .source mark", "Sums");
    });

    it("states each count once, and has no tab for a single suite", async () => {
        const page = await reports.open(report, { viewport });
        await expectText(page, ".verdict", /^2 failed of 2 tests\s+1 new\s+1 already failing\s*$/);
        assert.doesNotMatch(await page.locator(".tabs").innerText(), /Suites/);
        await page.getByRole("link", { name: "1 already failing" }).click();
        await expectText(page, ".detail h2", "test_login");
    });
});

import { createFailureXml, createJUnitXml, createOutputXml, png } from "./support.js";

const createConnectionError = (port) =>
    createFailureXml(
        `Connection refused: db:${port}`,
        `java.net.ConnectException: Connection refused: db:${port}
\tat shop.Pool.open(Pool.java:12)
\tat org.junit.runners.ParentRunner.run(ParentRunner.java:413)
\tat org.junit.runner.JUnitCore.run(JUnitCore.java:137)`,
        "error",
        "java.net.ConnectException",
    );

const wrongTotal = createFailureXml(
    "expected: <120> but was: <125>",
    "\tat shop.CartTest.addsTax(CartTest.java:31)",
    "failure",
    "org.opentest4j.AssertionFailedError",
);

const longLog = Array.from({ length: 1000 }, (_, line) => `line ${line + 1}${line === 499 ? " haystack" : ""}\n`);

/** Two runs. In the second, two tests newly fail for one cause, one still fails, one is fixed and one is flaky. */
export const shop = {
    "run-1/TEST-cart.xml": createJUnitXml("shop.CartTest", {
        addsTax: wrongTotal,
        empties: createFailureXml("not empty"),
        merges: "",
        ships: "",
        retired: "",
    }),
    "run-1/TEST-stock.xml": createJUnitXml("shop.StockTest", { reserves: "", releases: "", counts: "" }),
    "run-2/TEST-cart.xml": createJUnitXml("shop.CartTest", {
        addsTax: wrongTotal + createOutputXml("[[ATTACHMENT|cart.png]]"),
        empties: createOutputXml(longLog.join("")),
        merges: createFailureXml("lock timed out", "", "flakyFailure"),
        ships: '<skipped message="no carrier today"/>',
    }),
    "run-2/cart.png": png,
    "run-2/TEST-stock.xml": createJUnitXml(
        "shop.StockTest",
        {
            reserves:
                createConnectionError(5432) + createOutputXml("10%\r100%\n\x1b[32mconnecting\x1b[0m to pelican\n"),
            releases: createConnectionError(5433),
            counts: "",
        },
        createOutputXml("warehouse started"),
    ),
    "run-2/lcov.info": "SF:src/cart.js\nDA:1,1\nDA:2,1\nDA:3,1\nDA:4,0\nend_of_record\n",
};

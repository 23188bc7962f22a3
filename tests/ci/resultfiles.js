import { crc32 } from "node:zlib";
import { getFailureMessage } from "./scenarios.js";

/** `tests` maps a test's name to whether it failed. `id` makes the file unique, as durations do in real files. */
export function createJUnitXml(tests, id = 0) {
    const cases = Object.entries(tests).map(([name, isFailed]) => {
        const failure = isFailed ? `<failure message="${getFailureMessage(name)}"/>` : "";
        return `<testcase classname="Cart" name="${name}">${failure}</testcase>`;
    });
    return `<testsuite name="Cart" id="${id}">${cases.join("")}</testsuite>`;
}

/** Returns an uncompressed zip archive with one file. */
export function createZip(fileName, content) {
    const pack = (...fields) =>
        Buffer.concat(
            fields.map(([byteCount, value]) => {
                const bytes = Buffer.alloc(byteCount);
                if (value) bytes.writeUIntLE(value, 0, byteCount);
                return bytes;
            }),
        );
    const [name, data] = [Buffer.from(fileName), Buffer.from(content)];
    const header = pack([2, 20], [8], [4, crc32(data)], [4, data.length], [4, data.length], [2, name.length], [2]);
    const local = Buffer.concat([pack([4, 0x04034b50]), header, name, data]);
    const central = Buffer.concat([pack([4, 0x02014b50], [2, 20]), header, pack([14]), name]);
    const end = pack([4, 0x06054b50], [4], [2, 1], [2, 1], [4, central.length], [4, local.length], [2]);
    return Buffer.concat([local, central, end]);
}

/** Each attempt uses another file name, as runners that put the time into it do. */
export function createResultArchive(attempt) {
    return createZip(`TEST-${attempt.id}.xml`, createJUnitXml(attempt.tests, attempt.id));
}

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { setTimeout } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { createResultArchive } from "./resultfiles.js";
import { createCompileErrorRuns, createTestAttempt } from "./scenarios.js";
import { azure, expectPullRequestTriage, github, services, startService } from "./support.js";

const anyRequest = /./;
const pullRequestResults = /^\/blob\/\d+\/results-20/;
const signInPage = "<!DOCTYPE html><html><title>Sign in</title></html>";

for (const service of services) {
    describe(`${service.name} with faults`, { concurrency: true }, () => {
        it("retries after a server error, a reset and a truncated download", async (context) => {
            const { mock, sandbox, url } = await startService(context, service);
            mock.injectFault(anyRequest, () => ({ status: 502, body: "Bad Gateway" }), 1);
            mock.injectFault(anyRequest, (_, response) => void response.destroy(), 1);
            const truncate = ({ body }, response) => {
                response.writeHead(200, { "Content-Length": body.length });
                response.write(body.slice(0, 40), () => response.destroy());
            };
            mock.injectFault(pullRequestResults, truncate, 2);
            expectPullRequestTriage(await sandbox.exportJson(url));
        });

        it("waits for the time in Retry-After", async (context) => {
            const { mock, sandbox, url } = await startService(context, service);
            const times = [];
            const limitRate = (reply) =>
                times.push(Date.now()) === 1 ? { status: 429, headers: { "Retry-After": 1 } } : reply;
            mock.injectFault(anyRequest, limitRate, 2);
            expectPullRequestTriage(await sandbox.exportJson(url));
            assert.ok(times[1] - times[0] >= 950, `the retry came after ${times[1] - times[0]} ms`);
        });

        it("does not wait for a distant end of a rate limit", async (context) => {
            const { mock, sandbox, url } = await startService(context, service);
            mock.injectFault(anyRequest, () => ({ status: 429, headers: { "Retry-After": 3600 } }));
            assert.match((await sandbox.runAssay("summary", url)).stderr, /Try again in 3600 seconds/);
            assert.equal(mock.requests.length, 1);
        });

        it("stops after three retries", async (context) => {
            const { mock, sandbox, url } = await startService(context, service);
            mock.injectFault(anyRequest, () => ({ status: 503 }));
            const { status, stderr } = await sandbox.runAssay("summary", url);
            assert.equal(status, 2);
            assert.match(stderr, /status 503\. Try again later/);
            assert.equal(mock.requests.length, 4);
        });

        it("names the variable to set if the token is rejected", async (context) => {
            const { sandbox, url } = await startService(context, service);
            const variable = Object.keys(service.getEnvironment(url)).at(-1);
            sandbox.environment[variable] = "wrong";
            assert.match((await sandbox.runAssay("summary", url)).stderr, new RegExp(`token.*${variable}`));
        });

        for (const status of [200, 203]) {
            it(`recognizes a sign-in page with status ${status}`, async (context) => {
                const { mock, sandbox, url } = await startService(context, service);
                mock.injectFault(anyRequest, () => ({ status, body: signInPage }), 1);
                assert.match((await sandbox.runAssay("summary", url)).stderr, /sign-in page/);
                mock.injectFault(pullRequestResults, () => ({ status, body: signInPage }));
                assert.match((await sandbox.exportJson(url)).stderr, /sign-in page/);
            });
        }

        it("reports an artifact that could not be downloaded, and fetches it next time", async (context) => {
            const { mock, sandbox, url } = await startService(context, service);
            let isBroken = true;
            mock.injectFault(pullRequestResults, (reply) => (isBroken ? { status: 400 } : reply));
            const { problems, totals } = await sandbox.exportJson(url);
            assert.match(JSON.stringify(problems), /could not be downloaded/);
            assert.ok(totals.failed > 0);
            assert.equal((await sandbox.runAssay("download", url, "-o", "saved")).status, 2);
            isBroken = false;
            expectPullRequestTriage(await sandbox.exportJson(url));
        });

        it("opens the cached copy with a problem if the service fails", async (context) => {
            const { mock, sandbox, url } = await startService(context, service);
            await sandbox.exportJson(url);
            mock.injectFault(anyRequest, () => ({ status: 404 }));
            const { totals, problems } = await sandbox.exportJson(url);
            assert.deepEqual([totals.failed, problems.length], [2, 1]);
        });
    });
}

describe("faults of one service", { concurrency: true }, () => {
    it("rejects an artifact that does not match its digest", async (context) => {
        const { mock, sandbox, url } = await startService(context, github);
        mock.injectFault(pullRequestResults, () => ({ body: createResultArchive(createTestAttempt([])) }));
        const { stderr, totals } = await sandbox.exportJson(url);
        assert.match(stderr, /does not match its digest/);
        assert.deepEqual([totals.passed, totals.failed], [0, 1]);
    });

    it("does not follow a next-page link to another origin", async (context) => {
        const { mock, sandbox, url } = await startService(context, github);
        const headers = { Link: `<${mock.storageOrigin}/page-2>; rel="next"` };
        mock.injectFault(/runs\/20\/artifacts/, (reply) => ({ ...reply, headers }));
        assert.match((await sandbox.exportJson(url)).stderr, /leads to another server/);
        assert.equal(mock.countRequests(/page-2/), 0);
    });

    it("stops a redirect loop", async (context) => {
        const { mock, sandbox, url } = await startService(context, github);
        mock.injectFault(anyRequest, () => ({ status: 302, headers: { Location: "/loop" } }));
        assert.equal((await sandbox.runAssay("summary", url)).status, 2);
        assert.ok(mock.requests.length <= 11);
    });

    it("asks the API for a new signature if storage rejects the old one", async (context) => {
        const { mock, sandbox, url } = await startService(context, github);
        mock.injectFault(/results-2001/, () => ({ status: 403, body: "<Error/>" }), 1);
        expectPullRequestTriage(await sandbox.exportJson(url));
        assert.equal(mock.countRequests(/artifacts\/2001\/zip/), 2);
    });

    it("waits for the reset of GitHub's exhausted rate limit", async (context) => {
        const { mock, sandbox, url } = await startService(context, github);
        const createHeaders = () => ({
            "X-RateLimit-Remaining": 0,
            "X-RateLimit-Reset": Math.floor(Date.now() / 1000) + 1,
        });
        mock.injectFault(anyRequest, () => ({ status: 403, headers: createHeaders() }), 1);
        expectPullRequestTriage(await sandbox.exportJson(url));
    });

    it("downloads artifacts in parallel", async (context) => {
        const { mock, sandbox, url } = await startService(context, github);
        const { promise: secondRequest, resolve } = Promise.withResolvers();
        let isParallel = false;
        const waitForSecondRequest = async (reply) => {
            isParallel = await Promise.race([secondRequest, setTimeout(10000, false, { ref: false })]);
            return reply;
        };
        mock.injectFault(pullRequestResults, waitForSecondRequest, 1);
        mock.injectFault(pullRequestResults, (reply) => (resolve(true), reply));
        await sandbox.exportJson(url);
        assert.ok(isParallel);
    });

    it("reads a log with a high compression ratio", async (context) => {
        const { mock, sandbox, url } = await startService(context, github, createCompileErrorRuns());
        const body = gzipSync(`${"waiting for the lock\n".repeat(600000)}main.c:1: error: last line\n`);
        mock.injectFault(/\/log\?/, () => ({ headers: { "Content-Encoding": "gzip" }, body }), 1);
        assert.match((await sandbox.runAssay("summary", url)).stdout, /last line/);
    });

    it("lowers the API version for an older Azure server", async (context) => {
        const { mock, sandbox, url } = await startService(context, azure);
        mock.injectFault(/api-version=7/, () => ({ status: 400, json: { typeKey: "VssVersionOutOfRangeException" } }));
        expectPullRequestTriage(await sandbox.exportJson(url));
    });
});

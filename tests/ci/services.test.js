import assert from "node:assert/strict";
import fs from "node:fs";
import { describe, it } from "node:test";
import { signature, validToken } from "./mocks/server.js";
import * as scenario from "./scenarios.js";
import {
    azure,
    expectPullRequestTriage,
    getClassifications,
    github,
    gitlab,
    jenkins,
    services,
    startService,
} from "./support.js";

const { createCompileErrorRuns, createFailingTestRuns, createTestAttempt, pullRequestRunId } = scenario;
const findPullRequestRun = (runs) => runs.find((run) => run.pullRequest);
const resultDownloads = /^\/blob\/\d+\/results-/;

for (const service of services) {
    describe(service.name, () => {
        it("shows the new, preexisting and flaky failures of a pull request", async (context) => {
            const { mock, sandbox, url } = await startService(context, service);
            const report = await sandbox.exportJson(url);
            expectPullRequestTriage(report);
            assert.equal(report.run.commit, scenario.getCommit({ id: pullRequestRunId }));
            assert.equal(report.run.branch, service === jenkins ? "PR-5" : "feature");
            assert.ok(mock.countRequests(resultDownloads) > 0, "the original files were not downloaded");
            assert.equal((await sandbox.runAssay("summary", url, "--fail-on-new-failures")).status, 1);
        });

        it("opens the URLs of a run and of a job", async (context) => {
            const { mock, sandbox } = await startService(context, service);
            expectPullRequestTriage(await sandbox.exportJson(service.getRunUrl(mock.origin, pullRequestRunId)));
            expectPullRequestTriage(await sandbox.exportJson(service.getJobUrl(mock.origin, pullRequestRunId)));
        });

        it("compares a run of the base branch with its predecessor", async (context) => {
            const { mock, sandbox } = await startService(context, service);
            const url = service.getRunUrl(mock.origin, 9);
            const { run } = await sandbox.exportJson(url);
            assert.deepEqual(getClassifications(run), { totals: "new" });
            assert.equal(await sandbox.findBaselineTitle(url), "develop #8");
        });

        it("uses a later base run if there is no earlier one", async (context) => {
            const runs = createFailingTestRuns().filter(({ id }) => id >= pullRequestRunId);
            const { sandbox, url } = await startService(context, service, runs);
            const { run } = await sandbox.exportJson(url);
            assert.deepEqual(getClassifications(run), { adds: "preexisting", totals: "new", waits: "flaky" });
        });

        it("fetches each artifact once, and reopens the run offline", async (context) => {
            const { mock, sandbox, url } = await startService(context, service);
            await sandbox.exportJson(url);
            const downloadCount = mock.countRequests(resultDownloads);
            await sandbox.exportJson(url);
            await sandbox.exportJson(service.getRunUrl(mock.origin, pullRequestRunId));
            assert.equal((await sandbox.runAssay("download", url, "-o", "saved")).status, 0);
            assert.equal(mock.countRequests(resultDownloads), downloadCount);
            mock.stop();
            const offline = await sandbox.exportJson(url);
            assert.match(offline.stderr, /copy from the last download/);
            expectPullRequestTriage({ ...offline, stderr: "" });
            assert.equal((await sandbox.exportJson("saved")).totals.failed, 2);
        });

        it("keeps downloaded results after they expire", async (context) => {
            const { mock, sandbox, url } = await startService(context, service);
            await sandbox.exportJson(url);
            for (const run of mock.runs) run.isExpired = true;
            expectPullRequestTriage(await sandbox.exportJson(url));
        });

        it("never shows a failed run with expired results as passed", async (context) => {
            const { mock, sandbox, url } = await startService(context, service);
            findPullRequestRun(mock.runs).isExpired = true;
            const { run } = await sandbox.exportJson(url);
            assert.deepEqual(
                run.tests.map((test) => [test.class, test.outcome]),
                [["CI job", "error"]],
            );
        });

        it("compares the log of a failed job with its last passing log", async (context) => {
            const { sandbox, url } = await startService(context, service, createCompileErrorRuns());
            const { run } = await sandbox.exportJson(url);
            assert.deepEqual(Object.values(getClassifications(run)), ["new"]);
            assert.match(run.tests[0].message, /^cart\.c:3:1: error: unknown type name/);
            assert.equal((await sandbox.runAssay("download", url, "-o", "saved")).status, 0);
            const [job] = JSON.parse(fs.readFileSync(sandbox.getPath("saved/assay-run.json"))).failedJobs;
            assert.equal(job.passingRun, "develop #8");
            assert.match(job.passingLog, /Building modulea/);
        });

        it("stores the base branch's last runs in the history on request", async (context) => {
            const { sandbox, url } = await startService(context, service);
            const listStoredTitles = async () =>
                JSON.parse((await sandbox.runAssay("history", "list", "--format", "json")).stdout).runs.map(
                    ({ title }) => title,
                );
            await sandbox.runAssay("history", "add", url);
            assert.equal((await listStoredTitles()).length, 1);
            await sandbox.runAssay("history", "add", url, "--base-runs", "2");
            const titles = await listStoredTitles();
            assert.deepEqual(titles.filter((title) => title.startsWith("develop")).sort(), [
                "develop #8",
                "develop #9",
            ]);
            assert.equal(titles.length, 3);
        });

        it("reports a run in progress as a problem", async (context) => {
            const { mock, sandbox, url } = await startService(context, service);
            findPullRequestRun(mock.runs).status = "running";
            assert.match((await sandbox.exportJson(url)).stderr, /had not finished/);
        });

        it("sends the token to its origin only, and stores no secret", async (context) => {
            const { mock, sandbox, url } = await startService(context, service);
            sandbox.environment.QT_LOGGING_RULES = "assay.*=true";
            const urlWithSecrets = `${url.replace("//", `//ada:${validToken}@`)}${url.includes("?") ? "&" : "?"}token=${validToken}`;
            let output = "";
            for (const command of [
                ["history", "add"],
                ["export", "-o", "report.json", "--no-redact"],
                ["download", "-o", "saved"],
            ]) {
                const { status, stdout, stderr } = await sandbox.runAssay(...command, urlWithSecrets);
                assert.equal(status, 0, stderr);
                output += stdout + stderr;
            }
            assert.match(output, /assay\.ci\.http/);
            assert.ok(mock.requests.every(({ isStorage, headers }) => isStorage === !headers.authorization));
            for (const secret of [validToken, service.authorization, signature]) {
                assert.ok(!output.includes(secret));
                assert.deepEqual(sandbox.findFilesContaining(secret), []);
            }
        });
    });
}

describe("parsed reports", () => {
    for (const [service, options] of [
        [gitlab, { servesReports: true }],
        [azure, {}],
        [jenkins, { omitsCheckout: true }],
    ]) {
        it(`${service.name} finds the same failures without archived files`, async (context) => {
            const { sandbox, url } = await startService(context, service, undefined, {
                hasOnlyReports: true,
                ...options,
            });
            expectPullRequestTriage(await sandbox.exportJson(url));
        });
    }

    it("GitLab uses its report if it does not serve the files, and asks for them once", async (context) => {
        const { mock, sandbox, url } = await startService(context, gitlab, undefined, { hasOnlyReports: true });
        await sandbox.exportJson(url);
        const { run, stderr } = await sandbox.exportJson(url);
        assert.equal(stderr, "");
        assert.deepEqual(getClassifications(run), { adds: "new", totals: "preexisting" });
        assert.equal(mock.countRequests(/jobs\/2001\/artifacts/), 1);
    });

    it("Azure pages through more than 1000 results", async (context) => {
        const { mock, sandbox, url } = await startService(context, azure, undefined, { hasOnlyReports: true });
        const { tests } = findPullRequestRun(mock.runs).jobs[0].attempts[1];
        for (let index = 0; index < 2100; ++index) tests[`case${index}`] = false;
        assert.equal((await sandbox.exportJson(url)).totals.tests, 2104);
    });
});

describe("jobs and attempts", () => {
    const compileJob = { name: "compile", attempts: [{ isFailed: true, log: "the runner was lost\n" }] };

    for (const service of [github, gitlab, azure]) {
        it(`${service.name} keeps a failed job beside another job's failed tests`, async (context) => {
            const { mock, sandbox, url } = await startService(context, service);
            findPullRequestRun(mock.runs).jobs.push(compileJob);
            const { run } = await sandbox.exportJson(url);
            assert.deepEqual(Object.keys(getClassifications(run)).sort(), ["adds", "compile", "totals", "waits"]);
        });

        it(`${service.name} makes one run of matrix jobs that repeat the same tests`, async (context) => {
            const { mock, sandbox, url } = await startService(context, service);
            for (const run of mock.runs) {
                run.jobs = ["20", "22"].map((version) => ({
                    name: `unit-${version}`,
                    attempts: [createTestAttempt(version === "20" || run.pullRequest ? ["totals"] : [])],
                }));
            }
            const { run, runs } = await sandbox.exportJson(url);
            assert.equal(runs.length, 1);
            assert.equal(run.totals.tests, 8);
            assert.deepEqual(run.tests.flatMap((test) => test.classification ?? []).sort(), ["new", "preexisting"]);
        });
    }

    for (const service of [github, gitlab]) {
        it(`${service.name} drops the failures of a job that passed on a re-run without an upload`, async (context) => {
            const { mock, sandbox, url } = await startService(context, service);
            const { jobs } = findPullRequestRun(mock.runs);
            jobs[0].attempts[1] = { isFailed: false, log: "" };
            assert.equal((await sandbox.exportJson(url)).totals.failed, 0);
        });
    }

    for (const service of [github, azure]) {
        it(`${service.name} combines the workflows of a pull request`, async (context) => {
            const { mock, sandbox, url } = await startService(context, service);
            const first = findPullRequestRun(mock.runs);
            mock.runs.push({
                ...first,
                id: 19,
                commit: scenario.getCommit(first),
                workflow: "Build",
                jobs: [compileJob],
            });
            const { run } = await sandbox.exportJson(url);
            assert.deepEqual(getClassifications(run), {
                adds: "new",
                compile: "new",
                totals: "preexisting",
                waits: "flaky",
            });
        });
    }

    it("GitLab does not explain a failed job by the tests of a job that may fail", async (context) => {
        const { mock, sandbox, url } = await startService(context, gitlab);
        const { jobs } = findPullRequestRun(mock.runs);
        jobs[0].allowsFailure = true;
        jobs.push(compileJob);
        assert.equal(getClassifications((await sandbox.exportJson(url)).run).compile, "new");
    });

    it("GitHub opens the earlier attempt that a URL names, directly or through a job", async (context) => {
        const { mock, sandbox, url } = await startService(context, github);
        const runUrl = github.getRunUrl(mock.origin, pullRequestRunId);
        await sandbox.exportJson(url);
        for (const attemptUrl of [`${runUrl}/attempts/1`, `${runUrl}/job/2000`])
            assert.equal((await sandbox.exportJson(attemptUrl)).totals.failed, 3);
        expectPullRequestTriage(await sandbox.exportJson(url));
        assert.equal(mock.countRequests(/artifacts\/2000\/zip/), 1);
    });

    it("GitHub keeps a downloaded attempt that a re-run deleted", async (context) => {
        const { mock, sandbox, url } = await startService(context, github);
        const { attempts } = findPullRequestRun(mock.runs).jobs[0];
        const secondAttempt = attempts.pop();
        await sandbox.exportJson(url);
        attempts.push(secondAttempt);
        delete attempts[0].tests;
        expectPullRequestTriage(await sandbox.exportJson(url));
    });
});

describe("commands", () => {
    it("lists a skipped artifact, and adds it by name", async (context) => {
        const { mock, sandbox, url } = await startService(context, github);
        findPullRequestRun(mock.runs).largeArtifact = "latest-installer";
        assert.match((await sandbox.exportJson(url)).stderr, /latest-installer was skipped/);
        assert.equal(mock.countRequests(/large/), 0);
        assert.equal((await sandbox.exportJson(url, "--artifact", "latest-installer")).totals.tests, 5);
    });

    it("diff and merge take URLs", async (context) => {
        const { mock, sandbox, url } = await startService(context, github);
        const diff = await sandbox.runAssay("diff", github.getRunUrl(mock.origin, 9), url, "--fail-on-failures");
        assert.equal(diff.status, 1, diff.stderr);
        assert.match(diff.stdout, /adds/);
        assert.match((await sandbox.runAssay("merge", "-d", url)).stdout, /4 tests/);
        assert.ok(fs.existsSync(sandbox.getPath("merged-report.html")));
    });

    it("keeps a failed job's record when file filters match no manifest", async (context) => {
        const { sandbox, url } = await startService(context, github, createCompileErrorRuns());
        for (const filter of ["--include=*.xml", "--exclude=*.json"])
            assert.equal((await sandbox.exportJson(url, filter)).totals.failed, 1);
    });

    it("rejects --base-runs without a single URL", async (context) => {
        const { sandbox, url } = await startService(context, github);
        for (const commandArguments of [
            [".", "--base-runs", "2"],
            [url, "--base-runs", "0"],
        ]) {
            const { status, stderr } = await sandbox.runAssay("summary", ...commandArguments);
            assert.equal(status, 2);
            assert.match(stderr, /--base-runs/);
        }
    });

    it("requests no URL that a saved run names", async (context) => {
        const { mock, sandbox, url } = await startService(context, github);
        await sandbox.runAssay("download", url, "-o", "saved");
        mock.requests = [];
        await sandbox.runAssay("export", "saved", "-o", "report.html");
        assert.deepEqual(mock.requests, []);
    });

    it("warns about a manifest of a newer version, and does not overwrite it", async (context) => {
        const { sandbox, url } = await startService(context, github);
        await sandbox.runAssay("download", url, "-o", "saved");
        const manifestPath = sandbox.getPath("saved/assay-run.json");
        const manifest = JSON.stringify({ ...JSON.parse(fs.readFileSync(manifestPath)), _assayRun: 2 });
        fs.writeFileSync(manifestPath, manifest);
        assert.match((await sandbox.exportJson("saved")).stderr, /newer release/);
        assert.equal((await sandbox.runAssay("download", url, "-o", "saved")).status, 2);
        assert.equal(fs.readFileSync(manifestPath, "utf8"), manifest);
    });
});

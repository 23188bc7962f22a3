import assert from "node:assert/strict";
import fs from "node:fs";
import { it } from "node:test";
import { giteaProgram, GiteaServer } from "./giteaserver.js";
import { createJUnitXml, createZip } from "./resultfiles.js";
import { createCompileErrorRuns, createTestAttempt } from "./scenarios.js";
import { expectedClassifications, getClassifications, Sandbox } from "./support.js";

const repository = "/repos/acme/shop";
const jobNames = ["unit", "compile", "lint"];
const workflow = `on:
  push:
    branches: [develop]
  pull_request:
jobs:
${jobNames.map((name) => `  ${name}:\n    runs-on: test\n    steps:\n      - run: make ${name}\n`).join("")}`;
const skip = !fs.existsSync(giteaProgram) && !process.env.CI && `${giteaProgram} is missing`;

it("a real Gitea", { skip }, async (context) => {
    const gitea = await new GiteaServer().start(context);
    const [passingCompile, , failingCompile] = createCompileErrorRuns().map((run) => run.jobs[0].attempts[0]);
    const fetchTask = () => context.waitFor(() => gitea.fetchTask(), { timeout: 60000, interval: 200 });
    const runJobs = async (failedNames, compileAttempt) => {
        for (let count = 0; count < jobNames.length; ++count) {
            const task = await fetchTask();
            const attempts = { unit: createTestAttempt(failedNames), compile: compileAttempt, lint: { log: "clean" } };
            const attempt = attempts[task.context.job];
            if (attempt.tests) {
                const retry = failedNames.includes("adds") ? '<flakyFailure message="timed out"/>' : "";
                const xml = createJUnitXml(attempt.tests).replace('name="waits">', `$&${retry}`);
                await gitea.uploadArtifact(task, "results-unit", createZip("junit.xml", xml));
            }
            await gitea.finishTask(task, attempt);
        }
    };
    const addFile = (name, content, branches) =>
        gitea.callApi("POST", `${repository}/contents/${name}`, { content: btoa(content), ...branches });

    await gitea.registerRunner("test");
    // A run in another repository makes the ids of the API differ from the numbers in the URLs.
    for (const name of ["other", "shop"])
        await gitea.callApi("POST", "/user/repos", { name, private: true, auto_init: true, default_branch: "develop" });
    await gitea.callApi("POST", "/repos/acme/other/contents/.gitea/workflows/ci.yml", { content: btoa(workflow) });
    await runJobs([], passingCompile);
    await addFile(".gitea/workflows/ci.yml", workflow);
    await runJobs([], passingCompile);
    await addFile("totals.c", "");
    await runJobs(["totals"], passingCompile);
    await addFile("cart.c", "", { new_branch: "feature" });
    const pull = await gitea.callApi("POST", `${repository}/pulls`, {
        title: "Cart",
        head: "feature",
        base: "develop",
    });
    await runJobs(["adds", "totals"], failingCompile);

    const createSandbox = () => new Sandbox(context, { GITEA_HOST: gitea.origin, GITEA_TOKEN: gitea.token });
    const runUrl = `${gitea.origin}/acme/shop/actions/runs`;

    for (const [name, url] of Object.entries({
        "pull request": pull.html_url,
        run: `${runUrl}/3`,
        job: `${runUrl}/3/jobs/0`,
    })) {
        await context.test(`shows the new, preexisting and flaky failures of a ${name}`, async () => {
            const sandbox = createSandbox();
            const { run, stderr } = await sandbox.exportJson(url);
            assert.equal(stderr, "");
            assert.deepEqual(getClassifications(run), { ...expectedClassifications, compile: "new" });
            assert.deepEqual([run.commit, run.branch], [pull.head.sha, "feature"]);
            assert.equal(await sandbox.findBaselineTitle(url), "develop #2");
        });
    }

    await context.test("finds a run on a later page, and its predecessor", async () => {
        assert.equal((await createSandbox().exportJson(`${runUrl}/1`)).run.title, "develop #1");
        const { run } = await createSandbox().exportJson(`${runUrl}/2`);
        assert.deepEqual(getClassifications(run), { totals: "new" });
    });

    await context.test("downloads a failed job's log and its last passing log", async () => {
        const sandbox = createSandbox();
        assert.equal((await sandbox.runAssay("download", pull.html_url, "-o", "saved")).status, 0);
        const { failedJobs } = JSON.parse(fs.readFileSync(sandbox.getPath("saved/assay-run.json")));
        const { log, passingLog } = failedJobs.find(({ name }) => name === "compile");
        assert.match(log, /unknown type name/);
        assert.match(passingLog, /Building modulea/);
    });

    await context.test("fetches an overwritten artifact of a run in progress as a later attempt", async () => {
        const sandbox = createSandbox();
        await addFile("waits.c", "");
        const task = await fetchTask();
        for (const failedNames of [["waits"], []]) {
            const archive = createZip("junit.xml", createJUnitXml(createTestAttempt(failedNames).tests));
            await gitea.uploadArtifact(task, "results", archive);
            const { run, stderr } = await sandbox.exportJson(`${runUrl}/4`);
            assert.match(stderr, /had not finished/);
            assert.deepEqual(getClassifications(run), { waits: failedNames.length > 0 ? "new" : "flaky" });
        }
    });

    await context.test("names the token's variable for a private repository", async () => {
        assert.match((await new Sandbox(context).runAssay("summary", pull.html_url)).stderr, /GITEA_TOKEN/);
    });
});

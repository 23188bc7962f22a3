import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { text } from "node:stream/consumers";
import * as azure from "./mocks/azure.js";
import * as github from "./mocks/github.js";
import * as gitlab from "./mocks/gitlab.js";
import * as jenkins from "./mocks/jenkins.js";
import { MockService } from "./mocks/server.js";
import { createFailingTestRuns } from "./scenarios.js";

export { azure, github, gitlab, jenkins };
export const services = [github, gitlab, azure, jenkins];
export const program = path.resolve(process.env.ASSAY_PROGRAM ?? path.join(import.meta.dirname, "../../build/assay"));

/** The classifications in the pull request of createFailingTestRuns(). */
export const expectedClassifications = { adds: "new", totals: "preexisting", waits: "flaky" };

export async function runProgram(command, commandArguments, options) {
    const child = spawn(command, commandArguments, options);
    child.stdin.end(options?.input);
    const [stdout, stderr, [status]] = await Promise.all([
        text(child.stdout),
        text(child.stderr),
        once(child, "close"),
    ]);
    return { stdout, stderr, status };
}

/** Runs Assay with a home directory and an environment of its own, so that it sees none of the user's credentials. */
export class Sandbox {
    /** `context` is the test's, and removes the directory when it ends. */
    constructor(context, environment = {}) {
        this.home = fs.mkdtempSync(path.join(os.tmpdir(), "assay-ci-"));
        context.after(() => fs.rmSync(this.home, { recursive: true, force: true }));
        this.environment = {
            HOME: this.home,
            PATH: this.getPath("bin"),
            LC_ALL: "C.UTF-8",
            DBUS_SESSION_BUS_ADDRESS: `unix:path=${this.getPath("bus")}`,
            ...environment,
        };
    }

    getPath(name) {
        return path.join(this.home, name);
    }

    /** Puts a program `name`, which runs the shell `script`, on the PATH. */
    addProgram(name, script) {
        fs.mkdirSync(this.getPath("bin"), { recursive: true });
        fs.writeFileSync(this.getPath(`bin/${name}`), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
    }

    runAssay(...commandArguments) {
        return runProgram(program, commandArguments, { env: this.environment, cwd: this.home });
    }

    /** Returns the JSON export, with `run`, its newest run, and `stderr`. */
    async exportJson(...commandArguments) {
        const { stdout, stderr, status } = await this.runAssay("export", "--format", "json", ...commandArguments);
        assert.equal(status, 0, stderr);
        const json = JSON.parse(stdout);
        return { ...json, run: json.runs.at(-1), stderr };
    }

    /** Returns the title of the baseline of the run at `url`. */
    async findBaselineTitle(url) {
        await this.runAssay("history", "add", url, "--base-runs", "1", "--history", "baseline.sqlite");
        const { stdout } = await this.runAssay("history", "list", "--format", "json", "--history", "baseline.sqlite");
        return JSON.parse(stdout).runs.at(-2)?.title;
    }

    /** Returns the paths of the files in the home directory that contain `secret`. */
    findFilesContaining(secret) {
        return fs
            .readdirSync(this.home, { recursive: true, withFileTypes: true })
            .filter((entry) => entry.isFile())
            .map((entry) => path.join(entry.parentPath, entry.name))
            .filter((file) => fs.readFileSync(file).includes(secret));
    }
}

/** Starts a mock of `service`, and returns it with a sandbox that has its credentials and its pull request's URL. */
export async function startService(context, service, runs = createFailingTestRuns(), options = {}) {
    const mock = await new MockService(service, runs, options).start();
    context.after(() => mock.stop());
    const sandbox = new Sandbox(context, service.getEnvironment(mock.origin));
    return { mock, sandbox, url: service.getPullRequestUrl(mock.origin) };
}

/** Returns the classification of each failed test of `run` by name, and "flaky" for one that passed on a retry. */
export function getClassifications(run) {
    const getClassification = (test) => test.classification ?? (test.attempts.length > 0 ? "flaky" : undefined);
    return Object.fromEntries(run.tests.filter(getClassification).map((test) => [test.name, getClassification(test)]));
}

export function expectPullRequestTriage(report) {
    assert.equal(report.stderr, "");
    assert.deepEqual(getClassifications(report.run), expectedClassifications);
    assert.deepEqual(report.totals, { tests: 4, passed: 2, failed: 2, skipped: 0 });
}

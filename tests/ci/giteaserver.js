import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import os from "node:os";
import path from "node:path";
import { runProgram, Sandbox } from "./support.js";

const cacheHome = process.env.XDG_CACHE_HOME ?? path.join(os.homedir(), ".cache");
export const giteaProgram = process.env.ASSAY_GITEA ?? path.join(cacheHome, "assay/gitea/bin/gitea");

async function findFreePort() {
    const server = net.createServer().listen(0, "127.0.0.1");
    await once(server, "listening");
    const { port } = server.address();
    await once(server.close(), "close");
    return port;
}

/** Every feature that would contact another host is off. */
function createConfiguration(directory, port) {
    return `WORK_PATH = ${directory}
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = http://127.0.0.1:${port}/
OFFLINE_MODE = true
DISABLE_SSH = true
[database]
DB_TYPE = sqlite3
PATH = ${directory}/gitea.db
SQLITE_JOURNAL_MODE = WAL
[api]
MAX_RESPONSE_ITEMS = 2
[security]
INSTALL_LOCK = true
[oauth2]
ENABLED = false
[picture]
DISABLE_GRAVATAR = true
[migrations]
ALLOWED_DOMAINS = none.invalid
[cron.update_checker]
ENABLED = false
[log]
LEVEL = Error
`;
}

/** A Gitea on the loopback interface with the user "acme", for which this process acts as the Actions runner. */
export class GiteaServer {
    async start(context) {
        const { home } = new Sandbox({ after: (remove) => (this.removeDirectory = remove) });
        const port = await findFreePort();
        this.origin = `http://127.0.0.1:${port}`;
        const configuration = path.join(home, "app.ini");
        fs.writeFileSync(configuration, createConfiguration(home, port));
        const options = { cwd: home, env: { HOME: home, PATH: "/usr/bin:/bin", USER: os.userInfo().username } };
        let program = giteaProgram;
        if (process.getuid() === 0) {
            // Gitea refuses to run as root, and another user cannot read root's cache directory.
            const nobody = 65534;
            Object.assign(options, { uid: nobody, gid: nobody }).env.USER = "nobody";
            fs.copyFileSync(giteaProgram, (program = path.join(home, "gitea")));
            for (const file of [home, configuration]) fs.chownSync(file, nobody, nobody);
        }
        const runGitea = async (command) => {
            const result = await runProgram(program, ["--config", configuration, ...command.split(" ")], options);
            assert.equal(result.status, 0, result.stdout + result.stderr);
            return result.stdout;
        };
        const server = spawn(program, ["--config", configuration, "web"], {
            ...options,
            stdio: ["ignore", "ignore", "inherit"],
        });
        const exit = once(server, "exit");
        context.after(async () => {
            server.kill("SIGKILL");
            await exit;
            this.removeDirectory();
        });
        await context.waitFor(() => fetch(`${this.origin}/api/healthz`), { timeout: 120000, interval: 200 });
        const user = "--username acme --email acme@example.invalid --random-password --must-change-password=false";
        this.token = /[0-9a-f]{40}/.exec(await runGitea(`admin user create ${user} --admin --access-token`))[0];
        return this;
    }

    async #sendJson(method, url, headers, json) {
        const init = {
            method,
            headers: { "Content-Type": "application/json", ...headers },
            body: JSON.stringify(json),
        };
        const response = await fetch(this.origin + url, init);
        const body = await response.text();
        assert.ok(response.ok, `${method} ${url}: ${response.status} ${body}`);
        return JSON.parse(body);
    }

    callApi(method, apiPath, json) {
        return this.#sendJson(method, `/api/v1${apiPath}`, { Authorization: `token ${this.token}` }, json);
    }

    #callRunnerService(method, json) {
        return this.#sendJson("POST", `/api/actions/runner.v1.RunnerService/${method}`, this.runnerHeaders, json);
    }

    async registerRunner(label) {
        const { token } = await this.callApi("POST", "/admin/actions/runners/registration-token");
        const { runner } = await this.#callRunnerService("Register", { name: "test", token, labels: [label] });
        this.runnerHeaders = { "x-runner-uuid": runner.uuid, "x-runner-token": runner.token };
    }

    /** Returns the next queued job. Throws if there is none. */
    async fetchTask() {
        const { task } = await this.#callRunnerService("FetchTask", {});
        assert.ok(task, "no job is queued");
        return task;
    }

    async uploadArtifact(task, name, archive) {
        const headers = { Authorization: `Bearer ${task.context.gitea_runtime_token}` };
        const artifact = { workflowRunBackendId: task.context.run_id, workflowJobRunBackendId: task.id, name };
        const callService = (method, json) =>
            this.#sendJson("POST", `/twirp/github.actions.results.api.v1.ArtifactService/${method}`, headers, json);
        const { signedUploadUrl } = await callService("CreateArtifact", { ...artifact, version: 4 });
        assert.ok((await fetch(`${signedUploadUrl}&comp=block`, { method: "PUT", body: archive })).ok);
        const hash = `sha256:${createHash("sha256").update(archive).digest("hex")}`;
        await callService("FinalizeArtifact", { ...artifact, size: archive.length, hash });
    }

    async finishTask(task, { log, isFailed }) {
        const time = new Date().toISOString();
        const rows = log
            .trimEnd()
            .split("\n")
            .map((content) => ({ time, content }));
        await this.#callRunnerService("UpdateLog", { taskId: task.id, index: 0, rows, noMore: true });
        const result = isFailed ? "RESULT_FAILURE" : "RESULT_SUCCESS";
        await this.#callRunnerService("UpdateTask", { state: { id: task.id, result, stoppedAt: time } });
    }
}

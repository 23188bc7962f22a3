import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { describe, it } from "node:test";
import { validToken } from "./mocks/server.js";
import {
    expectPullRequestTriage,
    github,
    gitlab,
    jenkins,
    program,
    runProgram,
    services,
    startService,
} from "./support.js";

async function startWithoutToken(context, service) {
    const started = await startService(context, service);
    for (const variable of Object.keys(service.getEnvironment(started.mock.origin)))
        delete started.sandbox.environment[variable];
    return started;
}

/** Starts a session bus and an unlocked GNOME Keyring in `sandbox`. */
async function startKeychain(context, sandbox) {
    const env = { ...sandbox.environment, PATH: process.env.PATH, XDG_RUNTIME_DIR: sandbox.home };
    const address = env.DBUS_SESSION_BUS_ADDRESS;
    const policy = '<allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>';
    // The bus has no service directory, so that it starts no program.
    fs.writeFileSync(
        sandbox.getPath("bus.conf"),
        `<busconfig><listen>${address}</listen><policy context="default">${policy}</policy></busconfig>`,
    );
    const bus = spawn("dbus-daemon", [`--config-file=${sandbox.getPath("bus.conf")}`, "--print-address"], { env });
    context.after(() => bus.kill());
    await once(bus.stdout, "data");
    const keyring = spawn("gnome-keyring-daemon", ["--foreground", "--unlock", "--components=secrets"], { env });
    context.after(() => keyring.kill());
    keyring.stdin.end("keyring password");
    const query =
        "--session --print-reply --dest=org.freedesktop.secrets /org/freedesktop/secrets/collection/login org.freedesktop.DBus.Properties.Get string:org.freedesktop.Secret.Collection string:Locked";
    const expectUnlocked = async () =>
        assert.match((await runProgram("dbus-send", query.split(" "), { env })).stdout, /false/);
    await context.waitFor(expectUnlocked, { timeout: 30000 });
}

/** Runs `assay summary` on a terminal, answers its questions with `answers`, and returns what the terminal shows. */
async function runOnTerminal(sandbox, url, answers) {
    const env = { ...sandbox.environment, SHELL: "/bin/sh", PROGRAM: program, URL: url };
    const terminal = spawn("/usr/bin/script", ["-qec", '"$PROGRAM" summary "$URL"', "/dev/null"], { env });
    let output = "";
    terminal.stdout.on("data", (chunk) => {
        output += chunk;
        if (/(Token|User name): $/.test(output)) terminal.stdin.write(`${answers.shift() ?? ""}\n`);
    });
    await once(terminal, "close");
    return output;
}

describe("tokens from the environment", () => {
    for (const service of services) {
        it(`${service.name} sends none to a host that the environment does not name`, async (context) => {
            const { sandbox } = await startService(context, service);
            Object.assign(sandbox.environment, {
                GH_TOKEN: validToken,
                GITHUB_TOKEN: validToken,
                SYSTEM_ACCESSTOKEN: validToken,
            });
            const other = await startService(context, service);
            assert.equal((await sandbox.runAssay("summary", other.url)).status, 2);
            assert.ok(other.mock.requests.length > 0);
            assert.ok(other.mock.requests.every(({ headers }) => !headers.authorization));
        });
    }
});

describe("tokens from programs", () => {
    it("asks gh for the token of the URL's host", async (context) => {
        const { mock, sandbox, url } = await startWithoutToken(context, github);
        sandbox.addProgram(
            "gh",
            `[ "$*" = "auth token --hostname ${new URL(mock.origin).host}" ] && echo ${validToken}`,
        );
        expectPullRequestTriage(await sandbox.exportJson(url));
    });

    it("hides the variables from gh that it would return for any host", async (context) => {
        const { mock, sandbox, url } = await startWithoutToken(context, github);
        sandbox.environment.GH_ENTERPRISE_TOKEN = validToken;
        sandbox.addProgram("gh", 'echo "$GH_ENTERPRISE_TOKEN"');
        await sandbox.runAssay("summary", url);
        assert.equal(mock.requests[0].headers.authorization, undefined);
    });

    it("asks glab for the token of the URL's host", async (context) => {
        const { mock, sandbox, url } = await startWithoutToken(context, gitlab);
        const command = `config get token --host ${new URL(mock.origin).host}`;
        sandbox.addProgram("glab", `[ "$*" = "${command}" ] && echo ${validToken} || echo global-token`);
        expectPullRequestTriage(await sandbox.exportJson(url));
    });

    it("does not send glab's global token to an unknown host", async (context) => {
        const { mock, sandbox, url } = await startWithoutToken(context, gitlab);
        sandbox.addProgram("glab", "echo global-token");
        await sandbox.runAssay("summary", url);
        assert.equal(mock.requests[0].headers.authorization, undefined);
    });
});

describe("entered tokens", { skip: process.platform !== "linux" }, () => {
    for (const service of services) {
        it(`${service.name} asks once, and keeps the accepted token in the keychain`, async (context) => {
            const { sandbox, url } = await startWithoutToken(context, service);
            await startKeychain(context, sandbox);
            const answers = ["mistyped", validToken].flatMap((token) =>
                service === jenkins ? ["ada", token] : [token],
            );
            const output = await runOnTerminal(sandbox, url, answers);
            assert.match(output, /2 failed/);
            assert.doesNotMatch(output, new RegExp(`${validToken}|could not be stored`));
            expectPullRequestTriage(await sandbox.exportJson(url));
            assert.deepEqual(sandbox.findFilesContaining(validToken), []);

            const other = await startService(context, service);
            await sandbox.runAssay("summary", other.url);
            assert.equal(other.mock.requests[0].headers.authorization, undefined);
        });
    }

    it("uses the token without storing it if there is no keychain", async (context) => {
        const { sandbox, url } = await startWithoutToken(context, github);
        assert.match(await runOnTerminal(sandbox, url, [validToken]), /could not be stored[^]*2 failed/);
        assert.deepEqual(sandbox.findFilesContaining(validToken), []);
    });

    it("does not ask in a CI job", async (context) => {
        const { sandbox, url } = await startWithoutToken(context, github);
        sandbox.environment.CI = "true";
        assert.doesNotMatch(await runOnTerminal(sandbox, url, [validToken]), /Token:/);
    });
});

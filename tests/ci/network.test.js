import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import net from "node:net";
import { describe, it } from "node:test";
import { expectPullRequestTriage, github, gitlab, Sandbox, startService } from "./support.js";

// Qt never uses a proxy for a loopback address, so the proxy tests use a name that is reserved and never resolves.
const proxiedHost = "ci.invalid";

/** Returns a self-signed certificate for the loopback address and `proxiedHost`. */
function createCertificate(context) {
    const directory = new Sandbox(context);
    const [keyPath, path] = [directory.getPath("key.pem"), directory.getPath("certificate.pem")];
    const options = `-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 -subj /CN=test -addext subjectAltName=IP:127.0.0.1,DNS:${proxiedHost}`;
    execFileSync("openssl", ["req", "-x509", ...options.split(" "), "-keyout", keyPath, "-out", path], {
        stdio: "pipe",
    });
    return { path, key: fs.readFileSync(keyPath), cert: fs.readFileSync(path) };
}

/** Starts a proxy that leads every request to `mock`, and requires `credentials` ("user:password") if given. */
async function startProxy(context, mock, credentials) {
    const port = Number(new URL(mock.origin).port);
    const requests = [];
    const server = http.createServer((request, response) => {
        requests.push(request);
        const options = {
            host: "127.0.0.1",
            port,
            path: request.url.replace(/^http:\/\/[^/]+/, ""),
            headers: request.headers,
        };
        http.get(options, (reply) => reply.pipe(response.writeHead(reply.statusCode, reply.headers)));
    });
    server.on("connect", (request, socket) => {
        requests.push(request);
        socket.on("error", () => socket.destroy());
        if (credentials && request.headers["proxy-authorization"] !== `Basic ${btoa(credentials)}`) {
            socket.end(
                'HTTP/1.1 407 Denied\r\nProxy-Authenticate: Basic realm="proxy"\r\nProxy-Connection: close\r\nContent-Length: 0\r\n\r\n',
            );
            return;
        }
        const upstream = net.connect(port, "127.0.0.1").on("error", () => socket.destroy());
        socket.write("HTTP/1.1 200 OK\r\n\r\n");
        socket.pipe(upstream).pipe(socket);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    context.after(() => server.close().closeAllConnections());
    return { address: `127.0.0.1:${server.address().port}`, requests };
}

describe("TLS", () => {
    it("downloads from a server with a trusted certificate", async (context) => {
        const tls = createCertificate(context);
        const { sandbox, url } = await startService(context, github, undefined, { tls });
        sandbox.environment.SSL_CERT_FILE = tls.path;
        expectPullRequestTriage(await sandbox.exportJson(url));
    });

    it("sends nothing to a server with an untrusted certificate", async (context) => {
        const { mock, sandbox, url } = await startService(context, github, undefined, {
            tls: createCertificate(context),
        });
        assert.match((await sandbox.runAssay("summary", url)).stderr, /TLS connection.*SSL_CERT_FILE/);
        assert.deepEqual(mock.requests, []);
    });

    it("does not follow a redirect to plain HTTP", async (context) => {
        const tls = createCertificate(context);
        const { mock, sandbox, url } = await startService(context, github, undefined, { tls });
        const plain = await startService(context, github);
        sandbox.environment.SSL_CERT_FILE = tls.path;
        mock.injectFault(/./, () => ({ status: 302, headers: { Location: plain.url } }));
        assert.equal((await sandbox.runAssay("summary", url)).status, 2);
        assert.deepEqual(plain.mock.requests, []);
    });
});

describe("proxies", () => {
    const startProxiedService = async (context, scheme, credentials) => {
        const tls = scheme === "https" ? createCertificate(context) : undefined;
        const { mock, sandbox } = await startService(context, gitlab, undefined, { tls });
        const origin = `${scheme}://${proxiedHost}`;
        Object.assign(sandbox.environment, gitlab.getEnvironment(origin), tls && { SSL_CERT_FILE: tls.path });
        return {
            mock,
            sandbox,
            url: gitlab.getPullRequestUrl(origin),
            proxy: await startProxy(context, mock, credentials),
        };
    };

    for (const variable of ["https_proxy", "HTTPS_PROXY"]) {
        it(`tunnels through the proxy in ${variable}, which never sees the token`, async (context) => {
            const { sandbox, url, proxy } = await startProxiedService(context, "https");
            sandbox.environment[variable] = `http://${proxy.address}`;
            expectPullRequestTriage(await sandbox.exportJson(url));
            assert.ok(
                proxy.requests.every((request) => request.method === "CONNECT" && !request.headers.authorization),
            );
        });
    }

    it("authenticates with the user and password in the proxy's URL", async (context) => {
        const { sandbox, url, proxy } = await startProxiedService(context, "https", "ada:password");
        sandbox.environment.https_proxy = `http://${proxy.address}`;
        assert.match((await sandbox.runAssay("summary", url)).stderr, /The proxy did not connect/);
        sandbox.environment.https_proxy = `http://ada:password@${proxy.address}`;
        expectPullRequestTriage(await sandbox.exportJson(url));
    });

    it("sends no token over plain HTTP to a host other than loopback", async (context) => {
        const { mock, sandbox, url, proxy } = await startProxiedService(context, "http");
        sandbox.environment.http_proxy = `http://${proxy.address}`;
        assert.match((await sandbox.runAssay("summary", url)).stderr, /over TLS only/);
        assert.deepEqual(
            mock.requests.map(({ headers }) => headers.authorization),
            [undefined],
        );
    });
});

import { once } from "node:events";
import http from "node:http";
import https from "node:https";

export const validToken = "valid-secret";
export const signature = "signed-secret";

/**
 * A CI service and its storage host, on two loopback origins.
 *
 * `service` is one of the other modules in this directory. It has routes, which are pairs of a path pattern and a
 * handler. A handler receives the query and the pattern's groups, and returns a reply or, for status 404, nothing. A
 * reply has `status`, `headers`, and `json`, `body` or `stored`, a body that is served through a redirect to storage.
 */
export class MockService {
    /** Each request as `{ isStorage, url, headers, reply }`. */
    requests = [];
    #faults = [];
    #blobs = [];
    #servers = [];

    constructor(service, runs, options = {}) {
        Object.assign(this, { service, runs, options });
    }

    /** With `options.tls`, which has `key` and `cert`, both origins use TLS. */
    async start() {
        const listen = async (isStorage) => {
            const handler = (request, response) => this.#respond(request, response, isStorage);
            const server = this.options.tls
                ? https.createServer(this.options.tls, handler)
                : http.createServer(handler);
            this.#servers.push(server);
            await once(server.listen(0, "127.0.0.1"), "listening");
            return `${this.options.tls ? "https" : "http"}://127.0.0.1:${server.address().port}`;
        };
        this.origin = await listen(false);
        this.storageOrigin = await listen(true);
        return this;
    }

    stop() {
        for (const server of this.#servers) server.close().closeAllConnections();
    }

    /**
     * Replaces the replies to the next `count` requests whose path and query match `pattern`. `createReply` receives the
     * regular reply and Node's response, and may be asynchronous. If it returns nothing, it has to end the response.
     */
    injectFault(pattern, createReply, count = Infinity) {
        this.#faults.push({ pattern, createReply, count });
    }

    countRequests(pattern) {
        return this.requests.filter(({ url }) => pattern.test(url.pathname + url.search)).length;
    }

    #route(url, headers, isStorage) {
        if (isStorage) {
            const isValid = !headers.authorization && url.searchParams.get("sig") === signature;
            return isValid
                ? { body: this.#blobs[Number(url.pathname.split("/")[2])] }
                : { status: 400, body: "<Error/>" };
        }
        if (headers.authorization !== this.service.authorization && !this.options.isPublic) return this.service.denial;
        for (const [pattern, handler] of this.service.createRoutes(this)) {
            const match = new RegExp(`^${pattern}$`).exec(url.pathname);
            if (match) return handler(url.searchParams, ...match.slice(1).map((text) => Number(text) || text));
        }
    }

    async #respond(request, response, isStorage) {
        const url = new URL(request.url, isStorage ? this.storageOrigin : this.origin);
        let reply = this.#route(url, request.headers, isStorage) ?? { status: 404, json: { message: "Not Found" } };
        this.requests.push({ isStorage, url, headers: request.headers, reply });
        const fault = this.#faults.find(({ pattern, count }) => count > 0 && pattern.test(request.url));
        if (fault) {
            --fault.count;
            reply = await fault.createReply(reply, response);
        }
        if (reply?.stored !== undefined) {
            const path = `/blob/${this.#blobs.push(reply.stored) - 1}/${reply.kind}?sig=${signature}`;
            reply = { status: 302, headers: { Location: this.storageOrigin + path } };
        }
        if (!reply) return;
        const body = reply.json === undefined ? reply.body : JSON.stringify(reply.json);
        response.writeHead(reply.status ?? 200, reply.headers).end(body);
    }
}

/** Returns one page of `items`, and the next page's number if there is one. The tiny size exercises paging. */
export function selectPage(items, pageNumber) {
    const number = Number(pageNumber ?? 1);
    return { items: items.slice(number - 1, number), nextPage: number < items.length ? number + 1 : undefined };
}

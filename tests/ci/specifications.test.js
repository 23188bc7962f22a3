// Validates the mocks' replies, and for GitHub also Assay's requests, against the services' published descriptions.
import Ajv from "ajv";
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { it } from "node:test";
import { createCompileErrorRuns, createFailingTestRuns } from "./scenarios.js";
import { azure, github, gitlab, runProgram, Sandbox, startService } from "./support.js";

const modules = path.join(import.meta.dirname, "node_modules");

/** Opens each kind of URL in each scenario, and returns the requests that the API answered without an error. */
async function recordRequests(context, service) {
    const requests = [];
    const expiredRuns = createFailingTestRuns().map((run) => ({ ...run, isExpired: true }));
    for (const [runs, options] of [
        [createFailingTestRuns()],
        [createCompileErrorRuns()],
        [expiredRuns],
        [undefined, { hasOnlyReports: true }],
    ]) {
        const { mock, sandbox, url } = await startService(context, service, runs, options);
        const jobUrl = service.getJobUrl(mock.origin, 20).replace(/2001$/, "2000");
        for (const each of [url, jobUrl, service.getRunUrl(mock.origin, 9)]) await sandbox.exportJson(each);
        requests.push(...mock.requests.filter(({ isStorage, reply }) => !isStorage && !reply.status));
    }
    assert.ok(requests.length > 20);
    return requests;
}

/** Checks each JSON reply against the TypeScript type that it names. Any field may be absent, but none may be unknown. */
async function checkTypes(context, requests, imports) {
    const replies = new Set(
        requests
            .filter(({ reply }) => reply.json)
            .map(({ reply }) => `check<${reply.type}>(${JSON.stringify(reply.json)});`),
    );
    const source = `${imports}
        type List<T> = { count: number; value: T[] };
        // Azure serializes a date as a string, and a member of an enumeration as its name.
        type Wire<T> = T extends Date ? string
            : T extends number ? (\`\${number}\` extends \`\${T}\` ? number : string)
            : T extends (infer Element)[] ? Wire<Element>[]
            : T extends object ? { [Key in keyof T as string extends Key ? never : Key]?: Wire<T[Key]> | null }
            : T;
        declare function check<T>(reply: Wire<T>): void;
        // @ts-expect-error: the check must reject an unknown field.
        check<${requests.find(({ reply }) => reply.json && !reply.type.endsWith("]")).reply.type}>({ unknownField: 1 });
        ${[...replies].join("\n")}`;
    const sandbox = new Sandbox(context);
    fs.symlinkSync(modules, sandbox.getPath("node_modules"));
    fs.writeFileSync(sandbox.getPath("replies.ts"), source);
    const options = ["--noEmit", "--skipLibCheck", "--strict", "--module", "preserve", "replies.ts"];
    const { status, stdout } = await runProgram(path.join(modules, ".bin/tsc"), options, { cwd: sandbox.home });
    assert.equal(status, 0, stdout.slice(0, 4000));
}

it("GitHub's requests and replies match its OpenAPI description", async (context) => {
    const { paths, components } = JSON.parse(
        fs.readFileSync(path.join(modules, "@octokit/openapi/generated/api.github.com.json")),
    );
    const resolve = (node) =>
        node.$ref
            ? node.$ref
                  .split("/")
                  .slice(2)
                  .reduce((parent, key) => parent[key], components)
            : node;
    // The mock omits the fields that Assay does not read, so `required` is replaced by a ban on unknown fields.
    const schemas = JSON.parse(JSON.stringify(components.schemas), (_, node) => {
        if (node?.nullable === true && !node.type) delete node.nullable;
        return node?.type === "object" && node.properties
            ? { ...node, required: [], additionalProperties: false }
            : node;
    });
    const ajv = new Ajv({ strict: false, validateFormats: false, validateSchema: false }).addSchema(
        { components: { schemas } },
        "github",
    );
    const validators = new Map();
    for (const { url, reply } of await recordRequests(context, github)) {
        const matchesUrl = (template) =>
            new RegExp(`^${github.apiRoot}${template.replace(/{\w+}/g, "[^/]+")}$`).test(url.pathname);
        const operation =
            paths[Object.keys(paths).find((template) => paths[template].get && matchesUrl(template))]?.get;
        assert.ok(operation, `${url.pathname} is not an operation`);
        for (const [name, value] of url.searchParams) {
            const parameter = operation.parameters
                .map(resolve)
                .find((each) => each.name === name && each.in === "query");
            assert.ok(
                parameter && (parameter.schema.enum?.includes(value) ?? true),
                `${url} has the invalid parameter ${name}`,
            );
        }
        const response = operation.responses[reply.json ? 200 : 302];
        assert.ok(response, `${url.pathname} has an undocumented status`);
        if (!reply.json) continue;
        const schema = JSON.stringify(resolve(response).content["application/json"].schema).replaceAll(
            '"#/',
            '"github#/',
        );
        const validate = validators.getOrInsertComputed(schema, () => ajv.compile(JSON.parse(schema)));
        assert.ok(validate(reply.json), `${url.pathname}: ${JSON.stringify(validate.errors)}`);
    }
});

it("Azure's replies match the contracts of Microsoft's client library", async (context) => {
    const imports = Object.entries({
        Build: "Build, BuildArtifact, BuildDefinition, Timeline",
        Git: "GitPullRequest",
        Test: "TestAttachment, TestCaseResult, TestRun",
    }).map(([area, types]) => `import type { ${types} } from "azure-devops-node-api/interfaces/${area}Interfaces";`);
    await checkTypes(context, await recordRequests(context, azure), imports.join("\n"));
});

it("GitLab's replies match the types of the client library Gitbeaker", async (context) => {
    const types =
        "BridgeSchema, JobSchema, MergeRequestSchema, PipelineSchema, PipelineTestReportSchema, ProjectSchema";
    await checkTypes(
        context,
        await recordRequests(context, gitlab),
        `import type { ${types} } from "@gitbeaker/core";`,
    );
});

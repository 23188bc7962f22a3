import { createJUnitXml } from "../resultfiles.js";
import * as scenario from "../scenarios.js";
import { selectPage, validToken } from "./server.js";

const { getCommit, getTime, listAttempts } = scenario;
const api = "/acme/shop/_apis";

export const name = "Azure";
export const authorization = `Basic ${btoa(`:${validToken}`)}`;
export const denial = {
    status: 203,
    body: "<!DOCTYPE html><html><title>Azure DevOps Services | Sign In</title></html>",
};
export const getEnvironment = (origin) => ({
    SYSTEM_COLLECTIONURI: `${origin}/acme/`,
    AZURE_DEVOPS_EXT_PAT: validToken,
});
export const getPullRequestUrl = (origin) =>
    `${origin}/acme/shop/_git/cart/pullrequest/${scenario.pullRequestNumber}?_a=files`;
export const getRunUrl = (origin, id) => `${origin}/acme/shop/_build/results?buildId=${id}`;
export const getJobUrl = (origin, id) => `${getRunUrl(origin, id)}&view=logs&j=job-${id * 100 + 1}`;

/** With `options.hasOnlyReports`, test runs have no attached files. */
export function createRoutes({ runs, options }) {
    const findRun = (id) => runs.find((run) => run.id === id);
    const findAttempt = (id) => runs.flatMap(listAttempts).find((attempt) => attempt.id === id);
    const replyWithList = (type, value, headers) => ({
        type: `List<${type}>`,
        headers,
        json: { count: value.length, value },
    });
    const describeBuild = (run) => ({
        id: run.id,
        buildNumber: String(run.id),
        uri: `vstfs:///Build/Build/${run.id}`,
        definition: { id: run.workflow ? 2 : 1, name: run.workflow ?? "CI" },
        repository: { id: "cart-id", name: "cart", type: "TfsGit" },
        sourceBranch: run.pullRequest ? `refs/pull/${run.pullRequest}/merge` : `refs/heads/${run.branch}`,
        sourceVersion: run.commit ?? getCommit(run),
        status: run.status === "running" ? "inProgress" : "completed",
        result: { cancelled: "canceled", finished: scenario.isRunFailed(run) ? "failed" : "succeeded" }[run.status],
        startTime: getTime(run),
        finishTime: run.status === "running" ? undefined : getTime(run, 3),
    });
    const describeRecords = ({ id, job, index, isFailed }) => {
        const common = { state: "completed", result: isFailed ? "failed" : "succeeded", attempt: index + 1 };
        const issues = isFailed ? [{ type: "error", message: "Bash exited with code '2'." }] : [];
        return [
            { ...common, id: `task-${id}`, parentId: `job-${id}`, type: "Task", name: "make", log: { id }, issues },
            { ...common, id: `job-${id}`, type: "Job", name: job.name, identifier: `__default.${job.name}.__default` },
        ];
    };
    const describeTestRun = ({ id, job, index }, hasDetails) => ({
        id,
        name: "JUnit",
        ...(hasDetails && {
            pipelineReference: {
                stageReference: { stageName: "__default", attempt: index + 1 },
                phaseReference: { phaseName: job.name, attempt: index + 1 },
                jobReference: { jobName: "__default", attempt: index + 1 },
            },
        }),
    });
    return [
        [
            `${api}/git/repositories/cart(?:-id)?/pullrequests/(\\d+)`,
            (_, pullRequestId) => ({
                type: "GitPullRequest",
                json: {
                    pullRequestId,
                    sourceRefName: "refs/heads/feature",
                    targetRefName: `refs/heads/${scenario.baseBranch}`,
                },
            }),
        ],
        [
            `${api}/build/definitions/\\d+`,
            () => ({
                type: "BuildDefinition",
                json: { repository: { defaultBranch: `refs/heads/${scenario.baseBranch}` } },
            }),
        ],
        [
            `${api}/build/builds`,
            (query) => {
                const isSelected = (build) =>
                    build.sourceBranch === query.get("branchName") &&
                    build.definition.id === Number(query.get("definitions") ?? build.definition.id) &&
                    build.status === (query.get("statusFilter") ?? build.status) &&
                    (!query.has("maxTime") || build.finishTime <= query.get("maxTime"));
                return replyWithList("Build", runs.map(describeBuild).filter(isSelected).reverse());
            },
        ],
        [`${api}/build/builds/(\\d+)`, (_, id) => findRun(id) && { type: "Build", json: describeBuild(findRun(id)) }],
        [
            `${api}/build/builds/(\\d+)/timeline`,
            (_, id) => ({
                type: "Timeline",
                json: {
                    records: listAttempts(findRun(id))
                        .filter(({ isLast }) => isLast)
                        .flatMap(describeRecords),
                },
            }),
        ],
        [`${api}/build/builds/\\d+/logs/(\\d+)`, (_, id) => ({ body: findAttempt(id).log })],
        [`${api}/build/builds/\\d+/artifacts`, () => replyWithList("BuildArtifact", [])],
        [
            `${api}/test/runs`,
            (query) => {
                const run = findRun(Number(query.get("buildUri").split("/").at(-1)));
                const attempts = listAttempts(run).filter(({ tests }) => tests && !run.isExpired);
                const { items, nextPage } = selectPage(attempts, query.get("continuationToken"));
                const testRuns = items.map((attempt) =>
                    describeTestRun(attempt, query.get("includeRunDetails") === "true"),
                );
                return replyWithList("TestRun", testRuns, nextPage && { "x-ms-continuationtoken": nextPage });
            },
        ],
        [
            `${api}/test/runs/(\\d+)/attachments`,
            (_, id) =>
                replyWithList(
                    "TestAttachment",
                    options.hasOnlyReports ? [] : [{ id, fileName: "junit.xml", size: 400 }],
                ),
        ],
        [
            `${api}/test/runs/\\d+/attachments/(\\d+)`,
            (_, id) => ({ stored: createJUnitXml(findAttempt(id).tests, id), kind: `results-${id}` }),
        ],
        [
            `${api}/test/runs/(\\d+)/results`,
            (query, id) => {
                const results = Object.entries(findAttempt(id).tests).map(([testName, isFailed], index) => ({
                    id: 100000 + index,
                    automatedTestName: testName,
                    automatedTestStorage: "Cart",
                    outcome: isFailed ? "Failed" : "Passed",
                    errorMessage: isFailed ? scenario.getFailureMessage(testName) : undefined,
                }));
                const skipCount = Number(query.get("$skip"));
                return replyWithList("TestCaseResult", results.slice(skipCount, skipCount + Number(query.get("$top"))));
            },
        ],
    ];
}

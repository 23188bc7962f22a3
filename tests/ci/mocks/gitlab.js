import { gzipSync } from "node:zlib";
import { createJUnitXml, createResultArchive } from "../resultfiles.js";
import * as scenario from "../scenarios.js";
import { selectPage, validToken } from "./server.js";

const { getCommit, getTime, listAttempts } = scenario;
const api = "/api/v4/projects/acme%2Fweb%2Fshop";

export const name = "GitLab";
export const authorization = `Bearer ${validToken}`;
export const denial = { status: 401, json: { message: "401 Unauthorized" } };
export const getEnvironment = (origin) => ({ GITLAB_HOST: origin, GITLAB_TOKEN: validToken });
export const getPullRequestUrl = (origin) =>
    `${origin}/acme/web/shop/-/merge_requests/${scenario.pullRequestNumber}/diffs`;
export const getRunUrl = (origin, id) => `${origin}/acme/web/shop/-/pipelines/${id}`;
export const getJobUrl = (origin, id) => `${origin}/acme/web/shop/-/jobs/${id * 100 + 1}`;

/**
 * With `options.hasOnlyReports`, jobs list their files under `reports:junit` only. With `options.servesReports`, the
 * API serves those files.
 */
export function createRoutes({ origin, runs, options }) {
    const findRun = (id) => runs.find((run) => run.id === id);
    const findAttempt = (id) => runs.flatMap(listAttempts).find((attempt) => attempt.id === id);
    const describePipeline = (run) => ({
        id: run.id,
        project_id: 1,
        sha: getCommit(run),
        ref: run.pullRequest ? `refs/merge-requests/${run.pullRequest}/head` : run.branch,
        status: {
            running: "running",
            cancelled: "canceled",
            finished: scenario.isRunFailed(run) ? "failed" : "success",
        }[run.status],
        created_at: getTime(run),
        web_url: getRunUrl(origin, run.id),
    });
    const describeJob = ({ id, run, job, isFailed, tests }) => {
        const files = [{ file_type: "junit", size: 200, filename: "junit.xml.gz", file_format: "gzip" }];
        if (!options.hasOnlyReports)
            files.push({ file_type: "archive", size: 400, filename: "artifacts.zip", file_format: "zip" });
        return {
            id,
            name: job.name,
            status: isFailed ? "failed" : "success",
            ...(isFailed && { failure_reason: "script_failure" }),
            allow_failure: Boolean(job.allowsFailure),
            pipeline: { id: run.id, project_id: 1 },
            web_url: `${origin}/acme/web/shop/-/jobs/${id}`,
            artifacts: tests && !run.isExpired ? files : [],
            ...(tests && { artifacts_expire_at: run.isExpired ? getTime(run, 5) : "2999-01-01T00:00:00Z" }),
        };
    };
    const describeSuite = ({ job, tests }) => ({
        name: job.name,
        test_cases: Object.entries(tests).map(([testName, isFailed]) => ({
            status: isFailed ? "failed" : "success",
            name: testName,
            classname: "Cart",
            execution_time: 0.1,
            system_output: isFailed ? scenario.getFailureMessage(testName) : null,
        })),
    });
    const findPullRequestRun = (number) => runs.find((run) => run.pullRequest === number);
    return [
        [api, () => ({ type: "ProjectSchema", json: { default_branch: scenario.baseBranch } })],
        [
            `${api}/merge_requests/(\\d+)`,
            (_, iid) => ({
                type: "MergeRequestSchema",
                json: { iid, source_branch: findPullRequestRun(iid).branch, target_branch: scenario.baseBranch },
            }),
        ],
        [
            `${api}/merge_requests/(\\d+)/pipelines`,
            (_, iid) =>
                findPullRequestRun(iid) && {
                    type: "PipelineSchema[]",
                    json: [describePipeline(findPullRequestRun(iid))],
                },
        ],
        [
            `${api}/pipelines`,
            (query) => ({
                type: "PipelineSchema[]",
                json: runs
                    .map(describePipeline)
                    .filter(
                        ({ ref, status, created_at: time }) =>
                            ref === query.get("ref") &&
                            (query.get("scope") !== "finished" || status !== "running") &&
                            time <= (query.get("created_before") ?? time),
                    )
                    .reverse(),
            }),
        ],
        [
            `${api}/pipelines/(\\d+)`,
            (_, id) => findRun(id) && { type: "PipelineSchema", json: describePipeline(findRun(id)) },
        ],
        [
            `${api}/pipelines/(\\d+)/jobs`,
            (query, id) => {
                const jobs = listAttempts(findRun(id)).filter(
                    ({ isLast }) => isLast || query.get("include_retried") === "true",
                );
                const { items, nextPage } = selectPage(jobs.reverse(), query.get("page"));
                return {
                    type: "JobSchema[]",
                    headers: { "X-Next-Page": nextPage ?? "" },
                    json: items.map(describeJob),
                };
            },
        ],
        [`${api}/pipelines/\\d+/bridges`, () => ({ type: "BridgeSchema[]", json: [] })],
        [
            `${api}/pipelines/(\\d+)/test_report`,
            (_, id) => {
                const attempts = listAttempts(findRun(id)).filter(
                    ({ isLast, tests, run }) => isLast && tests && !run.isExpired,
                );
                return { type: "PipelineTestReportSchema", json: { test_suites: attempts.map(describeSuite) } };
            },
        ],
        [`${api}/jobs/(\\d+)`, (_, id) => ({ type: "JobSchema", json: describeJob(findAttempt(id)) })],
        [`${api}/jobs/(\\d+)/trace`, (_, id) => ({ body: findAttempt(id).log })],
        [
            `${api}/jobs/(\\d+)/artifacts`,
            (query, id) => {
                const attempt = findAttempt(id);
                if (attempt.run.isExpired) return undefined;
                if (options.servesReports && query.get("file_type") === "junit")
                    return { body: gzipSync(createJUnitXml(attempt.tests)) };
                return options.hasOnlyReports
                    ? undefined
                    : { stored: createResultArchive(attempt), kind: `results-${id}` };
            },
        ],
    ];
}

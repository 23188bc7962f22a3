import { createHash } from "node:crypto";
import { createResultArchive, createZip } from "../resultfiles.js";
import * as scenario from "../scenarios.js";
import { selectPage, validToken } from "./server.js";

const { countAttempts, getCommit, getTime, listAttempts } = scenario;
export const apiRoot = "/api/v3";
const api = `${apiRoot}/repos/acme/shop`;

export const name = "GitHub";
export const authorization = `Bearer ${validToken}`;
export const denial = { status: 401, json: { message: "Bad credentials" } };
export const getEnvironment = (origin) => ({ GH_HOST: new URL(origin).host, GH_ENTERPRISE_TOKEN: validToken });
export const getPullRequestUrl = (origin) => `${origin}/acme/shop/pull/${scenario.pullRequestNumber}/checks`;
export const getRunUrl = (origin, id) => `${origin}/acme/shop/actions/runs/${id}`;
export const getJobUrl = (origin, id) => `${getRunUrl(origin, id)}/job/${id * 100 + 1}`;

export function createRoutes({ origin, runs }) {
    const findRun = (id) => runs.find((run) => run.id === id);
    const findAttempt = (id) => runs.flatMap(listAttempts).find((attempt) => attempt.id === id);
    const pull = (run) => ({
        number: run.pullRequest,
        head: { ref: run.branch, sha: getCommit(run) },
        base: { ref: scenario.baseBranch },
    });
    const describeRun = (run, attempt = countAttempts(run)) => ({
        id: run.id,
        name: run.workflow ?? "CI",
        workflow_id: run.workflow ? 2 : 1,
        run_number: run.id,
        run_attempt: attempt,
        event: run.pullRequest ? "pull_request" : "push",
        head_branch: run.branch,
        head_sha: run.commit ?? getCommit(run),
        status: run.status === "running" ? "in_progress" : "completed",
        conclusion: {
            running: null,
            cancelled: "cancelled",
            finished: scenario.isRunFailed(run) ? "failure" : "success",
        }[run.status],
        created_at: getTime(run),
        run_started_at: getTime(run, attempt - 1),
        updated_at: getTime(run, attempt - 1, 9),
        html_url: getRunUrl(origin, run.id),
        head_repository: { full_name: "acme/shop" },
        pull_requests: run.pullRequest ? [pull(run)] : [],
    });
    const describeJob = ({ id, run, job, index, isFailed }) => ({
        id,
        run_id: run.id,
        run_attempt: index + 1,
        name: job.name,
        status: "completed",
        conclusion: isFailed ? "failure" : "success",
        started_at: getTime(run, index, 1),
        completed_at: getTime(run, index, 8),
        html_url: `${getRunUrl(origin, run.id)}/job/${id}`,
        steps: [{ name: "Run make", number: 1, status: "completed", conclusion: isFailed ? "failure" : "success" }],
    });
    const describeArtifacts = (run) => [
        ...listAttempts(run)
            .filter((attempt) => attempt.tests)
            .reverse()
            .map((attempt) => ({
                id: attempt.id,
                name: `results-${attempt.job.name}`,
                size_in_bytes: createResultArchive(attempt).length,
                digest: `sha256:${createHash("sha256").update(createResultArchive(attempt)).digest("hex")}`,
                expired: Boolean(run.isExpired),
                created_at: getTime(run, attempt.index, 7),
            })),
        ...(run.largeArtifact
            ? [{ id: 1, name: run.largeArtifact, size_in_bytes: 9e8, created_at: getTime(run) }]
            : []),
    ];
    const replyWithPage = (path, query, key, all) => {
        const { items, nextPage } = selectPage(all, query.get("page"));
        const next = new URLSearchParams({ ...Object.fromEntries(query), page: nextPage });
        const headers = nextPage ? { Link: `<${origin}${api}${path}?${next}>; rel="next"` } : {};
        return { headers, json: { total_count: all.length, [key]: items } };
    };
    const selectRuns = (query) =>
        runs
            .map((run) => describeRun(run))
            .filter(
                (run) =>
                    run.head_sha === (query.get("head_sha") ?? run.head_sha) &&
                    run.head_branch === (query.get("branch") ?? run.head_branch) &&
                    run.status === (query.get("status") ?? run.status) &&
                    run.created_at <= (query.get("created")?.replace("<=", "") ?? run.created_at),
            )
            .reverse();
    const replyWithJobs = (path, query, id, isSelected) =>
        replyWithPage(path, query, "jobs", listAttempts(findRun(id)).filter(isSelected).map(describeJob));
    return [
        [api, () => ({ json: { default_branch: scenario.baseBranch } })],
        [
            `${api}/pulls/(\\d+)`,
            (_, number) => {
                const run = runs.find((candidate) => candidate.pullRequest === number);
                return run && { json: { ...pull(run), html_url: `${origin}/acme/shop/pull/${number}` } };
            },
        ],
        [`${api}/actions/runs`, (query) => replyWithPage("/actions/runs", query, "workflow_runs", selectRuns(query))],
        [
            `${api}/actions/workflows/(\\d+)/runs`,
            (query, id) => {
                const selected = selectRuns(query).filter((run) => run.workflow_id === id);
                return { json: { total_count: selected.length, workflow_runs: selected } };
            },
        ],
        [`${api}/actions/runs/(\\d+)`, (_, id) => findRun(id) && { json: describeRun(findRun(id)) }],
        [`${api}/actions/runs/(\\d+)/attempts/(\\d+)`, (_, id, number) => ({ json: describeRun(findRun(id), number) })],
        [
            `${api}/actions/runs/(\\d+)/jobs`,
            (query, id) =>
                replyWithJobs(
                    `/actions/runs/${id}/jobs`,
                    query,
                    id,
                    ({ isLast }) => isLast || query.get("filter") === "all",
                ),
        ],
        [
            `${api}/actions/runs/(\\d+)/attempts/(\\d+)/jobs`,
            (query, id, number) =>
                replyWithJobs(
                    `/actions/runs/${id}/attempts/${number}/jobs`,
                    query,
                    id,
                    ({ index }) => index + 1 === number,
                ),
        ],
        [
            `${api}/actions/runs/(\\d+)/artifacts`,
            (query, id) =>
                replyWithPage(`/actions/runs/${id}/artifacts`, query, "artifacts", describeArtifacts(findRun(id))),
        ],
        [`${api}/actions/jobs/(\\d+)`, (_, id) => ({ json: describeJob(findAttempt(id)) })],
        [
            `${api}/actions/jobs/(\\d+)/logs`,
            (_, id) => {
                const { log, run, isFailed } = findAttempt(id);
                const text = log + (isFailed ? "##[error]Process completed with exit code 2.\n" : "");
                return { stored: text.replace(/^(?=.)/gm, `${getTime(run).replace("Z", ".1234567Z")} `), kind: "log" };
            },
        ],
        [
            `${api}/actions/artifacts/1/zip`,
            () => ({ stored: createZip("extra.tap", "1..1\nok 1 extra\n"), kind: "large" }),
        ],
        [
            `${api}/actions/artifacts/(\\d+)/zip`,
            (_, id) =>
                findAttempt(id).run.isExpired
                    ? { status: 410, json: { message: "Artifact has expired" } }
                    : { stored: createResultArchive(findAttempt(id)), kind: `results-${id}` },
        ],
    ];
}

import { createJUnitXml } from "../resultfiles.js";
import * as scenario from "../scenarios.js";
import { validToken } from "./server.js";

const { getCommit, getFailureMessage, getLastAttempt, getTime } = scenario;
const project = "/ci/job/shop";
const getJobName = (run) => (run.pullRequest ? `PR-${run.pullRequest}` : run.branch);

export const name = "Jenkins";
export const authorization = `Basic ${btoa(`ada:${validToken}`)}`;
export const denial = {
    status: 403,
    body: "<html><head><meta http-equiv='refresh' content='1;url=/login'/></head></html>",
};
export const getEnvironment = (origin) => ({
    JENKINS_URL: `${origin}/ci/`,
    JENKINS_USER_ID: "ada",
    JENKINS_API_TOKEN: validToken,
});
export const getPullRequestUrl = (origin) =>
    `${origin}${project}/view/change-requests/job/PR-${scenario.pullRequestNumber}/`;
export const getRunUrl = (origin, id) =>
    `${origin}${project}/job/${id === scenario.pullRequestRunId ? `PR-${scenario.pullRequestNumber}` : scenario.baseBranch}/${id}/`;
export const getJobUrl = (origin, id) =>
    `${origin}/ci/blue/organizations/jenkins/shop/detail/PR-${scenario.pullRequestNumber}/${id}/pipeline`;

/**
 * A build has the first job of its run, whose earlier attempts are reruns inside the test runner. With
 * `options.hasOnlyReports`, no file is archived. With `options.omitsCheckout`, the log does not name the base branch.
 */
export function createRoutes({ runs, options }) {
    const listBuilds = (job) => runs.filter((run) => getJobName(run) === job).reverse();
    const describeBuild = (run) => {
        const { isFailed, tests } = getLastAttempt(run.jobs[0]);
        const finalResult = isFailed ? (tests ? "UNSTABLE" : "FAILURE") : "SUCCESS";
        const paths = tests && !options.hasOnlyReports && !run.isExpired ? ["build/test results.xml"] : [];
        return {
            number: run.id,
            building: run.status === "running",
            result: { running: null, cancelled: "ABORTED", finished: finalResult }[run.status],
            timestamp: Date.parse(getTime(run)),
            actions: [{}, { lastBuiltRevision: { SHA1: getCommit(run) } }],
            artifacts: paths.map((relativePath) => ({ relativePath })),
        };
    };
    const listFlakyFailures = (job, testName) =>
        getLastAttempt(job).tests[testName] ? [] : job.attempts.filter(({ tests }) => tests[testName]);
    const createBuildRoute = (path, handler) => [
        `${project}/job/([^/]+)/(\\d+|lastBuild)/${path}`,
        (_, job, number) => {
            const run = listBuilds(job).find(({ id }) => id === number || number === "lastBuild");
            return run && handler(run, run.jobs[0]);
        },
    ];
    const primaryAction = { _class: "jenkins.scm.api.metadata.PrimaryInstanceMetadataAction" };
    return [
        [
            `${project}/api/json`,
            () => ({
                json: {
                    jobs: [
                        { name: "main", actions: [] },
                        { name: scenario.baseBranch, actions: options.omitsCheckout ? [primaryAction] : [] },
                    ],
                },
            }),
        ],
        [`${project}/job/([^/]+)/api/json`, (_, job) => ({ json: { builds: listBuilds(job).map(describeBuild) } })],
        createBuildRoute("api/json", (run) => ({ json: describeBuild(run) })),
        createBuildRoute("consoleText", (run, job) => {
            const checkout = `Merging remotes/origin/${scenario.baseBranch} commit abc into PR head commit def\n`;
            return { body: (run.pullRequest && !options.omitsCheckout ? checkout : "") + getLastAttempt(job).log };
        }),
        createBuildRoute("artifact/build/test%20results.xml", (run, job) => ({
            stored: createJUnitXml(getLastAttempt(job).tests).replace(
                /name="(\w+)">(?=<\/testcase)/g,
                (start, testName) =>
                    start +
                    listFlakyFailures(job, testName)
                        .map(() => `<flakyFailure message="${getFailureMessage(testName)}"/>`)
                        .join(""),
            ),
            kind: `results-${run.id}`,
        })),
        createBuildRoute("testReport/api/json", (run, job) => {
            const cases = Object.entries(getLastAttempt(job).tests ?? {}).map(([testName, isFailed]) => ({
                className: "Cart",
                name: testName,
                status: isFailed ? "REGRESSION" : "FIXED",
                duration: 0.1,
                errorDetails: isFailed ? getFailureMessage(testName) : null,
                flakyFailures: listFlakyFailures(job, testName).map(() => ({ message: getFailureMessage(testName) })),
            }));
            return cases.length > 0 && !run.isExpired ? { json: { suites: [{ name: "Cart", cases }] } } : undefined;
        }),
    ];
}

// Service-neutral descriptions of a project's runs, which each mock presents through its own API.
//
// A run has `id`, `branch`, `status` ("finished", "running" or "cancelled"), `jobs`, and optionally `pullRequest`,
// `isExpired` and `largeArtifact`. A job has a `name` and `attempts`. An attempt has `isFailed`, `log`, and optionally
// `tests`, which maps a test's name to whether it failed. Runs start one hour apart, in the order of their ids.

export const baseBranch = "develop";
export const pullRequestNumber = 5;
export const pullRequestRunId = 20;

export function createTestAttempt(failedNames) {
    const tests = Object.fromEntries(
        ["adds", "removes", "totals", "waits"].map((name) => [name, failedNames.includes(name)]),
    );
    return { tests, isFailed: failedNames.length > 0, log: "running the tests\n" };
}

function createBaseRun(id, jobs, status = "finished") {
    return { id, branch: baseBranch, status, jobs };
}

function createPullRequestRun(jobs) {
    return { id: pullRequestRunId, branch: "feature", pullRequest: pullRequestNumber, status: "finished", jobs };
}

function createUnitJob(...failedNamesByAttempt) {
    return { name: "unit", attempts: failedNamesByAttempt.map(createTestAttempt) };
}

/** In the pull request, `adds` is a new failure, `totals` also fails in the baseline, and `waits` passes on a re-run. */
export function createFailingTestRuns() {
    return [
        createBaseRun(7, [createUnitJob([])]),
        createBaseRun(8, [createUnitJob([])]),
        createBaseRun(9, [createUnitJob(["totals"])]),
        createBaseRun(10, [createUnitJob(["adds"])], "cancelled"),
        createBaseRun(11, [createUnitJob(["adds"])], "running"),
        createPullRequestRun([createUnitJob(["adds", "totals", "waits"], ["adds", "totals"])]),
        createBaseRun(21, [createUnitJob(["adds"])]),
    ];
}

/** The job `compile` last passed in run 8. Its failing logs contain the harmless error line of its passing log. */
export function createCompileErrorRuns() {
    const createCompileJob = (error) => {
        const lines = Array.from(
            { length: 60 },
            (_, index) => `Building module${String.fromCharCode(97 + (index % 26))}`,
        );
        lines[10] = "cache lookup failed with a fatal ERROR, continuing";
        if (error) lines.splice(40, 0, error);
        return { name: "compile", attempts: [{ isFailed: Boolean(error), log: `${lines.join("\n")}\n` }] };
    };
    return [
        createBaseRun(8, [createCompileJob()]),
        createBaseRun(9, [createCompileJob("ld: error: undefined symbol checkout_total")]),
        createPullRequestRun([createCompileJob("cart.c:3:1: error: unknown type name 'Basket'")]),
    ];
}

export const getCommit = (run) => String(run.id).padStart(40, "c");
export const getLastAttempt = (job) => job.attempts.at(-1);
export const isRunFailed = (run) => run.jobs.some((job) => getLastAttempt(job).isFailed);
export const countAttempts = (run) => Math.max(1, ...run.jobs.map((job) => job.attempts.length));
export const getFailureMessage = (name) => `${name} returned the wrong value`;

/** Returns the ISO time `minute` minutes into the attempt at `attemptIndex` of `run`. */
export function getTime(run, attemptIndex = 0, minute = 0) {
    return new Date(Date.UTC(2026, 4, 4, run.id, 10 * attemptIndex + minute)).toISOString().replace(".000", "");
}

/** Returns each attempt of each job of `run`, with a unique `id`. */
export function listAttempts(run) {
    return run.jobs.flatMap((job, jobIndex) =>
        job.attempts.map((attempt, index) => ({
            ...attempt,
            id: run.id * 100 + jobIndex * 10 + index,
            index,
            isLast: index === job.attempts.length - 1,
            job,
            run,
        })),
    );
}

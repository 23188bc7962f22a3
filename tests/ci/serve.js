// usage: node serve.js SERVICE SCENARIO
//
// Runs a mock for the window's tests. Prints one line of JSON with the pull request's `url` and the `environment` with
// its token. Each line on standard input ends the scenario's initial state, and the end of the input stops the mock.
import { createInterface } from "node:readline";
import { MockService } from "./mocks/server.js";
import { createCompileErrorRuns, createFailingTestRuns, createTestAttempt } from "./scenarios.js";
import * as support from "./support.js";

const [serviceName, scenarioName] = process.argv.slice(2);
const service = support[serviceName];
const runs = scenarioName === "compile-error" ? createCompileErrorRuns() : createFailingTestRuns();
const pullRequestRun = runs.find((run) => run.pullRequest);
const mock = await new MockService(service, runs).start();
const { promise: released, resolve: release } = Promise.withResolvers();

if (scenarioName === "large-artifact") {
    pullRequestRun.largeArtifact = "installer";
} else if (scenarioName === "slow-artifact") {
    pullRequestRun.jobs.push({ name: "slow", attempts: [{ ...createTestAttempt([]), tests: { ships: false } }] });
    mock.injectFault(/results-2010/, (reply) => released.then(() => reply));
} else if (scenarioName === "in-progress") {
    const { attempts } = pullRequestRun.jobs[0];
    const secondAttempt = attempts.pop();
    pullRequestRun.status = "running";
    released.then(() => {
        attempts.push(secondAttempt);
        pullRequestRun.status = "finished";
    });
}
console.log(
    JSON.stringify({ url: service.getPullRequestUrl(mock.origin), environment: service.getEnvironment(mock.origin) }),
);
createInterface(process.stdin)
    .on("line", release)
    .on("close", () => mock.stop());

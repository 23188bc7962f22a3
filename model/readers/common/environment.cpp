#include "environment.h"

#include "builder.h"
#include "values.h"

namespace assay {

namespace {

/// Returns the field of `execution` that corresponds to property `name`, or null.
Text *findExecutionField(Text name, Execution &execution)
{
    if (isOneOf(name, {"commit", "commitSha", "git.commit", "git.commit.id", "git.sha", "git_commit", "GITHUB_SHA",
                       "CI_COMMIT_SHA", "BUILD_SOURCEVERSION", "CIRCLE_SHA1", "BUILDKITE_COMMIT"}))
        return &execution.commit;
    if (isOneOf(name, {"branch", "branchName", "git.branch", "git_branch", "GITHUB_REF_NAME", "CI_COMMIT_REF_NAME",
                       "BUILD_SOURCEBRANCHNAME", "CIRCLE_BRANCH", "BUILDKITE_BRANCH"}))
        return &execution.branch;
    if (isOneOf(name, {"GITHUB_RUN_ID", "CI_PIPELINE_ID", "BUILD_BUILDID", "CIRCLE_WORKFLOW_ID", "BUILDKITE_BUILD_ID"}))
        return &execution.runId;
    if (isOneOf(name, {"GITHUB_REPOSITORY", "CI_PROJECT_PATH"}))
        return &execution.repository;
    return nullptr;
}

} // namespace

void applyEnvironmentProperties(std::span<const Property> properties, FileSuite &suite, ResultBuilder &builder)
{
    Text javaVersion;
    Text browserOrDevice;
    for (auto [name, value] : properties) {
        // Ant and Maven prefix environment variables with "env.".
        name.remove_prefix(name.starts_with("env.") ? 4 : 0);
        value = trimWhitespace(value);
        if (value.empty())
            continue;
        if (Text *field = findExecutionField(name, builder.file().execution)) {
            *field = selectNonEmpty(*field, value);
        } else if (isOneOf(name, {"os.name", "osPlatform", "operatingSystem"})) {
            suite.operatingSystem = value;
        } else if (isOneOf(name, {"os", "platform", "platformName"})) {
            suite.operatingSystem = selectNonEmpty(suite.operatingSystem, value);
        } else if (name == "java.specification.version" || (name == "java.version" && javaVersion.empty())) {
            javaVersion = value;
        } else if (isOneOf(name, {"browser", "browserName", "browser.name", "browser.fullName", "device"})) {
            browserOrDevice = selectNonEmpty(browserOrDevice, value);
        } else if (name == "go.version") { // Example value: "go1.22.6 linux/amd64".
            suite.runtime = value.substr(0, value.find(' '));
            suite.operatingSystem = trimWhitespace(value.substr(suite.runtime.size()));
        }
    }
    if (!browserOrDevice.empty())
        suite.runtime = browserOrDevice;
    else if (!javaVersion.empty())
        suite.runtime = builder.intern("Java " + std::string(javaVersion));
}

} // namespace assay

#include "formats.h"
#include "model/core/textscan.h"
#include "model/readers/common/values.h"
#include "runnersupport.h"

#include <algorithm>

namespace assay {
namespace {

/// Sets the suite, class and file of `draft`. The class is the dotted `path`, as in rspec_junit_formatter.
void setRspecFile(Text path, TestDraft &draft, ResultBuilder &builder)
{
    scan::skipPrefix(path, "./");
    draft.file = path;
    draft.suite = builder.findOrAddSuite(path);
    builder.suite(draft.suite).framework = "rspec";
    scan::chopSuffix(path, ".rb");
    std::string className(path);
    std::ranges::replace(className, '/', '.');
    draft.className = builder.intern(className);
}

void readRspecExample(const JsonMembers &example, TestDraft &draft, ResultBuilder &builder)
{
    // For a shared example, `file_path` is the file that defines it and `id` starts with the file that includes it.
    const Text definitionPath = example["file_path"].text();
    setRspecFile(selectNonEmpty(scan::sliceBefore(example["id"].text(), "["), definitionPath), draft, builder);
    if (definitionPath.ends_with(draft.file))
        draft.line = example["line_number"].toCount();
    draft.name = selectNonEmpty(example["full_description"].text(), example["description"].text());
    if (const std::optional<double> seconds = example["run_time"].number())
        draft.durationMs = validateDuration(*seconds * 1000);

    // The status is empty if the example exited the process.
    const Text status = example["status"].text();
    draft.outcome = status == "passed"    ? Outcome::Passed
                    : status.empty()      ? Outcome::Inconclusive
                    : status == "pending" ? Outcome::Skipped
                                          : Outcome::Failed;
    const Json exception = example["exception"];
    draft.addReason({exception["class"].text(), stripControlCharacters(exception["message"].text()),
                     exception["backtrace"].joinLines()});
    draft.addReason({{}, example["pending_message"].text()});
    builder.addTest(draft);
}

/// Adds a record for a load error or a failed suite or context hook. `report` is "heading\ndetails\n# backtrace".
void addRspecError(Text report, TestDraft &draft, ResultBuilder &builder)
{
    const Text heading = scan::sliceBefore(getFirstLine(report), " - Did you mean");
    Text path = selectNonEmpty(scan::sliceAfter(heading, "while loading "),
                               scan::sliceBefore(scan::sliceAfter(report, "\n# ./"), ":"));
    scan::chopSuffix(path, ".");
    setRspecFile(path, draft, builder);
    draft.name = heading;
    draft.outcome = Outcome::Error;
    const size_t backtraceOffset = std::min(report.find("\n# "), report.size());
    draft.addReason({{}, report.substr(0, backtraceOffset), report.substr(backtraceOffset)});
    builder.addTest(draft);
}

bool readRspec(const Json &root, ResultBuilder &builder)
{
    const Json summary = root["summary"];
    const std::vector<Json> examples = root["examples"].items();
    if (!summary["example_count"].exists() && (examples.empty() || !examples.front()["full_description"].exists()))
        return false;
    const size_t firstTest = builder.file().tests.size();
    TestDraft draft;
    for (const Json &example : examples) {
        if (!example.isTruncated() && !builder.isCancelled())
            readRspecExample(example.members(), draft, builder);
    }
    builder.validateHeaderCounts({summary["example_count"].toCount(), summary["failure_count"].toCount()},
                                 builder.countTestsSince(firstTest));

    // `messages` also has notices such as "Run options: ..." and "No examples found.".
    int errorCount = 0;
    for (const Json &message : root["messages"].items()) {
        const std::string report = stripControlCharacters(message.text());
        const Text heading = getFirstLine(report);
        if (scan::startsWithAny(heading, {"An error occurred ", "While loading "}) && !builder.isCancelled()) {
            addRspecError(report, draft, builder);
            ++errorCount;
        }
    }
    if (errorCount < summary["errors_outside_of_examples_count"].toCount())
        addRspecError("An error occurred outside of examples.\n" + root["messages"].joinLines(), draft, builder);
    return true;
}

bool isLikelyRspec(std::string_view head, const QString & /*name*/)
{
    return containsQuotedKey(head, {"full_description", "example_count"}) ||
           (containsQuotedKey(head, {"version"}) && containsQuotedKey(head, {"messages"}) &&
            scan::containsAny(head, {"An error occurred ", "Run options: "}));
}

} // namespace

const JsonFormat rspecFormat{"rspec", isLikelyRspec, readRspec};

} // namespace assay

#pragma once

#include "commits.h"
#include "model/checkout/pathindex.h"

namespace assay {

/// The code references in a failure, with paths and lines at the head of the commit range.
struct FailureContext {
    struct Location {
        QString path;
        QString function; ///< Unqualified function name; empty if the function is anonymous.
        int line = 0;
        bool isOrigin = false;
        bool isInTest = false;
        bool isInProject = true;
    };

    struct TestSource {
        QString path;
        QString className;
    };

    std::vector<Location> frames;
    std::vector<TestSource> tests;
    QString message;
};

/// One way in which a commit relates to a failure.
struct SuspectEvidence {
    enum Code : quint8 {
        FailingLine,
        TraceLine,
        TraceFunction,
        TestFunction,
        MessageIdentifier,
        CalledFunction,
        TraceFile,
        TestedFile,
        TestFile,
        OnlyCommit,
    };

    Code code = OnlyCommit;
    QString path = {};
    QString name = {}; ///< The function or identifier.
    int line = 0;
    int weight = 0;
};

struct Suspect {
    Commit commit;
    /// Evidence items, strongest first, at most one per code. Empty if the commit is unrelated.
    std::vector<SuspectEvidence> evidence;
    int score = 0;
};

struct SuspectRanking {
    std::vector<Suspect> commits;  ///< All commits of the range, by descending score, then newest first.
    size_t suspectCount = 0;       ///< The number of leading `commits` that have evidence.
    bool hasSingleSuspect = false; ///< True if the first commit's evidence is clearly the strongest.
    bool isTruncated = false;
};

/// Ranks the commits of one range for any number of failures.
class SuspectRanker {
public:
    static GitResult<SuspectRanker> create(const GitRepository &repository, const QString &baseId,
                                           const QString &headId);

    GitResult<SuspectRanking> rankCommits(const FailureContext &context) const;

private:
    struct ChangedFile {
        size_t commitIndex = 0;
        QString path;
        bool isCosmetic = false; ///< True if only whitespace or comments changed.
    };
    using ChangeIndex = QHash<QString, std::vector<ChangedFile>>;
    class Collector;

    SuspectRanker(GitRepository repository, CommitRange range);

    GitRepository m_repository;
    CommitRange m_range;
    PathIndex m_headPaths;
    ChangeIndex m_changesByPath;
    ChangeIndex m_changesByStem;
    ChangeIndex m_changesByIdentifier; ///< The identifiers on changed lines.
    ChangeIndex m_changesByFunction;   ///< The functions in hunk headings.
};

} // namespace assay

#pragma once

#include "model/results/ids.h"

#include <QDate>
#include <QString>

#include <unordered_map>

namespace assay {

/// A failure that is already tracked. It matches the failures that satisfy all of its non-empty criteria, and it never
/// changes a count.
struct KnownIssue {
    QString cause; ///< A Cause::key.
    QString test;  ///< A result of formatFullName().
    QString query;
    QString title; ///< The cause's title, for readers of the file.
    QString note;
    QString owner;
    QString link;
    QDate expires;          ///< The last day on which the issue applies; invalid if it never expires.
    bool isPrivate = false; ///< True for a private note, which exports omit.

    bool hasSameCriteria(const KnownIssue &other) const
    {
        return cause == other.cause && test == other.test && query == other.query;
    }
    bool operator==(const KnownIssue &) const = default;
};

/// The failed records of a snapshot that an unexpired issue matches.
struct KnownFailures {
    std::vector<KnownIssue> issues;
    std::unordered_map<RecordId, size_t> issueIndexes;
};

} // namespace assay

#pragma once

#include "model/readers/xml/xml.h"

namespace assay {

/// The counts that a JUnit header may declare for a set of records.
struct JUnitCounts {
    qint64 attempts = 0;
    qint64 failures = 0; ///< The number of elements that report a failure or error.
    qint64 errors = 0;
    qint64 skips = 0;
    qint64 assertions = 0;
    bool isMarkedFlaky = false; ///< True if flaky="true" converted the case's failures into earlier attempts.

    void operator+=(const JUnitCounts &other)
    {
        attempts += other.attempts;
        failures += other.failures;
        errors += other.errors;
        skips += other.skips;
        assertions += other.assertions;
    }
};

/// Fills `draft` from the <testcase> element `node`. Its Text members reference `node` and `builder`.
JUnitCounts readJUnitCase(const XmlNode &node, TestDraft &draft, ResultBuilder &builder);

/// Adds a <failure> or an <error> to `draft`.
void readJUnitFailure(const XmlNode &node, TestDraft &draft);

Property readJUnitProperty(const XmlNode &node);

/// Appends the files that `log` references as [[ATTACHMENT|path]] to `attachments`.
void findLoggedAttachments(Text log, std::vector<Attachment> &attachments, ResultBuilder &builder);

} // namespace assay

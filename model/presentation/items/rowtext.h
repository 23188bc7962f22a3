#pragma once

#include "listing.h"

namespace assay {

/// A label on a row that indicates the kind of failure.
struct Badge {
    enum class Kind { New, Flaky, Known, Since };
    Kind kind;
    QString text;
};

/// The display strings of one list row. Each is a single line.
struct RowText {
    QString title;
    QString context;          ///< Displayed muted after the title: a test's class and variant, or a group's size.
    QString summary;          ///< The text of the row's second line.
    qsizetype matchStart = 0; ///< The offset of the search match in `summary`.
    qsizetype matchLength = 0;
    std::vector<Badge> badges;

    /// Joins all strings with `separator`, for a tooltip or screen reader.
    QString joinParts(QStringView separator) const;
};

RowText describeRow(const Listing &listing, const Query &query, RecordId record);
RowText describeRow(const Listing &listing, const ListGroup &group);

} // namespace assay

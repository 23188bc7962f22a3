#pragma once

#include "model/analysis/triage.h"

#include <QCoreApplication>

#include <array>

namespace assay {

/// One list of Changes, with its names in the window and in every export.
struct ChangeCategory {
    enum Kind { NewFailures, CauseChanged, Fixed, StillFailing, Slower, Added, Removed, Flaky };

    Kind kind = NewFailures;
    Text key; ///< The field name in JSON.
    std::vector<RecordId> Changes::*records = nullptr;
    const char *titleSource = "";
    const char *countSource = "";
    const char *descriptionSource = "";

    QString title() const { return QCoreApplication::translate("Changes", titleSource); }
    QString formatDescription() const { return QCoreApplication::translate("Changes", descriptionSource); }
    QString formatCount(size_t count) const
    {
        return QCoreApplication::translate("Changes", countSource, nullptr, int(count));
    }

    /// True if another category lists the same records. Reports mark those records instead of listing them twice.
    bool isSubset() const { return kind == CauseChanged; }
};

/// The categories in display order, which is also the order of ChangeCategory::Kind.
inline constexpr std::array<ChangeCategory, 8> changeCategories{{
    {ChangeCategory::NewFailures, "new_failures", &Changes::newFailures, QT_TRANSLATE_NOOP("Changes", "New failures"),
     QT_TRANSLATE_N_NOOP("Changes", "%Ln new failure(s)"),
     QT_TRANSLATE_NOOP("Changes", "They fail now, and did not in the baseline")},
    {ChangeCategory::CauseChanged, "cause_changed", &Changes::causeChanged,
     QT_TRANSLATE_NOOP("Changes", "Still failing, for another cause"), "",
     QT_TRANSLATE_NOOP("Changes", "They failed differently in the baseline")},
    {ChangeCategory::Fixed, "fixed", &Changes::fixed, QT_TRANSLATE_NOOP("Changes", "Fixed"),
     QT_TRANSLATE_N_NOOP("Changes", "%Ln fixed"),
     QT_TRANSLATE_NOOP("Changes", "They failed in the baseline, and pass now")},
    {ChangeCategory::StillFailing, "still_failing", &Changes::stillFailing,
     QT_TRANSLATE_NOOP("Changes", "Still failing"), QT_TRANSLATE_N_NOOP("Changes", "%Ln still failing"),
     QT_TRANSLATE_NOOP("Changes", "They fail as they did in the baseline")},
    {ChangeCategory::Slower, "slower", &Changes::slower, QT_TRANSLATE_NOOP("Changes", "Much slower"),
     QT_TRANSLATE_N_NOOP("Changes", "%Ln much slower"),
     QT_TRANSLATE_NOOP("Changes", "They take far longer than in the baseline")},
    {ChangeCategory::Added, "added", &Changes::added, QT_TRANSLATE_NOOP("Changes", "Added"),
     QT_TRANSLATE_N_NOOP("Changes", "%Ln added"), QT_TRANSLATE_NOOP("Changes", "The baseline does not have them")},
    {ChangeCategory::Removed, "removed", &Changes::removed, QT_TRANSLATE_NOOP("Changes", "Removed"),
     QT_TRANSLATE_N_NOOP("Changes", "%Ln removed"), QT_TRANSLATE_NOOP("Changes", "Only the baseline has them")},
    {ChangeCategory::Flaky, "flaky", &Changes::flaky, QT_TRANSLATE_NOOP("Changes", "Flaky"),
     QT_TRANSLATE_N_NOOP("Changes", "%Ln flaky"),
     QT_TRANSLATE_NOOP("Changes", "They changed outcome, as they have before")},
}};

} // namespace assay

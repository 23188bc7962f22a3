#pragma once

#include "testview.h"

namespace assay {

/// The scroll position and selection of a list, saved so that they can be restored after its rows are replaced.
class ListViewState {
public:
    ListViewState() = default;
    explicit ListViewState(const TestView &view);

    /// Call after the current row of `view` has been set.
    void restore(TestView &view) const;

private:
    ListingPtr m_listing;
    std::vector<RecordId> m_records; ///< The top row's record, followed by the records of a multi-row selection.
    int m_scrollPosition = 0;
    int m_topOffset = 0;
    bool m_topIsHeader = false;
};

} // namespace assay

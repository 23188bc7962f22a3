#pragma once

#include "listtab.h"
#include "selectedtest.h"

namespace assay {

class Workspace;

/// Lists a scenario's steps, with the failing step initially selected.
class StepsTab : public ListTab {
    Q_OBJECT

public:
    explicit StepsTab(Workspace &workspace);

    void setSelectedTest(const SelectedTest &selectedTest, bool keepViewState);

protected:
    DetailRow createRow(size_t row) const override;
    bool hasDetail(size_t row) const override;
    void writeDetail(TextWriter &writer, size_t row) override;

private:
    Workspace &m_workspace;
    SelectedTest m_selectedTest;
};

} // namespace assay

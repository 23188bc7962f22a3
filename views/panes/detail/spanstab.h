#pragma once

#include "listtab.h"
#include "model/core/latesttaskrunner.h"
#include "selectedtest.h"
#include "waterfall.h"

namespace assay {

class Workspace;

/// Shows a test's spans as a waterfall, with the tags of the selected span.
class SpansTab : public ListTab {
    Q_OBJECT

public:
    explicit SpansTab(Workspace &workspace);

    void setSelectedTest(const SelectedTest &selectedTest, bool keepViewState);
    size_t spanCount() const { return m_waterfall.rows.size(); }

signals:
    /// Emitted when the waterfall is ready, which is asynchronous for a large file.
    void countChanged();

protected:
    DetailRow createRow(size_t row) const override;
    bool hasDetail(size_t /*row*/) const override { return true; }
    void writeDetail(TextWriter &writer, size_t row) override;

private:
    void setWaterfall(Waterfall waterfall, ResultFilePtr file, bool keepViewState);

    Workspace &m_workspace;
    ResultFilePtr m_file;
    Waterfall m_waterfall;
    LatestTaskRunner m_job;
};

} // namespace assay

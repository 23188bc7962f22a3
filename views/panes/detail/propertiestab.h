#pragma once

#include "selectedtest.h"
#include "textpanel.h"

namespace assay {

class FieldTable;
class Workspace;

/// Shows the remaining metadata of a test, its suite and its run.
class PropertiesTab : public TextPanel {
    Q_OBJECT

public:
    explicit PropertiesTab(Workspace &workspace);

    void setSelectedTest(const SelectedTest &selectedTest, bool keepViewState);

private:
    void writeTestFields(TextWriter &writer);
    void writeTestFile(TextWriter &writer, FieldTable &fields);
    void writeRunFields(TextWriter &writer);
    void writeSuiteProperties(TextWriter &writer);

    Workspace &m_workspace;
    SelectedTest m_selectedTest;
};

} // namespace assay

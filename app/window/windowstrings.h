#pragma once

#include "views/panes/list/emptystatemessage.h"

#include <QCoreApplication>

namespace assay {

class ResultsController;

/// Builds the window title and the welcome page's status message.
class WindowStrings {
    Q_DECLARE_TR_FUNCTIONS(WindowStrings)

public:
    static QString formatTitle(const ResultsController &results);

    /// Returns the message that explains why no run is shown; empty if no paths are open.
    static EmptyStateMessage getNoRunMessage(const ResultsController &results);
};

} // namespace assay

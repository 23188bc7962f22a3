#pragma once

#include "model/core/text.h"

namespace assay::scan {

/// The sections of a MATLAB test framework diagnostic block. Detected by layout, because MATLAB localizes the labels.
struct MatlabReport {
    Text testDiagnostic;      ///< The message supplied by the test author.
    Text frameworkDiagnostic; ///< "verifyEqual failed." and the reason.
    Text errorId;
    Text errorMessage;
    Text actual;
    Text expected;
};

/// Parses the first diagnostic block of `text`. All fields are empty if there is none.
MatlabReport readMatlabReport(Text text);

} // namespace assay::scan

#pragma once

#include "model/results/test.h"

#include <QString>

/// Functions that derive runner filter arguments from the names in a test result.
namespace assay {

bool isIdentifier(Text text);

/// Returns true if `name` is that of a Go test, example, fuzz test or benchmark, or of one of their subtests.
bool isGoTestName(Text name);

/// Returns the method of a .NET or JVM test, without class and arguments. Empty if the result has only a display name.
Text findTestMethod(const Test &test);

/// Returns "./tests/test_cart.py::TestCart::test_add[1]" for the class "tests.test_cart.TestCart" and the name
/// "test_add[1]". Empty if the result does not show which dots in the class separate directories.
std::string makePytestNodeId(const Test &test);

/// Returns "check" for the `resultPath` ".../test-results/check/TEST-a.xml"; empty for any other layout.
std::string findGradleTask(const QString &resultPath);

/// Returns the directory of the subproject that wrote `resultPath`, relative to the nearest Gradle settings file above
/// it. Empty for the root project, or if there is no settings file.
std::string findGradleSubproject(const QString &resultPath);

} // namespace assay

#pragma once

#include "model/readers/common/builder.h"

namespace assay {

/// Returns the assembly name in `path`: "Shop.Tests" for "C:\src\bin\Shop.Tests.dll".
Text getAssemblyName(Text path);

/// Returns the suite index for the assembly at `path`. The target framework and operating system are inferred from
/// `path`.
quint32 findOrAddAssemblySuite(Text path, ResultBuilder &builder);

/// Removes `className` from the start of `name` ("Shop.CartTests.Adds(1)" becomes "Adds(1)"), so that test names match
/// across .NET formats.
Text stripClassPrefix(Text name, Text className);

/// Returns the exception type at the start of `message`, as in "System.IO.IOException : locked", or an empty string.
Text extractExceptionType(Text message);

/// Returns the integer that `text` starts with; 0 if there is none.
qint64 parseExitCode(Text text);

/// Returns true if failed tests explain Microsoft.Testing.Platform's `exitCode`. Reports a problem if they also ended
/// the run.
bool isExitCodeOfFailedTests(qint64 exitCode, ResultBuilder &builder);

/// Returns true if the test name `name` is `method`, with or without arguments, rather than a display name.
bool isNamedAfterMethod(Text name, Text method);

} // namespace assay

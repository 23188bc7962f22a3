#pragma once

#include "model/core/platform.h"

#include <QStandardPaths>
#include <QTest>

#define SKIP_ON_WINDOWS(reason)                                                                                        \
    if (assay::platform::isWindows)                                                                                    \
    QSKIP(reason)

/// Git is a test dependency on Linux, but a Wine prefix has none.
#define SKIP_ON_WINDOWS_WITHOUT_GIT()                                                                                  \
    if (assay::platform::isWindows && QStandardPaths::findExecutable(QStringLiteral("git")).isEmpty())                 \
    QSKIP("git.exe is not on the PATH")

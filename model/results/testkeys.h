#pragma once

#include "resultfile.h"

#include <functional>

namespace assay {

/// Returns the class name and the name that identify a test.
using KeyNameFunction = std::function<std::pair<Text, Text>(const Test &)>;

/// Sets Test::key and ResultFile::ambiguousKeys. A key ignores the volatile tokens of a name, and tests that differ by
/// name or by source file receive different keys. `getNames` defaults to Test::className and Test::name.
void assignTestKeys(ResultFile &file, const KeyNameFunction &getNames = {});

/// Returns Test::key with every qualifier that `ambiguousKeys` requires.
quint64 qualifyTestKey(const Test &test, const FileSuite &suite, const AmbiguousKeys &ambiguousKeys);

/// Returns the source file of `test`, else that of its `suite`; may be empty.
inline Text getSourceFile(const Test &test, const FileSuite &suite)
{
    return test.detail->file.empty() ? suite.sourceFile : test.detail->file;
}

} // namespace assay

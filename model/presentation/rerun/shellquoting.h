#pragma once

#include "model/core/text.h"

#include <string>

namespace assay {

/// PowerShell stands for both Windows PowerShell 5.1 and PowerShell 7 on Windows.
enum class Shell { Posix, PowerShell };

Shell getNativeShell();

/// Single-quotes `text`. Control characters are removed, because a terminal would interpret them when the command is
/// pasted.
std::string quoteArgument(Shell shell, Text text);

/// Returns one argument that consists of the trusted `option`, such as "-Dtest=", and the untrusted `value`.
std::string quoteOption(Shell shell, Text option, Text value);

/// False if a program would not receive `argument` unchanged: Windows PowerShell does not escape double quotes.
bool canPassToProgram(Shell shell, Text argument);

/// Like canPassToProgram() for npx, mvn and gradlew. On Windows they are batch files, so cmd.exe parses `argument`.
bool canPassToBatchFile(Shell shell, Text argument);

/// Returns the characters that a pattern must replace with a wildcard. Any other character reaches even a batch file
/// unchanged, provided that the pattern contains a space, which makes PowerShell enclose it in double quotes.
Text getUnquotableCharacters(Shell shell);

} // namespace assay

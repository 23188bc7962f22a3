#pragma once

#include "model/core/text.h"

#include <QStringList>

#include <array>
#include <tuple>
#include <vector>

namespace assay {

/// A token of a name that may distinguish one run from another.
struct Discriminator {
    /// Discriminator kinds, in ascending order of evidence for a separate run.
    enum Kind {
        None,
        SmallNumber, ///< One or two digits: equally likely a shard, a module or a version.
        Copy,        ///< A suffix such as " (2)", from a repeated download.
        Identifier,  ///< A long number, a hash, or a date with a time.
        Ordinal,     ///< A word such as "before".
        Date,        ///< A date without a time.
        RunName,     ///< Any token that follows "run" or "build".
    };

    QString text; ///< Sorts naturally from older to newer, where the order is known.
    Kind kind = None;

    /// True if shards and matrix jobs have such tokens too.
    static bool isAmbiguous(Kind kind) { return kind == None || kind == SmallNumber || kind == Identifier; }

    /// The implicit copy suffix of the first download.
    static Discriminator makeFirstCopy() { return {QStringLiteral("(0)"), Copy}; }

    bool operator==(const Discriminator &) const = default;
    bool operator<(const Discriminator &other) const { return std::tie(kind, text) < std::tie(other.kind, other.text); }
};

Discriminator::Kind findStrongestKind(const std::vector<Discriminator> &discriminators);

/// The classified tokens of a file, directory or archive name.
struct NameTraits {
    QString title;             ///< The name without extensions.
    QStringList words;         ///< The tokens of no other class, except shard numbers.
    QStringList systems;       ///< Operating system families, such as "Linux".
    QStringList runtimes;      ///< Runtime names, including browsers.
    QStringList variantTokens; ///< Systems, runtimes, architectures, configurations and matrix cells, verbatim.
    std::vector<Discriminator> discriminators; ///< Discriminators in name order, so a copy suffix is last.
    std::vector<int> assumedVersions; ///< Bare numbers next to a system, classified as versions: "ubuntu-latest-20".
    bool hasPlatformCounter = false;  ///< True if a number follows a platform and cannot be its version: "linux-3".

    Discriminator::Kind strongestKind() const { return findStrongestKind(discriminators); }
};

struct NameContext {
    bool numbersAreWords = false;      ///< Bazel names directories after targets, never after runs.
    bool datesAreRuns = false;         ///< True in CTest's Testing directory, where dates identify runs.
    bool platformsHaveCounter = false; ///< True if the siblings show that the number in "macos-14" is a counter.
    std::array<Text, 3> extensions{};  ///< For a result file, the extensions of its format.
};

/// True if `name` starts with the name of a browser.
bool isBrowserName(const QString &name);

bool isArchitectureName(const QString &name);

NameTraits parseName(const QString &name, NameContext context = {});

} // namespace assay

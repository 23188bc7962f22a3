#pragma once

#include <QString>

#include <unordered_map>

namespace assay {

/// Identifies a test across runs, machines and processes. Store it together with testKeyVersion.
enum class TestKey : quint64 {};

/// Increment whenever a change alters the TestKey of an existing test.
constexpr int testKeyVersion = 1;

/// The value that distinguishes tests whose keys would otherwise be equal.
struct KeyQualifier {
    enum class Kind : quint8 { LiteralName, SourcePath, SuiteName };

    Kind kind = Kind::LiteralName;
    int segmentIndex = 0; ///< For SourcePath: 0 is the file name, 1 its directory, and so on.
};

/// Maps each Test::key that several distinct tests share to its qualifier. Usually empty.
using AmbiguousKeys = std::unordered_map<quint64, KeyQualifier>;

/// The platform on which a suite ran, derived from its own run only. A field is empty if neither the file nor its
/// path states it. Within a run, only repetitions of one test have both the same TestKey and the same VariantKey.
struct VariantKey {
    QString system;        ///< Operating system family, such as "Linux".
    QString runtime;       ///< Runtime without the patch version, such as ".NET 9.0".
    QString browser;       ///< Browser name without a version, such as "chromium".
    QString architecture;  ///< CPU architecture, such as "x64".
    QString configuration; ///< Build configuration, such as "debug", or other matrix values.
    QString qualifier;     ///< Set only if the run has the same tests twice with all other fields equal.

    /// Returns a string that is equal exactly for equal keys.
    QString toString() const;
    bool operator==(const VariantKey &) const = default;
};

/// Identifies a run independently of its location: by `service`, `runId` and `attempt`, or else by `digest`.
struct RunKey {
    QString service; ///< CI service, such as "github"; may be qualified by a host or repository.
    QString runId;
    QString attempt;
    QString digest; ///< 32 hexadecimal digits over the contents of the run's files; empty if `runId` is set.

    /// Returns a string that is equal exactly for equal keys: `digest`, or "service/runId/attempt".
    QString toString() const;
    bool operator==(const RunKey &) const = default;
};

} // namespace assay

#pragma once

#include <QStringList>

#include <vector>

namespace assay {

/// The rules of a CODEOWNERS file.
class CodeOwners {
public:
    enum class Dialect : quint8 { GitHub, GitLab };

    CodeOwners() = default;
    CodeOwners(const QString &text, Dialect dialect);

    /// True if `text` has a section heading or an exclusion, which only GitLab supports.
    static bool hasGitLabSyntax(const QString &text);

    bool isEmpty() const { return m_sections.empty(); }

    /// Returns the owners of the last matching rule of each section. `path` is relative to the repository's root.
    QStringList findOwners(const QString &path) const;

    bool operator==(const CodeOwners &) const = default;

private:
    struct Rule {
        /// Pattern segments, matched against the complete path. "**" matches zero or more components.
        QStringList segments;
        QStringList owners;
        bool isExclusion = false;

        bool operator==(const Rule &) const = default;
    };

    std::vector<std::vector<Rule>> m_sections;
};

} // namespace assay

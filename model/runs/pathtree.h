#pragma once

#include "model/results/resultfile.h"
#include "nametraits.h"

#include <memory>
#include <optional>

namespace assay {

/// The directories, archives and result files below the files' deepest common directory, with their parsed names.
class PathTree {
public:
    struct Node {
        QString name;
        size_t parent = 0;
        std::vector<size_t> children; ///< Indexes into nodes(), all greater than this node's. Empty for a file.
        std::shared_ptr<const NameTraits> traits;
        std::array<Text, 3> extensions{}; ///< For a result file, the extensions of its format.
    };

    /// If `ancestorPath` is set, the root is the deepest directory that also contains that path.
    explicit PathTree(const std::vector<ResultFilePtr> &files, const std::optional<QString> &ancestorPath = {});
    Q_DISABLE_COPY_MOVE(PathTree)

    /// The root has index 0.
    const std::vector<Node> &nodes() const { return m_nodes; }

    size_t leafNode(size_t fileIndex) const { return m_leafNodes[fileIndex]; }

    /// Returns the node indexes from a child of the root down to the file.
    std::vector<size_t> pathNodes(size_t fileIndex) const;

    /// Returns the concatenated traits of pathNodes().
    NameTraits pathTraits(size_t fileIndex) const;

private:
    size_t addNode(size_t parent, const QString &name);
    void parseNames(const QString &rootPath);

    std::vector<Node> m_nodes;
    std::vector<size_t> m_leafNodes;
};

} // namespace assay

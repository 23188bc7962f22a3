#pragma once

#include "model/results/snapshot.h"

#include <QHash>

#include <functional>

namespace assay {

/// Shortens run titles by replacing the words that most runs share, so that the words that distinguish a run remain.
class RunTitleElider {
public:
    RunTitleElider() = default;
    explicit RunTitleElider(const IdVector<RunId, Run> &runs);

    /// Replaces words of `title` with an ellipsis until `fits` accepts the result or one word remains.
    QString elideTitle(const QString &title, const std::function<bool(const QString &)> &fits) const;

private:
    /// The number of titles that contain a word. The key's second member counts earlier occurrences in the same title.
    QHash<std::pair<QString, int>, int> m_titleCounts;
};

} // namespace assay

#pragma once

#include <QString>

namespace assay {

/// The version of the code that a run tested. Unknown fields are empty.
struct Revision {
    QString branch;
    QString commit;
    QString baseBranch; ///< Empty selects the default branch: main, or else master.
    QString pullRequest;

    bool operator==(const Revision &) const = default;
};

/// Returns `revision` with its empty fields taken from `fallback`.
inline Revision mergeRevisions(Revision revision, const Revision &fallback)
{
    for (QString Revision::*field :
         {&Revision::branch, &Revision::commit, &Revision::baseBranch, &Revision::pullRequest}) {
        if ((revision.*field).isEmpty())
            revision.*field = fallback.*field;
    }
    return revision;
}

} // namespace assay

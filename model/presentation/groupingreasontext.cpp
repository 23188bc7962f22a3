#include "groupingreasontext.h"

#include <QCoreApplication>

namespace assay {

namespace {

struct ReasonStrings {
    Q_DECLARE_TR_FUNCTIONS(Runs)
};

} // namespace

QString formatGroupingReason(const GroupingReason &reason)
{
    using Code = GroupingReason::Code;
    switch (reason.code) {
    case Code::SingleFile: return ReasonStrings::tr("This is the only result file.");
    case Code::DisjointTests:
        return ReasonStrings::tr("These %Ln file(s) contain different tests, so they are one run.", nullptr,
                                 reason.fileCount);
    case Code::SingleExecution:
        return ReasonStrings::tr("Nothing in the names, commits or times of these files marks a second execution, so "
                                 "they are one run. Tests that ran in several ways are its variants.");
    case Code::RunId:
        return ReasonStrings::tr("Other files contain the same tests, but these belong to CI run %1.")
            .arg(reason.value);
    case Code::Commit:
        return ReasonStrings::tr("Other files contain the same tests, but these are of commit %1.").arg(reason.value);
    case Code::TimeGap: return ReasonStrings::tr("More than six hours separate these files from the other runs.");
    case Code::CopySuffix:
        return ReasonStrings::tr(
            "The same tests were saved again under a name with a suffix such as “(1)”, so each is a run.");
    case Code::NameDiscriminator:
        return ReasonStrings::tr(
            "The same tests ran again under a name that differs by a number, date or hash, so each is a run.");
    case Code::Unmatched:
        return ReasonStrings::tr(
            "These files contain tests that other runs have too, but match none of them by name or time.");
    case Code::OnePerPath: return ReasonStrings::tr("Each opened path is one run.");
    case Code::OnePerFile: return ReasonStrings::tr("Each result file is one run.");
    case Code::AllInOne: return ReasonStrings::tr("Everything was loaded as one run.");
    case Code::MergedByUser: return ReasonStrings::tr("You merged these runs.");
    case Code::SplitByUser: return ReasonStrings::tr("You split this run off “%1”.").arg(reason.value);
    case Code::Replaced: return ReasonStrings::tr("A re-run replaced these results while they were being watched.");
    case Code::Stored: return ReasonStrings::tr("This run comes from the history.");
    }
    return {};
}

} // namespace assay

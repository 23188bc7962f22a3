#include "causetext.h"

#include <QCoreApplication>

namespace assay {

namespace {

class EvidenceFormatter {
    Q_DECLARE_TR_FUNCTIONS(Evidence)

public:
    static QString formatItem(const Evidence &evidence)
    {
        const QString arguments = evidence.arguments.join(u", ");
        switch (evidence.kind) {
        case EvidenceKind::QuotedMessage: return tr("quotes the same exception (%1)").arg(arguments);
        case EvidenceKind::MentionedType: return tr("also mentions %1").arg(arguments);
        case EvidenceKind::SharedWords: return tr("similar message (%1)").arg(arguments);
        case EvidenceKind::SameOpening: return tr("the message starts alike (%1)").arg(arguments);
        case EvidenceKind::SameAssertion: return tr("same kind of assertion");
        case EvidenceKind::SameOrigin: return tr("same origin (%1)").arg(arguments);
        case EvidenceKind::SharedFrames: return tr("shared stack frame (%1)").arg(arguments);
        case EvidenceKind::SameTarget: return tr("same target (%1)").arg(arguments);
        case EvidenceKind::SameDifferenceType:
            return arguments == u"whitespace" ? tr("values also differ only in whitespace")
                   : arguments == u"case"     ? tr("values also differ only in case")
                                              : tr("values also differ only in order");
        case EvidenceKind::SameAddedText: return tr("same unexpected text in the value (%1)").arg(arguments);
        case EvidenceKind::SimilarTerms: return tr("similar terms in test and failure");
        case EvidenceKind::SameTestFile: return tr("same test file (%1)").arg(arguments);
        case EvidenceKind::SimilarTestNames: return tr("similar test names (%1)").arg(arguments);
        case EvidenceKind::FailingTerm: return tr("tests named “%1” fail unusually often").arg(arguments);
        case EvidenceKind::SameTest: return tr("same test on another variant");
        case EvidenceKind::SameOnset: return tr("began in the same run");
        case EvidenceKind::MergedByUser: return tr("merged manually");
        case EvidenceKind::SplitByUser: break;
        }
        return tr("split off manually");
    }
};

} // namespace

Text getEvidenceKey(EvidenceKind kind)
{
    switch (kind) {
    case EvidenceKind::QuotedMessage: return "quoted_message";
    case EvidenceKind::MentionedType: return "mentioned_type";
    case EvidenceKind::SharedWords: return "shared_words";
    case EvidenceKind::SameOpening: return "same_opening";
    case EvidenceKind::SameAssertion: return "same_assertion";
    case EvidenceKind::SameOrigin: return "same_origin";
    case EvidenceKind::SharedFrames: return "shared_frames";
    case EvidenceKind::SameTarget: return "same_target";
    case EvidenceKind::SameDifferenceType: return "same_difference_type";
    case EvidenceKind::SameAddedText: return "same_added_text";
    case EvidenceKind::SimilarTerms: return "similar_terms";
    case EvidenceKind::SameTestFile: return "same_test_file";
    case EvidenceKind::SimilarTestNames: return "similar_test_names";
    case EvidenceKind::FailingTerm: return "failing_term";
    case EvidenceKind::SameTest: return "same_test";
    case EvidenceKind::SameOnset: return "same_onset";
    case EvidenceKind::MergedByUser: return "merged_by_user";
    case EvidenceKind::SplitByUser: return "split_by_user";
    }
    return {};
}

QString formatEvidence(std::span<const Evidence> evidence)
{
    QStringList parts;
    for (const Evidence &item : evidence)
        parts << EvidenceFormatter::formatItem(item);
    return parts.join(u"; ");
}

} // namespace assay

#include "profile.h"

#include "description.h"
#include "failureorigin.h"
#include "model/core/textscan.h"

namespace assay::grouping {

FailureProfile makeFailureProfile(const Test &test, const Diagnosis &diagnosis)
{
    const Frame *frame = findFailureOrigin(diagnosis).frame;
    const Text target = findFailureTarget(test, diagnosis);
    FailureProfile profile{.features = extractFeatures(test, diagnosis, frame, target),
                           .isAssertion = diagnosis.isAssertion()};
    profile.summary = profile.isAssertion ? describeAssertion(test, diagnosis) : cleanSummary(test, diagnosis);
    if (!profile.isAssertion || profile.summary.empty())
        profile.type = diagnosis.type();
    if (!profile.summary.contains(target))
        profile.target = target;

    if (frame)
        profile.location = formatFrameLocation(*frame).toStdString();
    else if (profile.isAssertion)
        profile.location = test.name;

    using enum Informativeness;
    if (profile.isAssertion)
        profile.informativeness = diagnosis.summary().empty() ? BareAssertion : Assertion;
    else if (!profile.type.empty())
        profile.informativeness = frame && !isInTestCode(*frame) ? ProductionException : Exception;
    else if (!profile.summary.empty())
        profile.informativeness = Assertion;
    return profile;
}

} // namespace assay::grouping

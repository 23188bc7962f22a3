#pragma once

#include <QtGlobal>

namespace assay {

/// The degree to which a failure identifies its cause, in ascending order.
enum class Informativeness : quint8 { None, BareAssertion, Assertion, Exception, ProductionException };

} // namespace assay

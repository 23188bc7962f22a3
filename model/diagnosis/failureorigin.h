#pragma once

#include "diagnosis.h"
#include "model/core/hashing.h"

namespace assay::grouping {

/// The project frames at the origin of a failure. Each is null if the trace has no such frame.
struct FailureOrigin {
    const Frame *helper = nullptr; ///< A guard, assertion helper or wait helper that threw on behalf of `frame`.
    const Frame *frame = nullptr;  ///< The frame in which the failure originated.
    const Frame *caller = nullptr;
    const Frame *outerCaller = nullptr;
};

FailureOrigin findFailureOrigin(const Diagnosis &diagnosis);

/// True for "Value must not be null", but not for "Quantity must be positive".
bool isGenericMessage(Text message);

/// For a connection error, returns the frame of the driver or client library that opened the connection; otherwise
/// null.
const Frame *findConnectionFrame(const Diagnosis &diagnosis);

bool isInTestCode(const Frame &frame);

/// True if the function of `frame` has no name that distinguishes it within its file.
bool isAnonymous(const Frame &frame);

/// Hashes the file name and function of `frame`, excluding the line, the checkout directory and compiler-generated
/// numbers.
Hash hashLocation(const Frame &frame);

/// Returns e.g. "Pool.open", or "pool.js:12" for an anonymous function.
QString formatFrameLocation(const Frame &frame);

} // namespace assay::grouping

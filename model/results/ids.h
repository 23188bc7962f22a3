#pragma once

#include <QtGlobal>

#include <vector>

namespace assay {

/// Strongly typed indexes, which prevent mixing index kinds. An id is valid only within one snapshot.
enum class RunId : quint32 { None = ~0U };
enum class SuiteId : quint32 { None = ~0U };
enum class VariantId : quint32 { None = ~0U };
enum class RecordId : quint32 { None = ~0U };
enum class TestId : quint32 { None = ~0U };   ///< Identifies a test across all runs and variants.
enum class SeriesId : quint32 { None = ~0U }; ///< Identifies a (test, variant) pair across all runs.
enum class CauseId : quint32 { None = ~0U };

/// A vector that can be indexed only by `Id`.
template <typename Id, typename T>
class IdVector : public std::vector<T> {
public:
    using std::vector<T>::vector;
    const T &operator[](Id id) const { return std::vector<T>::operator[](size_t(id)); }
    T &operator[](Id id) { return std::vector<T>::operator[](size_t(id)); }
    Id nextId() const { return Id(this->size()); }
    auto ids() const;
};

/// The half-open id range [`first`, `last`).
template <typename Id>
struct IdRange {
    struct Iterator {
        Id id;
        Id operator*() const { return id; }
        void operator++() { id = Id(quint32(id) + 1); }
        bool operator==(const Iterator &) const = default;
    };

    Id first = Id(0);
    Id last = Id(0);

    Iterator begin() const { return {first}; }
    Iterator end() const { return {last}; }
    size_t size() const { return size_t(last) - size_t(first); }
    Id at(size_t index) const { return Id(size_t(first) + index); }
    bool contains(Id id) const { return id >= first && id < last; }
};

template <typename Id, typename T>
auto IdVector<Id, T>::ids() const
{
    return IdRange<Id>{Id(0), nextId()};
}

} // namespace assay

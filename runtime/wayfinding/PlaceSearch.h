#pragma once

#include "runtime/wayfinding/Places.h"

namespace quad {

/// Finds places by what a student types, whatever its case, accents, spaces and small slips. Digits must be right.
class PlaceSearch {
public:
    /// They must outlive it.
    explicit PlaceSearch(const std::vector<Place>& places);

    /// The best match first, and of equally good ones the nearest.
    std::vector<const Place*> find(const QString& query, const std::function<float(const Place&)>& distanceTo) const;

private:
    struct Entry {
        const Place* place;
        QStringList names; ///< Folded, as is the next.
        QString surroundings;
    };

    std::vector<Entry> m_entries;
};

} // namespace quad

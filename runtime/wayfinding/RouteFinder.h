#pragma once

#include "runtime/wayfinding/Footholds.h"
#include "runtime/wayfinding/Footways.h"
#include "runtime/wayfinding/Itinerary.h"
#include "runtime/wayfinding/PlaceSearch.h"

namespace quad {

/// The places of a campus and the ways between them, for students, guides, the check, the Path Lab and the command
/// line alike. Any thread may use it.
class RouteFinder {
public:
    /// The library must outlive it.
    RouteFinder(const ProjectFile& file, ModelLibrary& library, MeshSource meshes);
    Q_DISABLE_COPY_MOVE(RouteFinder)
    ~RouteFinder() = default;

    const Campus& campus() const { return m_campus; }

    const Footholds& footholds() const { return m_footholds; }

    const std::vector<Place>& places() const { return m_places; }

    /// Null if there is none.
    const Place* place(PlaceId id) const;

    /// The best match first. Of equally good ones, the nearest to `from` is.
    std::vector<const Place*> search(const QString& query, const std::optional<Whereabouts>& from = {}) const;
    /// Where students start to walk. Empty for a project without scenes.
    std::vector<Whereabouts> start() const;
    /// From whichever of `from` is best. Indoors it is the shortest way, and outdoors it prefers paving.
    Itinerary route(const std::vector<Whereabouts>& from, const Place& to, Profile profile) const;

private:
    class Search;

    const Footways* footways(Profile profile) const;

    Campus m_campus;
    Footholds m_footholds;
    std::vector<Place> m_places;
    mutable std::once_flag m_searchMade;
    mutable std::array<std::once_flag, bothProfiles.size()> m_footwaysMade;
    mutable std::unique_ptr<PlaceSearch> m_search;
    mutable std::array<std::unique_ptr<Footways>, bothProfiles.size()> m_footways;
};

using RouteFinderPtr = std::shared_ptr<const RouteFinder>;

} // namespace quad

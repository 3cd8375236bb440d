#pragma once

#include "editor/check/Checker.h"
#include "editor/document/BuildingEdits.h"
#include "editor/document/Edits.h"
#include "runtime/wayfinding/RouteFinder.h"

namespace quad {

/// Anticlockwise on a plan whose Z runs down, so that the walls are north, east, south and west in turn.
inline QList<QVector3D> boxCorners(float width, float depth) {
    return {
        {-width / 2, 0, -depth / 2}, {width / 2, 0, -depth / 2}, {width / 2, 0, depth / 2}, {-width / 2, 0, depth / 2}};
}

/// A project that has been through the check, which bakes it.
class CheckedCampus {
public:
    explicit CheckedCampus(const Project& project, const QString& path = {}) {
        Progress progress;
        m_checked = Checker().check(m_library, {path, project}, progress).orThrow();
    }

    const RouteFinder& finder() const { return *m_checked.routes; }

    const Place& place(const QString& name) const {
        const auto found = std::ranges::find(finder().places(), name, &Place::name);
        if (found == finder().places().end())
            throw std::runtime_error("there is no place called " + name.toStdString());
        return *found;
    }

    Itinerary route(const QString& from, const QString& to, Profile profile = Profile::Walking) const {
        return finder().route(place(from).spots, place(to), profile);
    }

    /// One to a line, without those that only a stored bake would mend.
    QString problems() const {
        QStringList messages;
        for (const Problem& problem : m_checked.problems)
            if (!problem.staleBake) messages << problem.message;
        return messages.join('\n');
    }

private:
    ModelLibrary m_library;
    Checked m_checked;
};

} // namespace quad

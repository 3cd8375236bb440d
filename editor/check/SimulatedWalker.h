#pragma once

#include "editor/check/Checker.h"
#include "runtime/assets/SceneIndex.h"
#include "runtime/learning/Syllabus.h"
#include "runtime/sim/Simulation.h"

namespace quad {

/// The legs of the simulated student: it enters studios and walks about them, tick by tick, as a click would make it.
class SimulatedWalker {
public:
    SimulatedWalker(ModelLibrary& library, const ProjectFile& file, const Checked& checked, Progress& progress)
        : m_library(library), m_file(file), m_checked(checked), m_progress(progress) {}

    /// Whether the map leads to it.
    bool canEnter(const Scene& studio) const;
    /// Until a station is in reach, a person within earshot, or the student inside a zone.
    Status goTo(Site site);
    Status talkTo(const Object& person);

    double seconds() const { return m_seconds; }

private:
    StationPlace placeOf(const Object& station) const;
    bool isThere(const Object& object, QVector3D feet) const;
    QVector3D aimFor(const Object& object, bool fromTheFront) const;

    ModelLibrary& m_library;
    const ProjectFile& m_file;
    const Checked& m_checked;
    Progress& m_progress;
    std::unique_ptr<Simulation> m_simulation;
    SceneIndex m_index;
    double m_seconds = 0;
};

} // namespace quad

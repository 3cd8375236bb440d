#pragma once

#include "editor/generate/StudioDesign.h"
#include "editor/import/courses/CourseDraft.h"

namespace quad {

struct VenueChoice {
    Venue venue;
    QString name;
};

/// The studios, and the drawn rooms that are large enough to study in.
QList<VenueChoice> roomsForSections(const Project& project);
/// Uses the room's shelf, table and receptionist, and puts those that it lacks along its walls, clear of doors and
/// furniture. None, and nothing is changed, if they do not fit.
std::optional<StudyPlace> furnishForStudy(Project& project, const Venue& venue, const QString& section);
/// Whether its corridors are made from its studios, rather than drawn.
bool takesStudios(const Project& project, const College& college);
/// Such a college. A building becomes one if there is none.
CollegeId collegeForStudios(Project& project);

} // namespace quad

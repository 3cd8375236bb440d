#pragma once

#include "runtime/base/Progress.h"
#include "runtime/model/ProjectFile.h"

namespace quad {

enum class Template { Starter, Sample, Empty, Lab, Library, Seminar, Theatre, ScienceLab };

constexpr auto choices(Template) {
    return std::to_array<Choice>({{"starter", Tr::later("Starter: an island, a college and a room")},
                                  {"sample", Tr::later("Sample: a finished campus to explore")},
                                  {"empty", Tr::later("Empty")},
                                  {"lab", Tr::later("Computer lab")},
                                  {"library", Tr::later("Library")},
                                  {"seminar", Tr::later("Seminar room")},
                                  {"theatre", Tr::later("Lecture theatre")},
                                  {"science-lab", Tr::later("Science lab")}});
}

/// Adds a studio furnished as a template's is; Empty gives a bare one. It goes on the college's first floor with room.
SceneId addStudio(Project& project, Template kind, CollegeId college = {});

/// Makes a baked project in a folder that is new or empty. It is named after the folder, unless it is the sample.
Result<ProjectFile> createProject(const QString& folder, Template kind, Progress& progress);
/// The same, from a project that uses no files. Without a name of its own, it is named after the folder.
Result<ProjectFile> createProject(const QString& folder, Project project, Progress& progress);
/// The same, with the project that `fill` makes. It runs inside guarded(), once the folder exists.
Result<ProjectFile> createFilledProject(const QString& folder, const std::function<void(ProjectFile&)>& fill,
                                        Progress& progress);
/// A copy that is a course of its own, named after its folder: a new id, version 1, no update address and no marks.
Result<ProjectFile> createCourseFrom(ProjectFile original, const QString& folder, Progress& progress);

} // namespace quad

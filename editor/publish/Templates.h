#pragma once

#include "runtime/base/Progress.h"
#include "runtime/model/ProjectFile.h"

namespace quad {

enum class Template { Starter, Sample, Empty };

constexpr auto choices(Template) {
    return std::to_array<Choice>({{"starter", Tr::later("Starter: an island, a college and a room")},
                                  {"sample", Tr::later("Sample: a finished campus to explore")},
                                  {"empty", Tr::later("Empty")}});
}

/// Makes a baked project in a folder that is new or empty. It is named after the folder, unless it is the sample.
Result<ProjectFile> createProject(const QString& folder, Template kind, Progress& progress);

} // namespace quad

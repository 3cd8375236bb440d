#pragma once

#include "runtime/model/Project.h"

namespace quad {

// Changes to storeys and to the insides of buildings. They are meant for Document::edit().

enum class StoreyEnd { Top, Bottom };

/// Lifts that reached that end reach the new storey too. Returns its number, which at the limit is the last one's.
int addStorey(Scene& scene, StoreyEnd end);
/// Puts a copy on top of the building, with stairs up to it where the storey below has some. Returns its number.
int duplicateStorey(Project& project, SceneId scene, int number);
/// Only the highest or the lowest, and never the ground floor.
bool canRemoveStorey(const Scene& scene, int number);
/// With everything on it, and the stairs that lead there.
void removeStorey(Project& project, SceneId scene, int number);
/// What stands on other storeys moves with them.
void changeStorey(Scene& scene, const Storey& changed);

SceneId duplicateScene(Project& project, SceneId scene);
/// A scene with a ground floor and nothing on it, that belongs to no college.
SceneId addInside(Project& project, const QString& name);
/// Gives a college or a drawn building an inside. For the latter, each storey starts as a hall of its shape.
SceneId drawInside(Project& project, ObjectId plot);
/// Removes the trees, bushes and rocks that stand in a drawn building, or on a college's plot.
void clearPlot(Project& project, SceneId map, ObjectId plot);

} // namespace quad

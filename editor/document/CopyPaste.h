#pragma once

#include "runtime/model/Project.h"

namespace quad {

// Copying and pasting objects. What is copied is a small project of its own, so it travels as ordinary project JSON.

/// The objects, with their colleges and the assets they use. Any further scenes only name those colleges' studios.
Project copyObjects(const Project& project, SceneId scene, const QList<ObjectId>& objects);

enum class PastedIds { New, KeepFree };
/// Adds copies under new ids and returns them. References among the copies follow. Anchors go only onto a map.
/// With `KeepFree`, what is no longer in the project comes back as itself, so that a cut and a paste break no link.
QList<ObjectId> pasteObjects(Project& project, SceneId scene, const Project& copied, QVector3D shift,
                             PastedIds ids = PastedIds::New);

QList<ObjectId> duplicateObjects(Project& project, SceneId scene, const QList<ObjectId>& objects);

/// Moves what an object holds in the scene's space: a route, a patrol zone, a link's other end.
void carryAlong(Object& object, const std::function<QVector3D(QVector3D)>& moved);

} // namespace quad

#pragma once

#include "editor/document/Document.h"

namespace quad {

// Changes to a project that keep its references whole. They are meant for Document::edit().

/// `name`, with a number added if it is taken.
QString unusedName(const QString& name, const QStringList& taken);

/// A new studio joins the first college.
SceneId addScene(Project& project, SceneKind kind);
/// With a map go its colleges; their studios stay.
void removeScene(Project& project, SceneId scene);

/// Gives the object an id and an unused name. An anchor comes with a college, and an imported model with the
/// objects that its empties stand for.
ObjectId addObject(Project& project, SceneId scene, Object object);

/// An object that is moved by hand no longer follows its empty.
void changeObject(Project& project, SceneId scene, ObjectId object, const std::function<void(Object&)>& change);

/// In the scene's order.
QList<ObjectPtr> objectsAmong(const Scene& scene, const QList<ObjectId>& ids);
void changeObjects(Project& project, SceneId scene, const QList<ObjectId>& objects,
                   const std::function<void(Object&)>& change);
void removeObjects(Project& project, SceneId scene, const QList<ObjectId>& objects);
/// Replaces any groups that they were in.
void groupObjects(Project& project, SceneId scene, const QList<ObjectId>& objects);
QString unusedGroupName(const Scene& scene, const QString& name);
/// With the other members of their groups.
QList<ObjectId> withGroups(const Scene& scene, QList<ObjectId> objects);

/// Puts a college, or none, on an anchor. The college that stood there takes the other's old anchor.
void assignCollege(Project& project, ObjectId anchor, CollegeId college);
/// Its studios stay, and so does its anchor.
void removeCollege(Project& project, CollegeId college);
/// Gives a college to an anchor that has none.
void addCollege(Project& project, ObjectId anchor);
/// Puts a re-imported model in place of the old one, and adds objects for any new empties.
void replaceAsset(Project& project, const Asset& asset);

} // namespace quad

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
void removeObject(Project& project, SceneId scene, ObjectId object);
ObjectId duplicateObject(Project& project, SceneId scene, ObjectId object);
/// An object that is moved by hand no longer follows its empty.
void changeObject(Project& project, SceneId scene, ObjectId object, const std::function<void(Object&)>& change);

/// Gives a college to an anchor that has none.
void addCollege(Project& project, ObjectId anchor);
/// Puts a re-imported model in place of the old one, and adds objects for any new empties.
void replaceAsset(Project& project, const Asset& asset);

} // namespace quad

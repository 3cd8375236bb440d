#pragma once

#include "runtime/model/ProjectFile.h"

namespace quad {

/// Autosaves live in the user's data folder, so that they work where the project's own folder is full or read-only.
Status writeAutosave(const ProjectFile& file);
void removeAutosave(const QString& projectPath);
/// The work of an editor that ended without saving or discarding it.
std::optional<Project> readAutosave(const QString& projectPath);
/// The projects that have one, and that no editor has open.
QStringList projectsToRecover();

/// A new folder, for a project that has not been given a name and a place yet.
QString untitledFolder();
bool isUntitled(const QString& projectPath);
/// Forgets its autosave; an untitled project goes altogether.
void discardWork(const QString& projectPath);

} // namespace quad

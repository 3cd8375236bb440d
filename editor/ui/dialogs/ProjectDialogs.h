#pragma once

#include "editor/ui/shell/BusyBar.h"
#include "runtime/model/ProjectFile.h"

#include <QDialog>

namespace quad {

using ProjectOpened = std::function<void(const ProjectFile&)>;

struct WorkDialog;
/// Adds the rows for a project's name and place, and returns how to ask for its folder.
std::function<QString()> addDestination(WorkDialog& dialog, const QString& suggestion, const QString& placeLabel);

/// Asks for a name, a place and a template, and makes the project.
void askForNewProject(QWidget* parent, const ProjectOpened& opened);
void askToOpenProject(QWidget* parent, const ProjectOpened& opened);
/// Asks for a name and a place, and copies the project there.
void askToSaveAs(QWidget* parent, const ProjectFile& file, const ProjectOpened& saved);
/// The same, for a copy that is a course of its own.
void askForCourseFrom(QWidget* parent, const ProjectFile& file, const ProjectOpened& opened);
/// Passes a project on, or says why it could not be opened.
void deliverProject(QWidget* parent, const Result<ProjectFile>& file, const ProjectOpened& opened);

// In Welcome.cpp, except openSample().

/// The latest first.
QStringList recentProjects();
void rememberProject(const QString& path);

/// The user's own copy of the sample, made on first use.
Result<ProjectFile> openSample();
/// What is shown when the editor starts without a project.
QWidget* makeWelcome(const ProjectOpened& opened);

} // namespace quad

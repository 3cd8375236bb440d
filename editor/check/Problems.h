#pragma once

#include "runtime/assets/SceneIndex.h"
#include "runtime/nav/NavMesh.h"

namespace quad {

enum class Severity { Error, Warning };

struct Problem {
    Severity severity = Severity::Error;
    QString message;
    SceneId scene; ///< Where it is, as far as it is anywhere.
    ObjectId object;
    CollegeId college;
    QString fixLabel; ///< Empty where no fix is obvious.
    std::function<void(Project&)> fix;
    bool staleBake = false; ///< Storing a new navmesh is the fix.
    TaskId task;
    ExerciseId exercise;
    QuestionId question;
    AssetId toConvert; ///< Converting this recording is the fix.
};

/// A problem with an object, with an optional change to it that puts it right.
Problem problemWith(const Scene& scene, const Object& object, Severity severity, const QString& message,
                    const QString& fixLabel = {}, const std::function<void(Object&)>& fix = {});

/// Missing and damaged files, broken references and dead ends. Errors stop an export.
QList<Problem> findProblems(ModelLibrary& library, const ProjectFile& file);
/// What a student or a character would fail to reach in a baked scene. Without an `index` of its models, a station
/// counts as a one-metre cube.
QList<Problem> findWalkingProblems(const Scene& scene, const NavMesh& mesh, const SceneIndex* index = nullptr);
/// Settings and references that would keep a character from doing what it was meant to.
QList<Problem> findCharacterProblems(const Project& project, const Scene& scene);
/// Tasks that cannot be finished, questions that cannot be answered, and videos that would not play.
QList<Problem> findCourseProblems(const ProjectFile& file);

/// Formulas that cannot be drawn. The first time, each takes about a hundredth of a second.
QList<Problem> findFormulaProblems(const Project& project, const Progress& progress);

/// Whether the exported player can show it.
Status checkPlayable(const QString& video);

} // namespace quad

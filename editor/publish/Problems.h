#pragma once

#include "runtime/assets/ModelLibrary.h"
#include "runtime/nav/NavMesh.h"

namespace quad {

enum class Severity { Error, Warning };

struct Problem {
    Severity severity = Severity::Error;
    QString message;
};

/// Missing and damaged files, broken references and dead ends. Errors stop an export.
QList<Problem> findProblems(ModelLibrary& library, const ProjectFile& file);
/// What a student or a character would fail to reach in a baked scene.
QList<Problem> findWalkingProblems(const Scene& scene, const NavMesh& mesh);

} // namespace quad

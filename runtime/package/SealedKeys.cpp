#include "runtime/package/SealedKeys.h"

#include "runtime/base/Crypto.h"
#include "runtime/model/serialization/TableCodec.h"

namespace quad {

namespace {
struct SealedExercises {
    QList<Exercise> exercises;

    static void table(auto&& row) { row(&SealedExercises::exercises, stored("exercises")); }
};

SecretKey sealOf(CourseId course) {
    return SecretKey::derivedFrom("Quadrangle practice keys " + course.toString().toLatin1());
}
} // namespace

QByteArray sealExercises(CourseId course, const QList<Exercise>& exercises) {
    return sealOf(course).sealRepeatably(tableToJson(SealedExercises{exercises}));
}

Result<Project> withKeysUnsealed(Project project) {
    if (project.edition.sealedKeys.isEmpty()) return project;
    const auto json = sealOf(project.courseId()).unseal(project.edition.sealedKeys);
    const auto sealed = json ? tableFromJson<SealedExercises>(*json) : Error();
    if (!sealed) return Error{{}, Tr::tr("The file is damaged.")};
    for (const Exercise& exercise : sealed->exercises)
        if (Exercise* twin = findById(project.exercises, exercise.id)) *twin = exercise;
    return project;
}

} // namespace quad

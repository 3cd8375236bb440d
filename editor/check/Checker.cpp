#include "editor/check/Checker.h"

#include "editor/check/AccessProblems.h"
#include "runtime/nav/NavFile.h"

#include <QLocale>

namespace quad {

void Checker::checkWalking(ModelLibrary& library, const ProjectFile& file, const Scene& scene, Progress& progress,
                           Checked& checked) {
    const auto report = [&](Severity severity, const QString& cause) {
        checked.problems.append({severity, Tr::tr("In “%1”: %2").arg(scene.name, cause), scene.id});
    };
    // A model that cannot be loaded has been reported already.
    const auto input = gatherBakeInput(library, file, scene);
    if (!input) return m_bakes->forget(scene.id);
    const Result<Baked> baked = m_bakes->bake(scene.id, *input, progress);
    progress.throwIfCancelled();
    // A map can do without a floor, as long as nothing on it waits to be walked to.
    const bool optional = scene.isMap() && std::ranges::none_of(scene.objects, [](const ObjectPtr& object) {
                              return object->as<Spawn>() || object->as<Character>() || object->station();
                          });
    if (!baked && optional) return;
    if (!baked) return report(scene.isMap() ? Severity::Warning : Severity::Error, baked.error().cause);
    checked.meshes[scene.id] = baked->mesh;
    for (const QString& warning : optional ? QStringList() : baked->repairs) report(Severity::Warning, warning);
    checked.problems << findWalkingProblems(scene, *baked->mesh, &m_indexes[scene.id]);
    const BakeInput rollingInput = gatherBakeInput(library, file, scene, Profile::StepFree).orThrow();
    const Result<Baked> rolled = m_bakes->bake(scene.id, rollingInput, progress, Profile::StepFree);
    progress.throwIfCancelled();
    if (rolled) checked.stepFreeMeshes[scene.id] = rolled->mesh;

    const auto stored = readNavFile(file.navPath(scene.id));
    const auto rollingIsFresh = [&] {
        const auto other = readNavFile(file.navPath(scene.id, Profile::StepFree));
        return !rolled || (other && other->inputHash == rollingInput.hash());
    };
    if (stored && stored->inputHash == input->hash() && rollingIsFresh()) return;
    const QString stale = stored ? Tr::tr("The bake of “%1” is stale: the scene has changed since.")
                          : QFileInfo::exists(file.navPath(scene.id))
                              ? Tr::tr("The navmesh file of “%1” is damaged, and must be baked again.")
                              : Tr::tr("“%1” has not been baked yet.");
    checked.problems.append({Severity::Warning, stale.arg(scene.name), scene.id, {}, {}, Tr::tr("Bake"), {}, true});
}

Result<Checked> Checker::check(ModelLibrary& library, const ProjectFile& file, Progress& progress) {
    return guarded(file.path, [&] {
        const QList<Scene>& scenes = file.project.scenes;
        m_bakes->forgetDeleted(file.project);
        std::erase_if(m_indexes, [&](const auto& entry) { return !file.project.scene(entry.first); });
        progress.report(0, Tr::tr("Checking the project"));
        Checked checked{findProblems(library, file) + findFormulaProblems(file.project, progress)};
        for (qsizetype i = 0; i < scenes.size(); ++i) {
            const Scene& scene = scenes[i];
            Progress step(progress, float(i) / float(scenes.size()), float(i + 1) / float(scenes.size()));
            step.report(0);
            for (const Statistic& statistic :
                 checked.statistics[scene.id] = statisticsOf(m_indexes[scene.id].of(library, file, scene), scene))
                if (statistic.amount > statistic.budget)
                    checked.problems.append({Severity::Warning,
                                             Tr::tr("“%1” is over budget and may be slow. %2: %3 of %4.")
                                                 .arg(scene.name, statistic.name, QLocale().toString(statistic.amount),
                                                      QLocale().toString(statistic.budget)),
                                             scene.id, statistic.largest});
            checkWalking(library, file, scene, step, checked);
        }
        checked.routes = std::make_shared<const RouteFinder>(
            file, library,
            [walking = checked.meshes, rolling = checked.stepFreeMeshes](SceneId scene, Profile profile) {
                const auto& meshes = profile == Profile::Walking ? walking : rolling;
                return meshes.contains(scene) ? meshes.at(scene) : nullptr;
            });
        checked.problems << findAccessProblems(*checked.routes, checked.problems);
        std::stable_partition(checked.problems.begin(), checked.problems.end(),
                              [](const Problem& problem) { return problem.severity == Severity::Error; });
        return checked;
    });
}

} // namespace quad

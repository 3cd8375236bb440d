#include "editor/ui/shell/PlaySession.h"

#include "editor/ui/dialogs/Dialogs.h"
#include "editor/ui/shell/EditorWindow.h"

namespace quad {

namespace {
Result<NavMeshPtr> meshToPlay(SceneBakes& bakes, ModelLibrary& library, const ProjectFile& file, const Scene& scene,
                              Profile profile, Progress& progress) {
    const auto input = gatherBakeInput(library, file, scene, profile);
    if (!input) return Error{{}, input.error().cause};
    const Result<Baked> baked = bakes.bake(scene.id, *input, progress, profile);
    if (!baked) return Error{{}, Tr::tr("In “%1”: %2").arg(scene.name, baked.error().cause)};
    return baked->mesh;
}
} // namespace

void PlaySession::start(std::optional<QVector3D> here, TaskId task) {
    Workspace& workspace = m_window.workspace();
    std::optional<DoorSide> start;
    if (here) {
        start = {.scene = workspace.document.selection().scene,
                 .inward = facing(m_window.view().camera().heading + 180),
                 .reach = 20};
        start->threshold = *here - start->spot();
    }
    m_window.hideCourse();
    m_window.commitTyping();
    m_window.view().setTool(nullptr);
    workspace.busy->run(
        Tr::tr("Getting ready to play"),
        [file = workspace.document.file(), library = workspace.library, bakes = workspace.bakes](Progress& progress) {
            Course course{file, library};
            course.file.project = withEverythingOpen(file.project);
            for (const Scene& scene : file.project.scenes)
                for (const Profile profile : bothProfiles) {
                    course.meshes.emplace(std::pair(scene.id, profile),
                                          meshToPlay(*bakes, *library, file, scene, profile, progress));
                    progress.throwIfCancelled();
                }
            return course;
        },
        [this, start, task](const Result<Course>& course) {
            if (!course) showError(&m_window, Tr::tr("Play"), course.error());
            if (course && !m_player) show(*course, start, task);
            emit changed();
        });
}

void PlaySession::show(const Course& course, const std::optional<DoorSide>& start, TaskId task) {
    m_layout = m_window.saveState();
    m_player = std::make_unique<Player>(course);
    m_player->setQuality(m_window.view().quality());
    for (const auto& dock : m_window.panels().docks()) dock->hide();
    m_window.area().setCurrentIndex(m_window.area().addWidget(m_player.get()));
    if (task) m_player->learner().skipTo(task);
    const Site first = task ? m_player->study().next().site : Site();
    if (start)
        m_player->router().arriveAt(*start);
    else
        m_player->router().enter(first ? first.studio->id : SceneId());
    m_window.activateWindow();
}

void PlaySession::stop() {
    m_player.reset();
    m_window.restoreState(m_layout);
    m_window.view().setFocus();
    emit changed();
}

QByteArray PlaySession::editingLayout() const {
    return m_player ? m_layout : m_window.saveState();
}

} // namespace quad

#include "editor/ui/shell/LiveBake.h"

#include "editor/tools/Tool.h"

namespace quad {

namespace {
/// Marks the stations that the wheelchair's mesh does not come near.
void markStepFreeGaps(const Scene& scene, const NavMesh* stepFree, LiveBake::State& state) {
    for (const ObjectPtr& object : scene.objects) {
        if (!object->station()) continue;
        const auto point = stepFree ? stepFree->snap(object->position, 1.6F) : std::nullopt;
        if (point && stepFree->kept(point->polygon) && std::abs(point->position.y() - object->position.y()) < 0.15F)
            continue;
        state.picture.overlay.markers.push_back(
            {object->position, ink::problem, Overlay::Symbol::Cross, Tr::tr("Not step-free")});
        state.problems << Tr::tr("A wheelchair user cannot reach “%1”.").arg(object->name);
    }
}
} // namespace

LiveBake::LiveBake(Workspace& workspace, BusyBar& bar) : m_workspace(workspace), m_bar(bar) {
    connect(&workspace.document, &Document::changed, this, &LiveBake::request);
    connect(&workspace.document, &Document::selectionChanged, this, [this](const Selection& before) {
        if (before.scene != m_workspace.document.selection().scene) setEnabled(m_enabled);
    });
    m_rest.setSingleShot(true);
    m_rest.setInterval(300);
    connect(&m_rest, &QTimer::timeout, this, &LiveBake::findTightSpots);
}

void LiveBake::setEnabled(bool enabled) {
    m_enabled = enabled;
    m_bar.abandon();
    m_rest.stop();
    m_state = {};
    request();
    emit changed();
}

void LiveBake::setView(const NavView& view) {
    m_view = view;
    request();
}

void LiveBake::setStepFreeWanted(bool wanted) {
    m_stepFreeWanted = wanted;
    request();
}

void LiveBake::request() {
    const Scene* scene = m_workspace.document.scene();
    if (!m_enabled || !scene) return;
    m_rest.stop();
    if (std::exchange(m_surveying, false)) m_bar.abandon();
    // A bake that is under way is left to finish, or nothing would be shown until a drag ended.
    m_stale = m_bar.busy();
    if (m_stale) return;
    m_bar.run(
        Tr::tr("Baking"),
        [file = m_workspace.document.file(), scene = *scene, library = m_workspace.library, bakes = m_workspace.bakes,
         wanted = m_stepFreeWanted, view = m_view](Progress& progress) {
            const auto input = std::make_shared<const BakeInput>(gatherBakeInput(*library, file, scene).orThrow());
            const Baked baked = bakes->bake(scene.id, *input, progress).orThrow();
            State state{.mesh = baked.mesh, .input = input, .problems = baked.warnings};
            if (wanted || view.colouring == NavColouring::StepFree) {
                state.stepFreeInput = std::make_shared<const BakeInput>(
                    gatherBakeInput(*library, file, scene, Profile::StepFree).orThrow());
                const auto rolled = bakes->bake(scene.id, *state.stepFreeInput, progress, Profile::StepFree);
                progress.throwIfCancelled();
                if (rolled)
                    state.stepFree = rolled->mesh;
                else
                    state.problems << Tr::tr("For a wheelchair: %1").arg(rolled.error().cause);
            }
            state.picture = drawNavMesh(*baked.mesh, view, state.stepFree.get());
            if (view.colouring == NavColouring::StepFree) markStepFreeGaps(scene, state.stepFree.get(), state);
            return state;
        },
        [this](const Result<State>& state) {
            if (!state && state.error().cancelled) return setEnabled(false);
            m_state = state ? *state : State{.problems = {state.error().message()}};
            if (const Scene* now = m_workspace.document.scene(); now && now->objects.isEmpty()) m_state = {};
            emit changed();
            if (m_stale)
                request();
            else if (m_state.mesh && m_view.tightSpots && !m_workspace.document.scene()->isMap())
                m_rest.start();
        });
}

void LiveBake::findTightSpots() {
    m_surveying = true;
    m_bar.run(
        Tr::tr("Looking for tight doorways"),
        [input = m_state.input, mesh = m_state.mesh, diagnoser = m_diagnoser](Progress& progress) {
            return diagnoser->findTightSpots(*input, *mesh, progress);
        },
        [this](const Result<std::vector<Bottleneck>>& spots) {
            m_surveying = false;
            if (!spots || spots->empty()) return;
            for (const Bottleneck& spot : *spots)
                m_state.picture.overlay.markers.push_back(
                    {spot.position, ink::anchor, Overlay::Symbol::Cross,
                     spot.obstacle == Obstacle::Low ? Tr::tr("Too low") : Tr::tr("Too narrow")});
            emit changed();
        });
}

} // namespace quad

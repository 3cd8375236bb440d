#include "editor/ui/scene/SceneView.h"

#include "editor/tools/CharacterMarks.h"
#include "editor/tools/Gizmos.h"
#include "editor/tools/SelectTool.h"
#include "editor/ui/dialogs/Dialogs.h"
#include "runtime/assets/Ground.h"

#include <QPainter>

namespace quad {

SceneView::SceneView(Workspace& workspace)
    : m_workspace(workspace), m_navigator(*this,
                                          [this](const Ray& ray) {
                                              const auto hit = m_ready ? toolContext().raycast(ray) : std::nullopt;
                                              return hit ? std::optional(hit->distance) : std::nullopt;
                                          }),
      m_tool(std::make_unique<SelectTool>(toolContext())) {
    setObjectName("sceneView");
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(480, 300);
    Document* document = &workspace.document;

    connect(document, &Document::changed, this, &SceneView::documentChanged);
    connect(document, &Document::selectionChanged, this, [this](const Selection& before) {
        if (before.scene != m_workspace.document.selection().scene) documentChanged();
        followSelection();
        drawMarksUnlessBehind();
        emit hintChanged();
    });
    connect(&m_navigator, &Navigator::moved, this, [this] {
        if (m_workspace.document.selected()) drawMarks();
    });
    m_catchUp.setSingleShot(true);
    connect(&m_catchUp, &QTimer::timeout, this, &SceneView::catchUp);
    QTimer::singleShot(0, this, &SceneView::documentChanged);
}

SceneView::~SceneView() {
    m_workspace.document.disconnect(this);
}

ToolContext SceneView::toolContext() {
    return {m_workspace.document,
            *m_workspace.library,
            [this](QVector3D p) { return project(p); },
            [this](QVector3D p) { return camera().metresPerPixel(p, size()); },
            m_index,
            m_workspace.settings};
}

QString SceneView::hint() const {
    return m_tool->hint();
}

void SceneView::setTool(std::unique_ptr<Tool> tool) {
    m_input.cancelDrag();
    m_tool = tool ? std::move(tool) : std::make_unique<SelectTool>(toolContext());
    setCursor(m_tool->selects() ? Qt::ArrowCursor : Qt::CrossCursor);
    documentChanged();
    if (m_tool->selects()) emit backToSelecting();
    emit hintChanged();
}

void SceneView::setStorey(int number) {
    const ToolContext context = toolContext();
    if (!context.storey() || context.storey() == number) return;
    const float before = context.level();
    m_workspace.settings->storeys[m_workspace.document.selection().scene] = number;
    Camera moved = camera();
    moved.target += up * (context.level() - before);
    setCamera(moved);
    documentChanged();
    emit storeyChanged();
}

/// Something that is picked in a list may be on another storey.
void SceneView::followSelection() {
    const Object* selected = m_workspace.document.selected();
    const ToolContext context = toolContext();
    if (!selected || !m_ready || !context.storey() || !m_workspace.document.selection().others.isEmpty()) return;
    context.entries();
    if (const SceneIndex::Entry* entry = m_index->find(selected->id); !context.isOnStorey(*entry))
        setStorey(entry->storey);
}

void SceneView::setGridShown(bool shown) {
    m_gridShown = shown;
    documentChanged();
}

void SceneView::setRangesShown(bool shown) {
    m_rangesShown = shown;
    documentChanged();
}

void SceneView::setSimulating(bool simulating) {
    m_simulating = simulating;
    documentChanged();
    catchUp();
}

void SceneView::documentChanged() {
    const Document& document = m_workspace.document;
    m_behind = true;
    m_ready = !document.scene() || m_workspace.library->isLoaded(document.file(), *document.scene());
    if (!m_ready) loadModels();
    // The camera is placed at once, since the next click depends on it.
    else if (document.selection().scene != m_shownScene || m_wasEmpty)
        catchUp();
    else
        m_catchUp.start(0);
}

void SceneView::loadModels() {
    if (loading()) return;
    m_loading.start(
        [file = m_workspace.document.file(), scene = *m_workspace.document.scene(),
         library = m_workspace.library](Progress& progress) { return library->preload(file, scene, progress); },
        [this](const Result<QList<Error>>& errors) {
            if (!errors) return showError(this, Tr::tr("Some models cannot be shown"), errors.error());
            QStringList news;
            for (const Error& error : *errors)
                if (!m_reported.contains(error.message())) news << *m_reported.insert(error.message());
            if (!news.isEmpty()) showMessage(this, Tr::tr("Some models cannot be shown"), news.join('\n'));
            documentChanged();
        });
    update();
}

void SceneView::catchUp() {
    if (!m_ready || !std::exchange(m_behind, false)) return;
    const Scene scene = m_workspace.document.scene() ? *m_workspace.document.scene() : Scene();
    m_mirror.setTopStorey(toolContext().storey());
    m_mirror.show(m_workspace.document.file(), scene,
                  m_simulating ? SceneMirror::Mode::Playing : SceneMirror::Mode::Editing);
    placeCamera(scene);
    drawGrid();
    Overlay marks;
    drawSceneMarks(toolContext(), m_tool->aboutNavigationOnly(), marks);
    if (m_simulating)
        std::erase_if(marks.markers,
                      [](const Overlay::Marker& marker) { return marker.symbol == Overlay::Symbol::Tag; });
    const Overlay ranges = rangesOf(scene.objects);
    marks.lines.insert(marks.lines.end(), ranges.lines.begin(), ranges.lines.end());
    marks.topLines.insert(marks.topLines.end(), ranges.topLines.begin(), ranges.topLines.end());
    toolContext().keepToStorey(marks);
    setOverlay(GizmoLayer, marks);
    drawMarks();
}

Overlay SceneView::rangesOf(const QList<ObjectPtr>& objects) const {
    Overlay ranges;
    if (!m_rangesShown || m_simulating || m_tool->aboutNavigationOnly()) return ranges;
    for (const ObjectPtr& object : objects)
        if (const auto* character = object->hidden ? nullptr : object->as<Character>())
            drawRanges(*character, character->mode, object->position, ranges);
    return ranges;
}

void SceneView::placeCamera(const Scene& scene) {
    const bool otherScene = scene.id != m_shownScene,
               firstModel = std::exchange(m_wasEmpty, m_mirror.bounds().empty()) && !m_wasEmpty;
    if (otherScene) {
        m_cameras[std::exchange(m_shownScene, scene.id)] = camera();
        setCamera(m_cameras.contains(scene.id) ? m_cameras[scene.id]
                                               : Camera{{}, 25, 42, scene.kind == SceneKind::Map ? 150.0F : 26.0F});
    }
    // Not while a room is being drawn: the view would move under the pointer.
    if (otherScene ? m_cameras.contains(scene.id)
                   : !firstModel || m_input.drag() || scene.first<Room>() || scene.first<Building>())
        return;
    Camera framed = camera();
    framed.frame(m_mirror.bounds(), size());
    framed.distance *= scene.environment.sea ? 0.62F : 0.96F;
    setCamera(framed);
}

void SceneView::drawGrid() {
    Overlay grid;
    const Scene* scene = m_workspace.document.scene();
    const bool map = scene && scene->isMap();
    const float step = map ? 10 : 1, level = map && scene->first<Terrain>() ? Ground::plateau : toolContext().level();
    const Box land = m_mirror.bounds();
    const int lines = std::clamp(int(std::max(land.size().x(), land.size().z()) / step / 2) + 3, 12, 100);
    const QVector3D middle =
        QVector3D(std::round(land.centre().x() / step), 0, std::round(land.centre().z() / step)) * step + up * level;
    const QColor gridInk =
        scene && scene->environment.horizon.lightness() < 128 ? QColor(220, 230, 240) : QColor(60, 80, 100);
    for (int i = -lines; scene && (m_gridShown || land.empty() || m_tool->wantsGrid()) && i <= lines; ++i)
        for (const auto& [across, along] : {std::pair(facing(0), facing(90)), std::pair(facing(90), facing(0))}) {
            const QVector3D centre = middle + across * step * float(i), half = along * step * float(lines);
            grid.lines.push_back({centre - half, centre + half,
                                  withAlpha(gridInk, std::lround(dot(centre, across) / step) % 5 == 0 ? 110 : 45), 1});
        }
    setOverlay(GridLayer, grid);
}

void SceneView::drawMarksUnlessBehind() {
    if (!m_behind) drawMarks();
}

void SceneView::drawMarks() {
    if (!m_ready) return;
    const ToolContext context = toolContext();
    Overlay overlay;
    std::vector<Placement> outlined;
    if (!m_simulating) {
        const NavMeshPtr mesh = m_workspace.bakes->latest(m_workspace.document.selection().scene);
        if (m_tool->selects() || m_tool->showsHandles()) drawHandles(context, overlay);
        drawSelectionMarks(context, mesh.get(), overlay);
        for (const SceneIndex::Entry* entry : context.selectedEntries())
            if (entry->shape && !entry->object->hidden && m_tool->selects() && !m_index->isAbove(*entry))
                outlined.push_back({entry->shape, entry->shown.transform});
        // Every character has its rings, but only the selected one's are labelled.
        if (const Object* selected = m_workspace.document.selected(); selected && selected->as<Character>())
            for (const Overlay::Marker& label : rangesOf({*selected}).markers) overlay.markers.push_back(label);
        const auto ghost = m_tool->ghost();
        const ShapePtr shape = ghost ? m_workspace.library->find(m_workspace.document.file(), ghost->model()) : nullptr;
        setActors(ghost && shape ? std::vector<Actor>{{1, shape, ghost->transform(), Pose::rest(shape->model()), false}}
                                 : std::vector<Actor>());
    }
    m_tool->draw(overlay);
    setOutlined(outlined, ink::selected);
    setOverlay(SelectionLayer, overlay);
}

void SceneView::frame() {
    catchUp();
    Box bounds;
    for (const SceneIndex::Entry* entry :
         m_ready ? toolContext().selectedEntries() : std::vector<const SceneIndex::Entry*>()) {
        bounds.add(Box{entry->object->position - QVector3D(1.5F, 0, 1.5F),
                       entry->object->position + QVector3D(1.5F, 1, 1.5F)});
        bounds.add(entry->bounds);
    }
    m_navigator.frame(bounds.empty() ? m_mirror.bounds() : bounds);
}

void SceneView::look(Navigator::View view) {
    catchUp();
    m_navigator.look(view, m_mirror.bounds().empty() ? Box{{-10, 0, -7}, {10, 3, 7}} : m_mirror.bounds());
}

void SceneView::paintEvent(QPaintEvent* event) {
    Viewport::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (const auto band = m_input.drag() ? m_input.drag()->band() : std::nullopt) {
        painter.setPen(ink::selected);
        painter.setBrush(withAlpha(ink::selected, 50));
        painter.drawRect(*band);
    }
    const Scene* scene = m_workspace.document.scene();
    const QString advice = loading() ? Tr::tr("Loading models…")
                           : !scene  ? Tr::tr("Begin with “Add map” or “Add studio”, on the left.")
                           : !scene->objects.isEmpty() || !m_tool->selects() ? QString()
                           : !scene->isMap() ? Tr::tr("Choose Room in the toolbar, then drag a rectangle here.")
                                             : Tr::tr("Choose Ground in the toolbar, or import a map of your own.");
    if (advice.isEmpty()) return;
    const QRect plate = painter
                            .boundingRect(rect().adjusted(40, 40, -40, -40),
                                          Qt::AlignHCenter | Qt::AlignBottom | Qt::TextWordWrap, advice)
                            .adjusted(-18, -10, 18, 10);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(24, 30, 42, 215));
    painter.drawRoundedRect(plate, 12, 12);
    painter.setPen(Qt::white);
    painter.drawText(plate, Qt::AlignCenter | Qt::TextWordWrap, advice);
}

} // namespace quad

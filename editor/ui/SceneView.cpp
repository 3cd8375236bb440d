#include "editor/ui/SceneView.h"

#include "editor/tools/SelectTool.h"
#include "editor/ui/Dialogs.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>

namespace quad {

SceneView::SceneView(Workspace& workspace)
    : m_workspace(workspace), m_tool(std::make_unique<SelectTool>(toolContext())) {
    setObjectName("sceneView");
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(480, 360);
    Document* document = &workspace.document;
    connect(document, &Document::interrupting, this, &SceneView::cancelDrag);
    connect(document, &Document::changed, this, &SceneView::mirror);
    connect(document, &Document::selectionChanged, this, [this](const Selection& before) {
        if (before.scene != m_workspace.document.selection().scene) mirror();
        drawMarks();
        emit hintChanged();
    });
    QTimer::singleShot(0, this, &SceneView::mirror);
}

SceneView::~SceneView() {
    m_workspace.document.disconnect(this);
}

ToolContext SceneView::toolContext() {
    return {m_workspace.document, *m_workspace.library, [this](QVector3D p) { return project(p); },
            [this](QVector3D p) { return camera().metresPerPixel(p, size()); }};
}

QString SceneView::hint() const {
    return m_tool->hint();
}

void SceneView::setTool(std::unique_ptr<Tool> tool) {
    cancelDrag();
    const bool selecting = !tool;
    m_tool = selecting ? std::make_unique<SelectTool>(toolContext()) : std::move(tool);
    setCursor(selecting ? Qt::ArrowCursor : Qt::CrossCursor);
    drawMarks();
    if (selecting) emit backToSelecting();
    emit hintChanged();
}

void SceneView::cancelDrag() {
    if (std::exchange(m_drag, nullptr)) m_pressed.reset();
}

void SceneView::mirror() {
    const ProjectFile& file = m_workspace.document.file();
    const Scene scene = m_workspace.document.scene() ? *m_workspace.document.scene() : Scene();
    m_ready = m_workspace.library->isLoaded(file, scene);
    if (!m_ready) {
        if (loading()) return;
        m_loading.start([file, scene, library = m_workspace.library](
                            Progress& progress) { return library->preload(file, scene, progress); },
                        [this](const QList<Error>& errors) {
                            QStringList news;
                            for (const Error& error : errors)
                                if (!m_reported.contains(error.message())) news << *m_reported.insert(error.message());
                            if (!news.isEmpty())
                                showMessage(this, Tr::tr("Some models cannot be shown"), news.join('\n'));
                            mirror();
                        });
        return update();
    }
    m_mirror.show(file, scene, SceneMirror::Mode::Editing);
    const bool otherScene = scene.id != m_shownScene,
               firstModel = std::exchange(m_wasEmpty, m_mirror.bounds().empty()) && !m_wasEmpty;
    if (otherScene) {
        m_cameras[std::exchange(m_shownScene, scene.id)] = camera();
        setCamera(m_cameras.contains(scene.id) ? m_cameras[scene.id]
                                               : Camera{{}, 25, 42, scene.kind == SceneKind::Map ? 150.0F : 22.0F});
    }
    if ((otherScene && !m_cameras.contains(scene.id)) || (!otherScene && firstModel)) {
        Camera framed = camera();
        framed.frame(m_mirror.bounds(), size());
        framed.distance *= scene.environment.sea ? 0.62F : 1;
        setCamera(framed);
    }
    drawGrid();
    drawMarks();
}

void SceneView::drawGrid() {
    Overlay grid;
    const Scene* scene = m_workspace.document.scene();
    const float step = scene && scene->kind == SceneKind::Map ? 10 : 1, reach = 10 * step;
    // Only until there is a floor: it would show through one at height 0.
    for (int i = -10; scene && m_mirror.bounds().empty() && i <= 10; ++i) {
        const QColor colour(60, 80, 100, i == 0 ? 150 : 60);
        grid.lines.push_back({{step * float(i), 0, -reach}, {step * float(i), 0, reach}, colour, 1});
        grid.lines.push_back({{-reach, 0, step * float(i)}, {reach, 0, step * float(i)}, colour, 1});
    }
    setOverlay(GridLayer, grid);
}

void SceneView::drawMarks() {
    if (!m_ready) return;
    Overlay overlay;
    drawGizmos(toolContext(), m_tool->aboutNavigationOnly(), overlay);
    m_tool->draw(overlay);
    setOverlay(GizmoLayer, overlay);
}

void SceneView::moveCamera(const Camera& camera) {
    setCamera(camera);
    if (m_workspace.document.selected()) drawMarks();
}

void SceneView::frame() {
    const Document& document = m_workspace.document;
    Box bounds = m_mirror.bounds();
    if (const Object* selected = m_ready ? document.selected() : nullptr) {
        bounds = {selected->position - QVector3D(1.5F, 0, 1.5F), selected->position + QVector3D(1.5F, 1, 1.5F)};
        for (const SceneModel& shown : modelsOf(document.project(), *document.scene()))
            if (const ShapePtr shape =
                    shown.object == selected->id ? m_workspace.library->find(document.file(), shown.model) : nullptr)
                bounds.add(shape->bounds().mapped(shown.transform));
    }
    Camera framed = camera();
    framed.frame(bounds, size());
    moveCamera(framed);
}

void SceneView::lookFromAbove() {
    Camera above{camera().target, 0, 89, camera().distance};
    above.frame(m_mirror.bounds(), size());
    moveCamera(above);
}

void SceneView::paintEvent(QPaintEvent* event) {
    Viewport::paintEvent(event);
    const Scene* scene = m_workspace.document.scene();
    const QString advice =
        loading()                   ? Tr::tr("Loading models…")
        : !scene                    ? Tr::tr("Begin with “Add map” or “Add studio”, on the left.")
        : !scene->objects.isEmpty() ? QString()
        : scene->walkable()
            ? Tr::tr("Pick a room under Models, or import your own, then click here to place it.")
            : Tr::tr("Pick the island under Models, or import your own map, then click here to place it.");
    if (advice.isEmpty()) return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QRect plate =
        painter
            .boundingRect(rect().adjusted(40, 40, -40, 0), Qt::AlignHCenter | Qt::AlignTop | Qt::TextWordWrap, advice)
            .adjusted(-18, -10, 18, 10);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(24, 30, 42, 215));
    painter.drawRoundedRect(plate, 12, 12);
    painter.setPen(Qt::white);
    painter.drawText(plate, Qt::AlignCenter | Qt::TextWordWrap, advice);
}

ToolInput SceneView::inputOf(const QMouseEvent& event) const {
    return {rayAt(event.position()), event.position(), event.modifiers().testFlag(Qt::ShiftModifier),
            event.modifiers().testFlag(Qt::ControlModifier)};
}

void SceneView::afterToolInput() {
    if (m_tool->spent()) setTool(nullptr);
    emit hintChanged();
}

void SceneView::mousePressEvent(QMouseEvent* event) {
    if (m_drag) return cancelDrag();
    m_pressed = event->position();
    m_moved = false;
    if (event->button() == Qt::LeftButton && m_ready) m_drag = m_tool->press(inputOf(*event));
}

void SceneView::mouseMoveEvent(QMouseEvent* event) {
    if (!m_pressed) {
        if (!m_ready || cursor().shape() == Qt::ArrowCursor) return;
        m_tool->hover(inputOf(*event));
        return drawMarks();
    }
    m_moved = m_moved || (event->position() - *m_pressed).manhattanLength() >= 5;
    if (!m_moved) return;
    if (m_drag) return m_drag->move(inputOf(*event));
    const QPointF travel = event->position() - *std::exchange(m_pressed, event->position());
    Camera moved = camera();
    if (event->buttons() == Qt::LeftButton && !event->modifiers().testFlag(Qt::ShiftModifier))
        moved.orbit(travel);
    else
        moved.target += (moved.upward() * float(travel.y()) - moved.right() * float(travel.x())) *
                        moved.metresPerPixel(moved.target, size());
    moveCamera(moved);
}

void SceneView::mouseReleaseEvent(QMouseEvent* event) {
    if (!std::exchange(m_pressed, {})) return;
    if (const auto drag = std::exchange(m_drag, nullptr)) {
        if (m_moved) drag->finish();
    } else if (!m_moved && event->button() == Qt::LeftButton && m_ready) {
        m_tool->click(inputOf(*event));
    }
    afterToolInput();
}

void SceneView::wheelEvent(QWheelEvent* event) {
    Camera zoomed = camera();
    const float factor =
        std::clamp(zoomed.distance * std::pow(0.9988F, float(event->angleDelta().y())), 0.2F, 20000.0F) /
        zoomed.distance;
    const Ray ray = rayAt(event->position());
    const auto hit = m_ready ? toolContext().raycast(ray) : std::nullopt;
    zoomed.target = lerp(ray.at(hit ? hit->distance : zoomed.distance), zoomed.target, factor);
    zoomed.distance *= factor;
    moveCamera(zoomed);
}

void SceneView::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Escape) return Viewport::keyPressEvent(event);
    if (m_drag)
        cancelDrag();
    else if (cursor().shape() != Qt::ArrowCursor)
        setTool(nullptr);
    else
        m_workspace.document.select(ObjectId());
}

void SceneView::focusOutEvent(QFocusEvent*) {
    cancelDrag();
}

} // namespace quad

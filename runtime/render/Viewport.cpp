#include "runtime/render/Viewport.h"

#include "runtime/render/ActorMeshes.h"
#include "runtime/render/AutoQuality.h"
#include "runtime/render/Effects.h"
#include "runtime/render/Engine.h"
#include "runtime/render/Graphics.h"
#include "runtime/render/Markers.h"
#include "runtime/render/OverlayMeshes.h"
#include "runtime/render/StaticBatches.h"

namespace quad {

namespace {
/// Qt3D compiles a new material over its first frames.
constexpr int framesForNewMaterial = 3;
constexpr int contactShadowLayer = -1;

void addContactShadow(Overlay& overlay, const Actor& actor) {
    const Box bounds = actor.shape->bounds().mapped(actor.transform);
    const QVector3D centre(bounds.centre().x(), bounds.low.y() + 0.01F, bounds.centre().z());
    const float radius =
        std::min(0.85F * std::max(bounds.size().x(), bounds.size().z()), 0.3F * bounds.size().length());
    const QColor dark(30, 28, 50, 120), clear(30, 28, 50, 0);
    for (int i = 0; i < 12; ++i)
        overlay.triangles.insert(overlay.triangles.end(), {{centre, dark},
                                                           {centre + facing(30 * float(i)) * radius, clear},
                                                           {centre + facing(30 * float(i + 1)) * radius, clear}});
}
} // namespace

struct Viewport::Content {
    Engine engine;
    Surfaces surfaces{engine.root()};
    StaticBatches statics{engine.root(), surfaces};
    OverlayMeshes overlays{engine.root()};
    OceanMesh ocean{engine.root()};
    FenceMesh fence{engine.root()};
    std::map<quint64, std::unique_ptr<ActorMeshes>> actors;
    std::vector<Actor> people;
    AutoQuality autoQuality{graphicsAreSoftware()};
    QMatrix4x4 shadowProjection;
    float shadowTexel = 0;
};

Viewport::Viewport(QWidget* parent)
    : QWidget(parent), m_content(graphicsRenderer() ? std::make_unique<Content>() : nullptr) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    m_tick.setTimerType(Qt::PreciseTimer);
    m_tick.setSingleShot(true);
    connect(&m_tick, &QTimer::timeout, this, &Viewport::tick);
    m_rest.setSingleShot(true);
    m_rest.setInterval(250);
    connect(&m_rest, &QTimer::timeout, this, [this] {
        changed(framesForNewMaterial);
        m_resting = true;
    });
    changed(framesForNewMaterial);
}

Viewport::~Viewport() = default;

void Viewport::changed(int frames) {
    m_wanted = std::max(m_wanted, m_drawn + quint64(frames));
    m_resting = false;
    m_rest.stop();
    if (m_content && m_shown && !m_tick.isActive()) m_tick.start(0);
}

void Viewport::setCamera(const Camera& camera) {
    if (std::exchange(m_camera, camera) != camera) changed();
}

void Viewport::setEnvironment(const Environment& environment) {
    if (m_content) m_content->ocean.setShown(environment.sea);
    if (std::exchange(m_environment, environment) != environment) changed(framesForNewMaterial);
}

void Viewport::setSeabed(const Seabed& seabed) {
    if (m_content) m_content->ocean.setSeabed(seabed);
    changed(framesForNewMaterial);
}

void Viewport::setPeephole(const Peephole& peephole) {
    if (std::exchange(m_peephole, peephole) != peephole) changed();
}

void Viewport::setFence(const std::optional<Fence>& fence) {
    if (m_content && m_content->fence.set(fence)) changed(framesForNewMaterial);
}

void Viewport::setOutlined(std::vector<Placement> placements, const QColor& colour) {
    if (m_silhouette.set(std::move(placements), colour)) update();
}

void Viewport::setQuality(Quality quality) {
    m_quality = quality;
    changed(framesForNewMaterial);
}

void Viewport::setAnimating(bool animating) {
    if (std::exchange(m_animating, animating) == animating) return;
    m_clock.start();
    changed();
}

void Viewport::setPlacements(const std::vector<Placement>& placements, bool batch) {
    if (!m_content || !m_content->statics.set(placements, batch)) return;
    m_content->autoQuality.forget();
    m_shadowFrames = framesForNewMaterial;
    changed(framesForNewMaterial);
}

void Viewport::setActors(const std::vector<Actor>& actors) {
    if (!m_content || (actors.empty() && m_content->actors.empty())) return;
    std::map<quint64, std::unique_ptr<ActorMeshes>> kept;
    Overlay shadows;
    m_content->people.clear();
    for (const Actor& actor : actors) {
        auto& meshes = kept[actor.key] = std::move(m_content->actors[actor.key]);
        if (!meshes || !meshes->shows(actor)) {
            meshes = std::make_unique<ActorMeshes>(m_content->engine.root(), m_content->surfaces, actor);
            changed(framesForNewMaterial);
        }
        meshes->pose(actor);
        if (!actor.contactShadow) continue;
        addContactShadow(shadows, actor);
        m_content->people.push_back(actor);
    }
    m_content->actors = std::move(kept);
    m_content->overlays.set(contactShadowLayer, shadows);
    changed();
}

void Viewport::setOverlay(int layer, const Overlay& overlay) {
    if (!m_content) return;
    m_markers[layer] = overlay.markers;
    m_content->overlays.set(layer, overlay);
    changed(framesForNewMaterial);
}

Camera Viewport::shownCamera() const {
    return m_content && m_content->engine.latest().number ? m_content->engine.latest().camera : m_camera;
}

float Viewport::renderScale() const {
    return m_content ? float(m_content->engine.latest().image.width() / (width() * devicePixelRatioF())) : 0;
}

/// The map covers all casters, or in a large scene the part near the camera, in steps so that it is seldom redrawn.
void Viewport::fitShadows() {
    const Box casters = m_content->statics.shadowCasters();
    Box region = casters.empty() ? Box{{}, {1, 1, 1}} : casters;
    const float reach = std::exp2(std::ceil(std::log2(std::max(24.0F, m_camera.distance * 2.5F))));
    for (int axis = 0; axis < 3; ++axis) {
        if (region.size()[axis] <= 2 * reach) continue;
        const float centre = std::clamp(std::round(m_camera.target[axis] * 2 / reach) * reach / 2,
                                        region.low[axis] + reach, region.high[axis] - reach);
        region.low[axis] = centre - reach;
        region.high[axis] = centre + reach;
    }
    QMatrix4x4 view;
    view.lookAt({}, -towardsSun(m_environment), up);
    const Box seen = region.mapped(view);
    const float half = 0.54F * std::max({seen.size().x(), seen.size().y(), 1e-3F}), depth = seen.size().z() + 2 * half;
    QMatrix4x4 projection;
    projection.ortho(seen.centre().x() - half, seen.centre().x() + half, seen.centre().y() - half,
                     seen.centre().y() + half, -seen.centre().z() - depth, -seen.centre().z() + depth);
    if (std::exchange(m_content->shadowProjection, projection * view) != projection * view)
        m_shadowFrames = std::max(m_shadowFrames, 1);
    m_content->shadowTexel = 2 * half / shadowMapSize;
}

void Viewport::drawFrame() {
    if (!m_content) return;
    Content& content = *m_content;
    fitShadows();
    const bool shadows = m_shadowFrames > 0, governed = m_quality == Quality::Auto && !m_resting;
    m_shadowFrames -= shadows;
    m_batchesDrawn = content.statics.cull(m_camera.viewProjection(size()), m_camera.eye(),
                                          shadows ? std::optional(content.shadowProjection) : std::nullopt);
    content.overlays.stack(m_camera);
    QElapsedTimer timer;
    timer.start();
    m_drawn = content.engine.draw({m_camera, m_environment, size(), devicePixelRatioF(),
                                   m_effort.value_or(governed ? content.autoQuality.effort() : effortFor(m_quality)),
                                   content.shadowProjection, content.shadowTexel, shadows, m_time, m_peephole});
    if (governed && !shadows) content.autoQuality.frameTook(float(timer.nsecsElapsed()) / 1e6F);
    update();
    emit frameShown();
}

void Viewport::tick() {
    constexpr int frameMs = 16;
    QElapsedTimer timer;
    timer.start();
    if (m_animating) {
        const float seconds = std::min(0.25F, float(m_clock.restart()) / 1000);
        // Beyond 20,000, a float makes the waves judder.
        if (!m_still) m_time = std::fmod(m_time + seconds, 20000.0F);
        emit advancing(seconds);
    }
    drawFrame();
    if (m_shown && (m_animating || m_content->engine.latest().number < m_wanted))
        m_tick.start(int(std::max<qint64>(1, frameMs - timer.elapsed())));
    else if (m_quality == Quality::Auto && !m_resting && m_content->autoQuality.effort() != effortFor(Quality::High))
        m_rest.start();
}

QImage Viewport::renderNow() {
    if (!m_content) return {};
    // New Qt3D nodes join the scene through the event loop.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
    changed();
    for (int frames = 0; frames < 20 && m_content->engine.latest().number < m_wanted; ++frames) drawFrame();
    return m_content->engine.latest().image;
}

void Viewport::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (!m_content) {
        painter.fillRect(rect(), QColor(0x23, 0x2A, 0x36));
        painter.setPen(Qt::white);
        painter.drawText(rect().adjusted(48, 0, -48, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         graphicsRenderer().error().message());
        return;
    }
    const QImage& image = m_content->engine.latest().image;
    if (image.isNull()) return painter.fillRect(rect(), m_environment.horizon);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, image.size() != size() * devicePixelRatioF());
    painter.drawImage(
        rect(), QImage(image.constBits(), image.width(), image.height(), image.bytesPerLine(), QImage::Format_RGB32));
    m_silhouette.paint(painter, shownCamera(), size(), m_content->people);
    std::vector<const Overlay::Marker*> markers;
    for (auto layer = m_markers.rbegin(); layer != m_markers.rend(); ++layer)
        for (const Overlay::Marker& marker : layer->second) markers.push_back(&marker);
    paintMarkers(painter, markers, shownCamera(), size());
}

void Viewport::resizeEvent(QResizeEvent*) {
    if (m_content) m_content->autoQuality.forget();
    changed();
}

void Viewport::showEvent(QShowEvent*) {
    m_shown = true;
    m_clock.start();
    changed();
}

void Viewport::hideEvent(QHideEvent*) {
    m_shown = false;
    m_tick.stop();
    m_rest.stop();
}

} // namespace quad

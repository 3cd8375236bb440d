#include "runtime/render/Engine.h"

#include "runtime/render/Meshes.h"
#include "runtime/render/Surfaces.h"

#include <QOffscreenSurface>
#include <Qt3DCore/QAspectEngine>
#include <Qt3DCore/QCoreAspect>
#include <Qt3DRender/QBlitFramebuffer>
#include <Qt3DRender/QCamera>
#include <Qt3DRender/QCameraSelector>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QNoDraw>
#include <Qt3DRender/QRenderAspect>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderPassFilter>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QSortPolicy>
#include <Qt3DRender/QTechniqueFilter>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QViewport>
#include <Qt3DRender/qsubtreeenabler.h>

namespace quad {

using Texture = gl3d::QAbstractTexture;

struct Canvas {
    gl3d::QRenderTarget* target = nullptr;
    std::vector<Texture*> textures;

    template <class Kind>
    Kind* attach(gl3d::QRenderTargetOutput::AttachmentPoint point, Texture::TextureFormat format,
                 core3d::QNode* owner) {
        if (!target) target = new gl3d::QRenderTarget(owner);
        auto* texture = new Kind(target);
        texture->setFormat(format);
        texture->setMinificationFilter(Texture::Linear);
        texture->setMagnificationFilter(Texture::Linear);
        auto* output = new gl3d::QRenderTargetOutput(target);
        output->setAttachmentPoint(point);
        output->setTexture(texture);
        target->addOutput(output);
        textures.push_back(texture);
        return texture;
    }

    void resize(QSize size) const {
        for (Texture* texture : textures) texture->setSize(size.width(), size.height());
    }
};

namespace {
/// The uniform block in shaders/common.glsl.
struct FrameBlock {
    std::array<std::array<float, 16>, 3> matrices;
    QVector4D eye, sun, sky, horizon, screen, sea, seaColour, peephole;
};

gl3d::QRenderPassFilter* only(Pass pass, gl3d::QFrameGraphNode* parent) {
    auto* filter = new gl3d::QRenderPassFilter(parent);
    filter->addMatch(filterKey(pass));
    return filter;
}

gl3d::QRenderTargetSelector* into(const Canvas& target, gl3d::QFrameGraphNode* parent) {
    auto* selector = new gl3d::QRenderTargetSelector(parent);
    selector->setTarget(target.target);
    return selector;
}

gl3d::QClearBuffers* clearDepth(gl3d::QFrameGraphNode* parent) {
    auto* clear = new gl3d::QClearBuffers(parent);
    clear->setBuffers(gl3d::QClearBuffers::DepthBuffer);
    return clear;
}

void sorted(gl3d::QSortPolicy::SortType order, gl3d::QFrameGraphNode* parent) {
    (new gl3d::QSortPolicy(parent))->setSortTypes(QList{order});
}
} // namespace

struct Engine::Graph {
    QOffscreenSurface surface;
    core3d::QAspectEngine aspects;
    core3d::QEntity* root = new core3d::QEntity;
    core3d::QBuffer* frameBlock = new core3d::QBuffer(root);
    gl3d::QCamera* sortingCamera = new gl3d::QCamera(root);
    gl3d::QRenderSurfaceSelector* selector = new gl3d::QRenderSurfaceSelector;
    Canvas shadow, plain, multisampled, smoothed;
    gl3d::QSubtreeEnabler *shadowStage = nullptr, *resolveStage = nullptr, *smoothStage = nullptr;
    gl3d::QRenderTargetSelector *sceneTarget = nullptr, *captureTarget = nullptr;
    gl3d::QBlitFramebuffer* resolve = nullptr;
    gl3d::QRenderCapture* capture = nullptr;

    void makeTargets() {
        using Output = gl3d::QRenderTargetOutput;
        auto* depth = shadow.attach<gl3d::QTexture2D>(Output::Depth, Texture::D24, root);
        depth->setComparisonFunction(Texture::CompareLessEqual);
        depth->setComparisonMode(Texture::CompareRefToTexture);
        shadow.resize({shadowMapSize, shadowMapSize});
        plain.attach<gl3d::QTexture2D>(Output::Color0, Texture::RGBA8_UNorm, root);
        plain.attach<gl3d::QTexture2D>(Output::Depth, Texture::D24, root);
        multisampled.attach<gl3d::QTexture2DMultisample>(Output::Color0, Texture::RGBA8_UNorm, root)->setSamples(4);
        multisampled.attach<gl3d::QTexture2DMultisample>(Output::Depth, Texture::D24, root)->setSamples(4);
        smoothed.attach<gl3d::QTexture2D>(Output::Color0, Texture::RGBA8_UNorm, root);
    }

    void makeStages() {
        // Parameters go on a technique filter: those of a pass filter are lost under a nested one.
        auto* shared = new gl3d::QTechniqueFilter(new gl3d::QViewport(selector));
        shared->addParameter(new gl3d::QParameter("Frame", QVariant::fromValue(frameBlock)));
        shared->addParameter(new gl3d::QParameter("shadowMap", shadow.textures[0]));
        shared->addParameter(new gl3d::QParameter("picture", plain.textures[0]));
        auto* camera = new gl3d::QCameraSelector(shared);
        camera->setCamera(sortingCamera);

        shadowStage = new gl3d::QSubtreeEnabler(camera);
        only(Pass::Shadow, clearDepth(into(shadow, shadowStage)));
        sceneTarget = into(plain, camera);
        sorted(gl3d::QSortPolicy::FrontToBack, only(Pass::Opaque, clearDepth(sceneTarget)));
        only(Pass::Sea, sceneTarget);
        only(Pass::Sky, sceneTarget);
        sorted(gl3d::QSortPolicy::BackToFront, only(Pass::Blended, sceneTarget));
        sorted(gl3d::QSortPolicy::BackToFront, only(Pass::Fill, sceneTarget));
        sorted(gl3d::QSortPolicy::BackToFront, only(Pass::Lines, sceneTarget));

        resolveStage = new gl3d::QSubtreeEnabler(camera);
        resolve = new gl3d::QBlitFramebuffer(resolveStage);
        resolve->setSource(multisampled.target);
        resolve->setDestination(plain.target);
        // The interpolation is left alone: Qt 6.4 sends "Nearest" as GL_LINEAR, and the blit then fails.
        new gl3d::QNoDraw(resolve);
        smoothStage = new gl3d::QSubtreeEnabler(camera);
        only(Pass::Smooth, into(smoothed, smoothStage));
        captureTarget = into(plain, camera);
        capture = new gl3d::QRenderCapture(new gl3d::QNoDraw(captureTarget));
    }

    void configure(QSize pixels, Smoothing smoothing) const {
        const bool many = smoothing == Smoothing::Multisample, blur = smoothing == Smoothing::Blur;
        selector->setExternalRenderTargetSize(pixels);
        plain.resize(pixels);
        multisampled.resize(many ? pixels : QSize(1, 1));
        smoothed.resize(blur ? pixels : QSize(1, 1));
        sceneTarget->setTarget((many ? multisampled : plain).target);
        captureTarget->setTarget((blur ? smoothed : plain).target);
        resolve->setSourceRect({{}, pixels});
        resolve->setDestinationRect({{}, pixels});
        resolveStage->setEnabled(many);
        smoothStage->setEnabled(blur);
    }
};

Engine::Engine() : m_graph(std::make_unique<Graph>()) {
    Graph& g = *m_graph;
    g.surface.create();
    g.selector->setSurface(&g.surface);
    g.aspects.setRunMode(core3d::QAspectEngine::Manual);
    g.aspects.registerAspect(new core3d::QCoreAspect);
    g.aspects.registerAspect(new gl3d::QRenderAspect);
    g.frameBlock->setUsage(core3d::QBuffer::DynamicDraw);
    g.makeTargets();
    g.makeStages();
    auto* settings = new gl3d::QRenderSettings;
    settings->setRenderPolicy(gl3d::QRenderSettings::Always);
    settings->setActiveFrameGraph(g.selector);
    g.root->addComponent(settings);

    const std::vector<QVector3D> screen{{-1, -1, 0}, {3, -1, 0}, {-1, 3, 0}};
    auto* mesh = new MeshEntity(g.root, screenMaterial(g.root));
    mesh->addAttributes(makeBuffer(screen, mesh), {{"vertexPosition", 3}}, 3);
    mesh->finish(3, {});
    g.aspects.setRootEntity(core3d::QEntityPtr(g.root));
}

Engine::~Engine() {
    m_graph->aspects.setRootEntity({});
}

core3d::QEntity* Engine::root() const {
    return m_graph->root;
}

quint64 Engine::draw(const FrameRequest& request) {
    Graph& g = *m_graph;
    const Camera& camera = request.camera;
    const qreal density = request.pixelRatio * request.effort.scale;
    const QSize pixels = (request.size * density).expandedTo({1, 1}).boundedTo({8192, 8192});
    g.configure(pixels, request.effort.smoothing);
    g.shadowStage->setEnabled(request.drawShadows);
    g.sortingCamera->setPosition(camera.eye());
    g.sortingCamera->setViewCenter(camera.target);
    g.sortingCamera->setUpVector(camera.upward());

    const Environment& environment = request.environment;
    const auto colour = [](const QColor& c) { return QVector4D(c.redF(), c.greenF(), c.blueF(), 1); };
    FrameBlock block{{},
                     // A narrow view is taken from far away, which should not make it hazier.
                     {camera.eye(), environment.hazeDistance * std::max(1.0F, 30 / camera.fieldOfView)},
                     {towardsSun(environment), request.shadowTexel},
                     colour(environment.sky),
                     colour(environment.horizon),
                     {float(pixels.width()), float(pixels.height()), float(density), float(request.effort.softShadows)},
                     {environment.seaLevel, environment.waveHeight, environment.waveSpeed, request.time},
                     {colour(environment.seaColour).toVector3D(), environment.fillLight},
                     {request.peephole.centre, request.peephole.radius}};
    const float tall = std::tan(radians(camera.fieldOfView) / 2);
    QMatrix4x4 sightLines;
    sightLines.setColumn(0, QVector4D(camera.right() * tall * float(pixels.width()) / float(pixels.height()), 0));
    sightLines.setColumn(1, QVector4D(camera.upward() * tall, 0));
    sightLines.setColumn(2, QVector4D(-camera.backward(), 0));
    const std::array matrices{camera.viewProjection(request.size), sightLines, request.shadowProjection};
    for (size_t i = 0; i < matrices.size(); ++i) std::copy_n(matrices[i].constData(), 16, block.matrices[i].begin());
    g.frameBlock->setData({reinterpret_cast<const char*>(&block), sizeof block});

    gl3d::QRenderCaptureReply* reply = g.capture->requestCapture();
    QObject::connect(reply, &gl3d::QRenderCaptureReply::completed, reply, [this, reply, camera, number = ++m_drawn] {
        m_latest = {reply->image(), camera, number};
    });
    const auto finished = g.capture->findChildren<gl3d::QRenderCaptureReply*>();
    for (gl3d::QRenderCaptureReply* old : finished)
        if (old->isComplete()) delete old;
    g.aspects.processFrame();
    return m_drawn;
}

} // namespace quad

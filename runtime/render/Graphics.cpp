#include "runtime/render/Graphics.h"

#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>

namespace quad {

void prepareGraphics() {
    // Qt3D's default renderer, "rhi", silently draws nothing for GLSL 330.
    qputenv("QT3D_RENDERER", "opengl");
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    QSurfaceFormat::setDefaultFormat(format);
}

const Result<QString>& graphicsRenderer() {
    static const Result<QString> renderer = []() -> Result<QString> {
        QOpenGLContext context;
        QOffscreenSurface surface;
        // Without a display, Qt's "offscreen" platform crashes on creating a context.
        const bool windowless =
            QGuiApplication::platformName() == "minimal" ||
            (QGuiApplication::platformName() == "offscreen" && qEnvironmentVariableIsEmpty("DISPLAY"));
        if (!windowless && context.create() && context.format().version() >= qMakePair(3, 3) && !context.isOpenGLES()) {
            surface.create();
            if (context.makeCurrent(&surface))
                return QString(reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER)));
        }
        return Error{{},
                     Tr::tr("The 3D view needs OpenGL 3.3, which this computer's graphics driver does not offer. "
                            "Update the driver; on Linux, installing Mesa (libgl1-mesa-dri) is enough.")};
    }();
    return renderer;
}

bool graphicsAreSoftware() {
    const auto& renderer = graphicsRenderer();
    return renderer &&
           std::ranges::any_of(std::array{"llvmpipe", "softpipe", "SwiftShader", "Software", "Basic Render"},
                               [&](const char* name) { return renderer->contains(name); });
}

} // namespace quad

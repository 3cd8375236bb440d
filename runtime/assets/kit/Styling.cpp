#include "runtime/assets/Textures.h"
#include "runtime/assets/kit/Builder.h"
#include "runtime/assets/kit/Kit.h"

#include <QGuiApplication>
#include <QPainter>

namespace quad {

namespace {

void letter(QPainter& painter, const QRect& place, const QString& text, const QColor& paper) {
    constexpr int flags = int(Qt::AlignCenter) | Qt::TextWordWrap;
    QFont font = QGuiApplication::font();
    font.setWeight(QFont::DemiBold);
    for (int size = std::min(place.height() * 3 / 4, place.width() / 5); size >= 8; size = size * 9 / 10) {
        font.setPixelSize(size);
        painter.setFont(font);
        if (place.contains(painter.boundingRect(place, flags, text))) break;
    }
    painter.setPen(QColor(qGray(paper.rgb()) > 140 ? palette::ink : palette::white));
    painter.drawText(place, flags, text);
}

} // namespace

QImage faceImage(const KitFace& face, const QColor& paper, const QString& text, const QImage& picture) {
    QImage image(QSizeF(face.width, face.height).scaled(640, 640, Qt::KeepAspectRatio).toSize(), QImage::Format_RGB32);
    image.fill(paper);
    QPainter painter(&image);
    QRect words = image.rect();
    if (!picture.isNull()) {
        QRect frame = image.rect();
        if (!text.isEmpty() && face.width > 2 * face.height) {
            frame.setWidth(frame.height());
            words.setLeft(frame.right());
        } else if (!text.isEmpty()) {
            frame.setHeight(frame.height() * 3 / 4);
            words.setTop(frame.bottom());
        }
        const QImage fitted = picture.scaled(frame.size(), Qt::KeepAspectRatio, Qt::SmoothTransformation);
        painter.drawImage(frame.center() - fitted.rect().center(), fitted);
    }
    if (!text.isEmpty() && qobject_cast<QGuiApplication*>(QCoreApplication::instance()))
        letter(painter, words.adjusted(20, 8, -20, -8), text.left(1000), paper);
    return image;
}

void addPictureFace(Model& model, Primitive panel, const QImage& image) {
    panel.uv[0] = {{0, 1}, {1, 1}, {1, 0}, {0, 0}};
    panel.material = int(model.materials.size());
    Material& material = model.materials.emplace_back(Material{.name = "face", .unlit = true});
    material.textures[BaseColourMap] = {.image = int(model.images.size()), .wrapU = Wrap::Clamp, .wrapV = Wrap::Clamp};
    model.images.push_back({"face", encodePng(image)});
    model.meshes[0].primitives.push_back(std::move(panel));
}

bool KitPiece::takes(std::string_view key) const {
    return key == "storeys"  ? withStoreys != nullptr
           : key == "colour" ? colour != 0
           : key == "trim"   ? trim != 0
                             : face.width > 0;
}

Model styledPiece(const KitPiece& piece, const Style& style, const QImage& picture) {
    Model model = piece.withStoreys && style.storeys > 0 ? piece.withStoreys(style.storeys) : piece.make();
    const auto linear = [](QRgb colour) { return QVector4D(linearColour(colour), 1); };
    const QVector4D colour = linear(piece.colour), trim = linear(piece.trim);
    for (Primitive& primitive : model.meshes[0].primitives)
        for (QVector4D& painted : primitive.colours) {
            if (painted == colour && style.colour.isValid())
                painted = linear(style.colour.rgb());
            else if (painted == trim && style.trim.isValid())
                painted = linear(style.trim.rgb());
        }
    if (piece.face.width > 0 && (!style.text.isEmpty() || !picture.isNull())) {
        const QColor paper =
            piece.face.paper == piece.colour && style.colour.isValid() ? style.colour : QColor(piece.face.paper);
        Builder b;
        b.panel(piece.face.foot, piece.face.width, piece.face.height, 0xFFFFFF);
        addPictureFace(model, b.finish().meshes[0].primitives[0], faceImage(piece.face, paper, style.text, picture));
    }
    return model;
}

} // namespace quad

#include "runtime/player/screens/BookModels.h"

#include "runtime/assets/kit/Builder.h"
#include "runtime/assets/kit/Kit.h"
#include "runtime/base/Hash.h"

#include <QGuiApplication>
#include <QPainter>

namespace quad {

QImage generatedCover(const QString& title, bool video) {
    constexpr std::array<QRgb, 7> cloths{0x12776F, palette::navy,  0xB5523A, 0x2F6F50,
                                         0x6B4C8A, palette::slate, 0x9A5B1E};
    const quint64 seed = Hasher().list(title).value();
    const QColor cloth(cloths[seed % cloths.size()]), gold(palette::gold);
    QImage image(250, 350, QImage::Format_RGB32);
    image.fill(cloth);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (int i = 0; i < 7; ++i) {
        const auto corner = [&](int n) {
            return QPointF(125 + 150 * Builder::noise(int(seed >> 40) + n),
                           300 + 70 * Builder::noise(int(seed >> 44) + 7 * n));
        };
        painter.setBrush(i % 2 ? QColor(255, 255, 255, 26) : QColor(0, 0, 0, 34));
        painter.drawPolygon(QPolygonF({corner(i), corner(i + 1), corner(i + 2)}));
    }
    painter.fillRect(0, 0, 16, 350, cloth.darker(135));
    painter.fillRect(34, 24, 56, 5, gold);
    painter.setBrush(gold);
    painter.drawEllipse(QPointF(200, 300), 28, 28);
    painter.setBrush(cloth.darker(150));
    if (video) painter.drawPolygon(QPolygonF({{191, 285}, {216, 300}, {191, 315}}));
    for (int line = 0; line < 4 && !video; ++line) painter.drawRect(186, 285 + 8 * line, line == 3 ? 17 : 28, 4);

    const QRect words(32, 40, 204, 215);
    constexpr int wrap = int(Qt::AlignTop) | Qt::TextWordWrap;
    QFont font = QGuiApplication::font();
    font.setWeight(QFont::Bold);
    for (int size = 44; size >= 18; size -= 2) {
        font.setPixelSize(size);
        if (words.contains(QFontMetrics(font).boundingRect(words, wrap, title.left(200)))) break;
    }
    painter.setFont(font);
    painter.setPen(QColor(palette::white));
    painter.drawText(words, wrap, title.left(200));
    return image;
}

BookModel::BookModel(const QImage& picture) {
    const QRgb cloth = picture.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0) & 0xFFFFFF;
    Builder b;
    b.box({width / 2, 0, -thickness}, {width, height, 0.006F}, cloth);
    b.box({0, 0, -thickness / 2}, {0.006F, height, thickness}, cloth);
    b.glowing = true;
    b.box({width / 2 - 0.004F, 0.005F, -thickness / 2 - 0.004F}, {width - 0.008F, height - 0.01F, thickness - 0.008F},
          palette::cream);
    pages = std::make_shared<const Shape>(b.finish());

    Builder board, face;
    board.box({width / 2, 0, -0.004F}, {width, height, 0.005F}, cloth);
    face.panel({width / 2, 0, 0}, width, height, 0xFFFFFF);
    Model model = board.finish();
    addPictureFace(model, face.finish().meshes[0].primitives[0], picture);
    cover = std::make_shared<const Shape>(std::move(model));
}

} // namespace quad

#include "runtime/media/MediaControls.h"

#include <QPainter>

namespace quad {

namespace {
/// On a grid of 20 × 20.
void drawMediaIcon(QPainter& painter, MediaIcon icon) {
    const auto line = [&](std::initializer_list<QPointF> points) {
        painter.drawPolyline(points.begin(), int(points.size()));
    };
    const auto solid = [&](std::initializer_list<QPointF> points) {
        painter.setBrush(painter.pen().color());
        painter.drawPolygon(points.begin(), int(points.size()));
    };
    switch (icon) {
    case MediaIcon::Sidebar: painter.drawRoundedRect(QRectF(2, 3.5, 16, 13), 2, 2); return line({{8, 3.5}, {8, 16.5}});
    case MediaIcon::Up: return line({{5, 12.5}, {10, 7.5}, {15, 12.5}});
    case MediaIcon::Down: return line({{5, 7.5}, {10, 12.5}, {15, 7.5}});
    case MediaIcon::Plus: line({{10, 4.5}, {10, 15.5}}); [[fallthrough]];
    case MediaIcon::Minus: return line({{4.5, 10}, {15.5, 10}});
    case MediaIcon::FitWidth:
        for (const qreal side : {-1, 1}) {
            line({{10 + 8.5 * side, 4}, {10 + 8.5 * side, 16}});
            line({{10 + 3 * side, 7.5}, {10 + 5.5 * side, 10}, {10 + 3 * side, 12.5}});
        }
        return line({{5, 10}, {15, 10}});
    case MediaIcon::FitPage:
        painter.drawRoundedRect(QRectF(3.5, 2, 13, 16), 2, 2);
        line({{7.5, 8}, {10, 5.5}, {12.5, 8}});
        return line({{7.5, 12}, {10, 14.5}, {12.5, 12}});
    case MediaIcon::Search: painter.drawEllipse(QPointF(8.5, 8.5), 5.5, 5.5); return line({{12.7, 12.7}, {17, 17}});
    case MediaIcon::Play: return solid({{6, 4}, {16, 10}, {6, 16}});
    case MediaIcon::Pause:
        for (const qreal x : {5.5, 12.5}) solid({{x, 4.5}, {x + 2, 4.5}, {x + 2, 15.5}, {x, 15.5}});
        return;
    case MediaIcon::Sound:
        painter.drawArc(QRectF(8, 7, 6, 6), -50 * 16, 100 * 16);
        painter.drawArc(QRectF(4.5, 3.5, 13, 13), -50 * 16, 100 * 16);
        return solid({{2.5, 8}, {5, 8}, {9, 4.5}, {9, 15.5}, {5, 12}, {2.5, 12}});
    case MediaIcon::Muted:
        line({{13, 7.5}, {18, 12.5}});
        line({{18, 7.5}, {13, 12.5}});
        return solid({{2.5, 8}, {5, 8}, {9, 4.5}, {9, 15.5}, {5, 12}, {2.5, 12}});
    case MediaIcon::Captions:
        painter.drawRoundedRect(QRectF(1.5, 3.5, 17, 13), 2, 2);
        for (const qreal x : {4.8, 11.0}) painter.drawArc(QRectF(x, 7.5, 4.6, 5), 55 * 16, 250 * 16);
        return;
    case MediaIcon::Transcript:
        for (const qreal y : {5, 10, 15}) {
            painter.drawPoint(QPointF(3, y));
            line({{7, y}, {17, y}});
        }
        return;
    case MediaIcon::FullScreen:
        for (const qreal x : {-1, 1})
            for (const qreal y : {-1, 1})
                line({{10 + 7 * x, 10 + 3 * y}, {10 + 7 * x, 10 + 7 * y}, {10 + 3 * x, 10 + 7 * y}});
        return;
    }
}
} // namespace

QIcon mediaIcon(MediaIcon icon) {
    const bool onAccent = icon == MediaIcon::Play || icon == MediaIcon::Pause;
    QIcon result;
    for (const int scale : {1, 2, 3}) {
        QPixmap picture(20 * scale, 20 * scale);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(scale, scale);
        painter.setPen(QPen(QColor(onAccent ? 0xffffff : 0x1f2733), 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        drawMediaIcon(painter, icon);
        painter.end();
        result.addPixmap(picture);
    }
    return result;
}

QToolButton* mediaButton(MediaIcon icon, const QString& text) {
    auto* button = new QToolButton;
    button->setProperty("role", "media");
    button->setIcon(mediaIcon(icon));
    button->setIconSize({20, 20});
    button->setText(text);
    button->setToolTip(text);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QLabel* mediaLabel(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

QLineEdit* mediaField(const char* name, const QString& accessibleName) {
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setAccessibleName(accessibleName);
    field->setProperty("role", "media");
    return field;
}

void dressMediaList(QAbstractItemView* list, const char* name, const QString& accessibleName) {
    list->setObjectName(name);
    list->setAccessibleName(accessibleName);
    list->setProperty("role", "media");
    list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

} // namespace quad

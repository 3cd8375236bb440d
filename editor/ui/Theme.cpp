#include "editor/ui/Theme.h"

#include "runtime/player/Hud.h"

#include <QApplication>
#include <QFile>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace quad {

void applyEditorTheme() {
    QPalette palette(QColor(0x33, 0x3A, 0x47), QColor(0x24, 0x29, 0x33));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, QColor(0xE8, 0xEB, 0xF0));
        palette.setColor(QPalette::Disabled, role, QColor(0x76, 0x7F, 0x8E));
    }
    for (const auto role : {QPalette::Base, QPalette::AlternateBase, QPalette::ToolTipBase})
        palette.setColor(role, QColor(0x1A, 0x1E, 0x26));
    palette.setColor(QPalette::Highlight, QColor(0x17, 0x7E, 0x76));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::PlaceholderText, QColor(0x9A, 0xA3, 0xB2));
    QApplication::setPalette(palette);
    // Panels that are made anew leave pixmaps in this cache that are never used again.
    QPixmapCache::setCacheLimit(1024); // kilobytes
    QApplication::setWindowIcon(icon("quadrangle"));
    qApp->setStyleSheet(styleSheetNamed("editor"));
}

namespace {
/// Panels ask for the same icons again on every edit.
QHash<QString, QIcon>& madeIcons() {
    static QHash<QString, QIcon> icons;
    return icons;
}
} // namespace

QIcon icon(const QString& name) {
    if (madeIcons().contains(name)) return madeIcons()[name];
    QFile file(":/icons/" + name + ".svg");
    const QByteArray svg = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    QIcon result;
    for (const auto& [mode, group] :
         {std::pair(QIcon::Normal, QPalette::Active), std::pair(QIcon::Disabled, QPalette::Disabled)}) {
        QPixmap pixmap(72, 72);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        QSvgRenderer(QByteArray(svg).replace("currentColor",
                                             QApplication::palette().color(group, QPalette::Text).name().toLatin1()))
            .render(&painter);
        painter.end();
        result.addPixmap(pixmap, mode);
    }
    return madeIcons()[name] = result;
}

QIcon swatch(const QColor& colour) {
    if (madeIcons().contains(colour.name())) return madeIcons()[colour.name()];
    QPixmap pixmap(32, 32);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(colour.rgb()));
    painter.drawRoundedRect(3, 3, 26, 26, 7, 7);
    painter.end();
    return madeIcons()[colour.name()] = pixmap;
}

} // namespace quad

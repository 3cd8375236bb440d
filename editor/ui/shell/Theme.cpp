#include "editor/ui/shell/Theme.h"

#include "runtime/widgets/Hud.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QScreen>

namespace quad {

namespace {

struct Shade {
    const char* name;
    std::array<QRgb, 2> byTheme;
};

constexpr auto shades = std::to_array<Shade>({{"@window", {0x242933, 0xF1F2F4}},
                                              {"@base", {0x1A1E26, 0xFFFFFF}},
                                              {"@text", {0xE8EBF0, 0x1F2733}},
                                              {"@muted", {0xAAB2BF, 0x56606E}},
                                              {"@faint", {0x767F8E, 0x98A0AB}},
                                              {"@rule", {0x14171D, 0xD3D7DD}},
                                              {"@border", {0x3A4250, 0xC9CED6}},
                                              {"@button", {0x39414F, 0xE0E3E8}},
                                              {"@hover", {0x4A5466, 0xC8CDD5}},
                                              {"@accent", {0x5BD0C4, 0x0F6F68}},
                                              {"@tint", {0x17706A, 0xBFE6E1}},
                                              {"@caution", {0xFFC978, 0x9A5B00}}});

QString iconPath(const QString& name) {
    return ":/icons/" + name + ".png";
}

/// Asks the palette for its colour each time, so that icons already in use follow a change of theme.
class ThemedIcon : public QIconEngine {
public:
    explicit ThemedIcon(QString name) : m_name(std::move(name)) {}

    QIconEngine* clone() const override { return new ThemedIcon(m_name); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State) override {
        const QColor colour = QApplication::palette().color(
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active, QPalette::Text);
        QPixmap& made = m_made[{colour.rgb(), size.width(), size.height()}];
        if (!made.isNull() || size.isEmpty()) return made;
        const QImage drawing(iconPath(m_name));
        if (drawing.isNull()) return made;
        QImage image = drawing.convertToFormat(QImage::Format_ARGB32_Premultiplied)
                           .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        // A drawing that has colours of its own keeps them.
        if (image.allGray()) {
            QPainter painter(&image);
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(image.rect(), colour);
        }
        made = QPixmap::fromImage(image);
        return made;
    }

private:
    QString m_name;
    std::map<std::tuple<QRgb, int, int>, QPixmap> m_made;
};

/// Panels ask for the same icons again on every edit.
QHash<QString, QIcon>& madeIcons() {
    static QHash<QString, QIcon> icons;
    return icons;
}

} // namespace

Theme editorTheme() {
    return editorSettings().value("theme") == "light" ? Theme::Light : Theme::Dark;
}

void setEditorTheme(Theme theme) {
    editorSettings().setValue("theme", theme == Theme::Light ? "light" : "dark");
    applyEditorTheme();
}

void applyEditorTheme() {
    QString sheet = styleSheetNamed("editor");
    QHash<QString, QColor> colours;
    const Theme theme = editorTheme();
    for (const Shade& shade : shades)
        sheet.replace(shade.name, (colours[shade.name] = shade.byTheme[size_t(theme)]).name());
    sheet.replace("@chevron", theme == Theme::Light ? "down" : "down-pale");
    QPalette palette(colours["@button"], colours["@window"]);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, colours["@text"]);
        palette.setColor(QPalette::Disabled, role, colours["@faint"]);
    }
    for (const auto role : {QPalette::Base, QPalette::AlternateBase, QPalette::ToolTipBase})
        palette.setColor(role, colours["@base"]);
    palette.setColor(QPalette::Highlight, colours["@tint"]);
    palette.setColor(QPalette::PlaceholderText, colours["@muted"]);
    QApplication::setPalette(palette);
    // Panels that are made anew leave pixmaps in this cache that are never used again.
    QPixmapCache::setCacheLimit(1024); // kilobytes
    QApplication::setWindowIcon(icon("quadrangle").pixmap(64));
    qApp->setStyleSheet(sheet);
}

bool hasIcon(const QString& name) {
    return QFile::exists(iconPath(name));
}

QIcon icon(const QString& name) {
    if (!madeIcons().contains(name)) madeIcons()[name] = QIcon(new ThemedIcon(name));
    return madeIcons()[name];
}

QIcon swatch(const QColor& colour) {
    if (madeIcons().contains(colour.name())) return madeIcons()[colour.name()];
    QPixmap pixmap(32, 32);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QColor(128, 128, 128, 110));
    painter.setBrush(QColor(colour.rgb()));
    painter.drawRoundedRect(3, 3, 26, 26, 7, 7);
    painter.end();
    return madeIcons()[colour.name()] = pixmap;
}

bool isLaptopScreen() {
    constexpr int lowestForLowerPanels = 900; // pixels
    return QGuiApplication::primaryScreen()->availableSize().height() <= lowestForLowerPanels;
}

} // namespace quad

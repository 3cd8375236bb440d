#include "runtime/player/hud/Cards.h"

#include "runtime/assets/CollegeInterior.h"
#include "runtime/assets/Thumbnail.h"
#include "runtime/mediafiles/Pictures.h"

#include <QBoxLayout>
#include <QPainter>
#include <QPainterPath>
#include <QProgressBar>

namespace quad {

namespace {

/// Draws inside a rounded rectangle, at the screen's density.
QPixmap rounded(const Player& player, QSize size, qreal radius, const QBrush& ground,
                const std::function<void(QPainter&, QRect)>& draw) {
    QPixmap content(size * player.devicePixelRatioF());
    content.fill(Qt::transparent);
    QPainter inner(&content);
    inner.setRenderHint(QPainter::SmoothPixmapTransform);
    inner.fillRect(content.rect(), ground);
    draw(inner, content.rect());
    inner.end();
    QPixmap result(content.size());
    result.fill(Qt::transparent);
    QPainter outer(&result);
    outer.setRenderHint(QPainter::Antialiasing);
    outer.setPen(Qt::NoPen);
    outer.setBrush(content);
    outer.drawRoundedRect(result.rect(), radius * player.devicePixelRatioF(), radius * player.devicePixelRatioF());
    outer.end();
    result.setDevicePixelRatio(player.devicePixelRatioF());
    return result;
}

QImage imageFor(const Player& player, AssetId id) {
    const Asset* asset = player.course().file.project.asset(id);
    const auto image = asset ? readPicture(player.course().file.pathOf(*asset), 800) : QImage();
    return image ? *image : QImage();
}

auto centred(const QImage& image, Qt::AspectRatioMode mode) {
    return [=](QPainter& painter, QRect place) {
        const QImage scaled = image.isNull() ? image : image.scaled(place.size(), mode, Qt::SmoothTransformation);
        painter.drawImage(place.center() - scaled.rect().center(), scaled);
    };
}

QLayout* studioRow(const Player& player, const Scene& studio, const char* role) {
    auto* row = new QHBoxLayout;
    row->addWidget(pictureLabel(logoFor(player, studio, *role ? 40 : 28)));
    row->addWidget(wrappedLabel(studio.name.left(80), role), 1);
    if (player.learner().record().travels.studios.contains(studio.id))
        row->addWidget(plainLabel(Tr::tr("Visited"), "accent"));
    return row;
}

QString shortened(const QString& text) {
    return text.size() > 320 ? text.left(320) + "…" : text;
}

} // namespace

QPixmap pictureFor(const Player& player, AssetId asset, QSize size) {
    const QImage image = imageFor(player, asset);
    return image.isNull() ? QPixmap()
                          : rounded(player, size, 10, Qt::transparent, centred(image, Qt::KeepAspectRatioByExpanding));
}

QPixmap logoFor(const Player& player, const Scene& studio, int side) {
    if (const QImage logo = imageFor(player, studio.logo); !logo.isNull())
        return rounded(player, {side, side}, side / 5.0, Qt::transparent, centred(logo, Qt::KeepAspectRatio));
    const QColor colour(colourOfStudio(player.course().file.project, studio));
    return rounded(player, {side, side}, side / 5.0, colour.darker(135), [&](QPainter& painter, QRect place) {
        QFont font = player.font();
        font.setPixelSize(place.height() * 3 / 5);
        font.setWeight(QFont::DemiBold);
        painter.setFont(font);
        painter.setPen(Qt::white);
        const QString name = studio.name.trimmed();
        painter.drawText(place, Qt::AlignCenter,
                         name.left(!name.isEmpty() && name[0].isHighSurrogate() ? 2 : 1).toUpper());
    });
}

QPixmap faceFor(const Player& player, const ModelRef& model, AssetId portrait, int side) {
    QImage image = imageFor(player, portrait);
    if (const ShapePtr shape = image.isNull() ? player.library().find(player.course().file, model) : nullptr)
        image = portraitOf(*shape, int(side * player.devicePixelRatioF()));
    return rounded(player, {side, side}, side / 2.0, QColor(0xD3, 0xE6, 0xE2),
                   centred(image, Qt::KeepAspectRatioByExpanding));
}

QLabel* pictureLabel(const QPixmap& picture) {
    auto* label = new QLabel;
    label->setPixmap(picture);
    return label;
}

QString collegeName(const Project& project, const College& college) {
    const Object* plot = project.map() ? project.map()->find(college.anchor) : nullptr;
    return plot && plot->name == college.name ? plot->localName() : college.name;
}

QFrame* makeCollegeCard(const Player& player, const College& college) {
    constexpr QSize pictureSize(288, 144);
    constexpr qsizetype mostListed = 4;
    QFrame* card = makePanel("collegeCard", true);
    auto* layout = static_cast<QVBoxLayout*>(card->layout());
    QPixmap picture = pictureFor(player, college.picture, pictureSize);
    if (const ShapePtr shape =
            picture.isNull()
                ? player.library().find(player.course().file, player.course().file.project.buildingOf(college))
                : nullptr) {
        QLinearGradient sky(0, 0, 0, 1);
        sky.setCoordinateMode(QGradient::ObjectMode);
        sky.setStops({{0, QColor(0x9F, 0xCD, 0xEE)},
                      {0.62, QColor(0xE9, 0xF1, 0xF2)},
                      {0.63, QColor(0xA9, 0xD0, 0x7E)},
                      {1, QColor(0x93, 0xC4, 0x63)}});
        picture = rounded(player, pictureSize, 10, sky, [&](QPainter& painter, QRect place) {
            const QImage building =
                pictureOf(*shape, shape->bounds(), 10,
                          shape->bounds().size().y() > 0.8F * shape->bounds().size().x() ? place.height() * 11 / 10
                                                                                         : place.height() * 14 / 10);
            painter.drawImage(place.center() - building.rect().center(), building);
        });
    }
    if (!picture.isNull()) layout->addWidget(pictureLabel(picture));
    for (const auto& [text, role] :
         {std::pair(collegeName(player.course().file.project, college).left(120), "title"),
          std::pair(college.location.left(80), "accent"), std::pair(shortened(college.description), "note")})
        if (!text.isEmpty()) layout->addWidget(wrappedLabel(text, role));
    const auto studios = player.course().file.project.studiosOf(college.id);
    for (const Scene* studio : studios.mid(0, mostListed)) layout->addLayout(studioRow(player, *studio, ""));
    if (studios.size() > mostListed)
        layout->addWidget(plainLabel(Tr::tr("And %1 more").arg(studios.size() - mostListed), "note"));
    const Learner& learner = player.learner();
    int done = 0, steps = 0;
    for (const Task& task : learner.project().tasks)
        for (const Step& step : task.steps)
            if (const Site site = learner.syllabus().siteOf(step);
                step.required && site && site.studio->college == college.id) {
                ++steps;
                done += learner.standing(task).doneAt(step) != 0;
            }
    const auto visited = std::ranges::count_if(
        studios, [&](const Scene* studio) { return learner.record().travels.studios.contains(studio->id); });
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setRange(0, steps > 0 ? steps : std::max(1, int(studios.size())));
    bar->setValue(steps > 0 ? done : int(visited));
    layout->addWidget(bar);
    QStringList progress{studios.isEmpty() ? Tr::tr("No studios yet")
                                           : Tr::tr("Studios visited: %1 of %2").arg(visited).arg(studios.size())};
    if (steps > 0) progress << Tr::tr("Steps done: %1 of %2").arg(done).arg(steps);
    for (const QString& line : std::as_const(progress)) layout->addWidget(plainLabel(line, "note"));
    return card;
}

QFrame* makeStudioCard(const Player& player, const Scene& studio) {
    QFrame* card = makePanel("studioCard", true);
    static_cast<QVBoxLayout*>(card->layout())->addLayout(studioRow(player, studio, "name"));
    if (!studio.description.isEmpty()) card->layout()->addWidget(wrappedLabel(shortened(studio.description), "note"));
    return card;
}

} // namespace quad

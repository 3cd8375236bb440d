#include "editor/generate/StudioDesign.h"

#include "editor/publish/Templates.h"
#include "runtime/assets/kit/Kit.h"

#include <QPainter>

#include <numbers>

namespace quad {
namespace {

/// Each is far from those just before it.
QColor accentNumbered(int number, float saturation, float lightness) {
    constexpr float firstHue = 0.49F, goldenTurn = 0.381966F;
    return QColor::fromRgb(
        QColor::fromHslF(std::fmod(firstHue + goldenTurn * float(number), 1.0F), saturation, lightness).rgb());
}

QPolygonF starOf(int points, double outer, double inner) {
    QPolygonF star;
    for (int i = 0; i < 2 * points; ++i) {
        const double angle = std::numbers::pi * i / points;
        star << QPointF(std::sin(angle), -std::cos(angle)) * (i % 2 == 0 ? outer : inner);
    }
    return star;
}

void decorate(Prop& prop, const QString& name, AssetId badge, int number, int index) {
    static const QStringList ornaments{"plant", "plant-palm", "globe", "lamp"};
    QString& kit = prop.model.kit;
    if (ornaments.contains(kit)) kit = ornaments[(ornaments.indexOf(kit) + number + index) % ornaments.size()];
    if (kit.startsWith("sign")) prop.style = {.colour = accentNumbered(number, 0.45F, 0.32F), .text = name};
    if (kit == "poster") prop.style.picture = badge;
    if (kit.startsWith("rug")) prop.style.colour = accentNumbered(number, 0.24F, 0.74F);
    if (kit.contains("chair") || kit == "sofa" || kit == "seat-theatre" || kit == "stool" || kit == "curtain")
        prop.style = {.colour = accentNumbered(number, 0.32F, 0.48F)};
}

} // namespace

QImage badgeNumbered(int number) {
    constexpr int side = 256;
    QImage badge(side, side, QImage::Format_ARGB32_Premultiplied);
    badge.fill(Qt::transparent);
    QPainter painter(&badge);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(side / 2.0, side / 2.0);
    painter.setPen(Qt::NoPen);
    const auto fill = [&painter](const QColor& colour, const QPolygonF& shape) {
        painter.setBrush(colour);
        painter.drawPolygon(shape);
    };
    const int points = 3 + number % 6;
    fill(accentNumbered(number, 0.5F, 0.3F), starOf(number % 2 == 0 ? 48 : 16, 126, number % 2 == 0 ? 126 : 114));
    fill(accentNumbered(number, 0.55F, 0.48F), starOf(48, 104, 104));
    fill(QColor(0xFA, 0xF6, 0xEE),
         starOf(points, 82,
                std::array{36.0, 82 * std::cos(std::numbers::pi / points), 54.0, 22.0, 46.0}[size_t(number % 5)]));
    fill(accentNumbered(number + 1, 0.7F, 0.58F), starOf(24, 16, 16));
    painter.end();
    return badge;
}

StudyPlace addDesignedStudio(Project& project, CollegeId college, const QString& name, AssetId badge, int number) {
    constexpr std::array layouts{Template::Seminar, Template::Library, Template::Theatre, Template::Lab,
                                 Template::ScienceLab};
    static const QStringList staff{"person-receptionist", "person-professor", "person-librarian", "person-guide"};
    Scene& studio = *project.scene(addStudio(project, layouts[size_t(number) % layouts.size()], college));
    studio.name = name;
    studio.logo = badge;
    StudyPlace place{studio.id};
    for (qsizetype i = 0; i < studio.objects.size(); ++i) {
        Object object = *studio.objects[i];
        if (auto* room = object.as<Room>()) {
            room->dado = accentNumbered(number, 0.26F, 0.64F);
            room->wall = accentNumbered(number, 0.4F, 0.93F);
        } else if (auto* prop = object.as<Prop>()) {
            decorate(*prop, name, badge, number, int(i));
            object.name = Tr::tr(findKitPiece(prop->model.kit)->label).section(", ", 0, 0);
        } else if (auto* person = object.as<Character>(); person && person->receptionist) {
            person->model = kitModel(staff[number % staff.size()]);
            place.receptionist = object.id;
        }
        if (object.as<Bookshelf>()) place.shelf = object.id;
        if (object.as<PracticeTable>()) place.table = object.id;
        studio.objects[i] = object;
    }
    return place;
}

void renameStudio(Scene& studio, const QString& name) {
    for (ObjectPtr& object : studio.objects) {
        if (!object->as<Prop>() || object->as<Prop>()->style.text != studio.name) continue;
        Object sign = *object;
        sign.as<Prop>()->style.text = name;
        object = sign;
    }
    studio.name = name;
}

} // namespace quad

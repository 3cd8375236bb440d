#include "runtime/player/hud/ProgressPictures.h"

#include "runtime/assets/kit/Builder.h"
#include "runtime/widgets/Rows.h"

#include <QVariantAnimation>

namespace quad {

namespace {

struct Drawing : QLabel {
    using Draw = std::function<void(QPainter&, const QRectF&)>;

    Drawing(const char* name, const QString& words, Draw how) : draw(std::move(how)) {
        setObjectName(name);
        setAccessibleName(words);
    }

    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        draw(painter, rect());
    }

    Draw draw;
};

QPolygonF starOutline(QPointF centre, qreal radius) {
    QPolygonF star;
    for (int i = 0; i < 10; ++i)
        star << centre + QPointF(std::sin(i * pi / 5), -std::cos(i * pi / 5)) * radius * (i % 2 ? 0.48 : 1);
    return star;
}

void paintBursts(QPainter& painter, const QRectF& room, float seconds) {
    constexpr std::array colours{palette::gold, palette::coral, palette::teal, palette::blossom, palette::sea};
    for (int burst = 0; burst < 10; ++burst) {
        const float age = (seconds - 0.18F * float(burst)) / 1.3F;
        if (age < 0 || age > 1) continue;
        const QPointF centre(room.width() * (0.5 + (burst % 2 ? 1 : -1) * (0.33 + 0.1 * Builder::noise(burst))),
                             room.height() * (0.38 + 0.25 * Builder::noise(burst + 40)));
        const auto sparkAt = [&](int spark, float when) {
            const float angle = 2 * pi * float(spark) / 36,
                        reach = (1 - std::pow(1 - when, 3.0F)) * (spark % 2 ? 1 : 0.62F);
            return centre +
                   QPointF(std::cos(angle) * reach, std::sin(angle) * reach + 0.35 * when * when) * room.height() * 0.2;
        };
        QColor colour(colours[size_t(burst) % colours.size()]);
        colour.setAlphaF(std::min(1.0F, 2.5F * (1 - age)));
        painter.setPen(QPen(colour, 5 - 2 * age, Qt::SolidLine, Qt::RoundCap));
        for (int spark = 0; spark < 36; ++spark)
            painter.drawLine(sparkAt(spark, std::max(0.0F, age - 0.1F)), sparkAt(spark, age));
    }
}

} // namespace

QWidget* makeStaircase(int done, int steps, QSize size) {
    auto* stairs = new Drawing(
        "staircase", Tr::tr("Steps done: %1 of %2").arg(done).arg(steps), [=](QPainter& painter, const QRectF& room) {
            const int count = std::max(1, steps);
            const qreal head = room.height() * 0.42, run = (room.width() - head / 2) / (count + 1),
                        rise = (room.height() - head - 3) / count;
            const auto top = [&](int stair) { return QPointF(run * (stair + 0.5), room.bottom() - 3 - rise * stair); };
            for (int stair = 0; stair <= count; ++stair) {
                painter.setBrush(QColor(stair <= done ? hud::accent : hud::pale));
                painter.drawRoundedRect(QRectF(QPointF(run * stair, top(stair).y()),
                                               QPointF(run * (stair + 1) - std::min(2.0, run / 4), room.bottom())),
                                        1.5, 1.5);
            }
            const QPointF pole = top(count) + QPointF(run * 0.2, 0),
                          feet = top(std::min(done, count)) - QPointF(run * 0.15, 0);
            painter.setBrush(QColor(done >= steps ? hud::gold : palette::coral));
            painter.drawPolygon(QPolygonF(
                {pole + QPointF(0, -head), pole + QPointF(head * 0.62, -head * 0.76), pole + QPointF(0, -head * 0.5)}));
            painter.setBrush(QColor(hud::ink));
            painter.drawRect(QRectF(pole + QPointF(-0.75, -head), QSizeF(1.5, head)));
            painter.drawEllipse(feet - QPointF(0, head * 0.68), head * 0.15, head * 0.15);
            painter.drawRoundedRect(QRectF(feet - QPointF(head * 0.15, head * 0.48), QSizeF(head * 0.3, head * 0.48)),
                                    2, 2);
        });
    stairs->setFixedSize(size);
    return stairs;
}

QWidget* makeStars(int stars, int side) {
    auto* row = new Drawing("stars", Tr::tr("Stars: %1 of 3").arg(stars), [=](QPainter& painter, const QRectF&) {
        for (int i = 0; i < 3; ++i) {
            painter.setPen(
                QPen(QColor(i < stars ? 0xC98F14 : 0x9AA3AB), 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter.setBrush(i < stars ? QBrush(QColor(hud::gold)) : Qt::NoBrush);
            painter.drawPolygon(starOutline(QPointF(i + 0.5, 0.53) * side, side * 0.46));
        }
    });
    row->setFixedSize(3 * side, side);
    return row;
}

QWidget* makeTimelineStop(Milestone state, bool first, bool last) {
    const QString words = state == Milestone::Done  ? Tr::tr("Done")
                          : state == Milestone::Now ? Tr::tr("Next")
                                                    : Tr::tr("To do");
    auto* stop = new Drawing("stop", words, [=](QPainter& painter, const QRectF& room) {
        const QColor accent(hud::accent);
        painter.translate(room.center().x(), 11);
        painter.fillRect(QRectF(QPointF(-1, first ? 0 : -11), QPointF(1, last ? 0 : room.height())), QColor(hud::pale));
        painter.setPen(QPen(state == Milestone::Ahead ? QColor(0x7B838E) : accent, 2));
        painter.setBrush(state == Milestone::Done ? accent : QColor(state == Milestone::Now ? hud::gold : 0xFFFFFF));
        painter.drawEllipse(QPointF(), 9, 9);
        painter.setPen(QPen(Qt::white, 2.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        if (state == Milestone::Done) painter.drawPolyline(QPolygonF({{-4, 0}, {-1, 3}, {4, -3}}));
    });
    stop->setFixedWidth(24);
    return stop;
}

QWidget* makeMedal(AchievementGroup group, bool earned) {
    auto* medal = new Drawing(
        "medal", earned ? Tr::tr("Earned") : Tr::tr("Not yet earned"), [=](QPainter& painter, const QRectF&) {
            painter.setBrush(QColor(earned ? std::array{palette::teal, palette::cushion, palette::coral}[size_t(group)]
                                           : hud::pale));
            painter.drawPolygon(QPolygonF({{9, 0}, {31, 0}, {25, 18}, {15, 18}}));
            painter.setPen(QPen(QColor(earned ? 0xC98F14 : 0x9AA3AB), 1.5));
            painter.setBrush(QColor(earned ? hud::gold : 0xEEF0EF));
            painter.drawEllipse(QPointF(20, 28), 15, 15);
            painter.setPen(Qt::NoPen);
            painter.setBrush(Qt::white);
            if (earned) painter.drawPolygon(starOutline({20, 28.5}, 10));
        });
    medal->setFixedSize(40, 44);
    return medal;
}

QWidget* launchFireworks(QWidget* parent) {
    auto* clock = new QVariantAnimation;
    auto* sky = new Drawing("fireworks", Tr::tr("Fireworks"), [clock](QPainter& painter, const QRectF& room) {
        paintBursts(painter, room, float(clock->currentTime()) / 1000);
    });
    sky->setParent(parent);
    sky->setAttribute(Qt::WA_TransparentForMouseEvents);
    sky->setGeometry(parent->rect());
    sky->show();
    clock->setParent(sky);
    clock->setDuration(3000);
    clock->setStartValue(0.0);
    clock->setEndValue(1.0);
    QObject::connect(clock, &QVariantAnimation::valueChanged, sky, qOverload<>(&QWidget::update));
    QObject::connect(clock, &QVariantAnimation::finished, sky, &QObject::deleteLater);
    clock->start();
    return sky;
}

} // namespace quad

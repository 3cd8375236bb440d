#include "runtime/player/hud/Transition.h"

#include "runtime/base/Tr.h"

#include <QEasingCurve>
#include <QPainter>

namespace quad {

namespace {
constexpr int fallMs = 220, liftMs = 250;
}

Transition::Transition(QWidget* parent) : QWidget(parent) {
    setObjectName("curtain");
    m_tick.setInterval(16);
    connect(&m_tick, &QTimer::timeout, this, [this] {
        if (m_ending && m_clock.elapsed() > liftMs) hide();
        if (isHidden()) m_tick.stop();
        update();
    });
    hide();
}

void Transition::begin(const QPixmap& picture, QPointF towards, const QString& title,
                       const std::function<float()>& progress) {
    m_picture = m_still ? QPixmap() : picture;
    m_towards = towards;
    m_title = title;
    m_progress = progress;
    m_shown = 0;
    m_ending = false;
    setAttribute(Qt::WA_TransparentForMouseEvents, false);
    m_clock.start();
    m_tick.start();
    show();
    raise();
}

int Transition::fadeTimeLeft() const {
    return m_picture.isNull() ? 0 : int(std::max<qint64>(0, fallMs - m_clock.elapsed()));
}

void Transition::end() {
    m_picture = {};
    m_ending = true;
    setAttribute(Qt::WA_TransparentForMouseEvents);
    m_clock.start();
    raise();
}

void Transition::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const double share = QEasingCurve(QEasingCurve::InOutQuad)
                             .valueForProgress(double(m_clock.elapsed()) / (m_ending ? liftMs : fallMs));
    if (!m_picture.isNull() && share < 1) {
        const double zoom = 1 + 0.35 * share;
        painter.drawPixmap(QRectF(m_towards * (1 - zoom), QSizeF(size()) * zoom), m_picture, m_picture.rect());
    }
    painter.setOpacity(m_ending ? 1 - share : m_picture.isNull() ? 1 : share);
    painter.fillRect(rect(), QColor(0xE9, 0xF1, 0xF2));
    painter.setRenderHint(QPainter::Antialiasing);
    QFont large = font();
    large.setPixelSize(fontInfo().pixelSize() * 7 / 4);
    large.setWeight(QFont::DemiBold);
    painter.setFont(large);
    painter.setPen(QColor(0x1F, 0x27, 0x33));
    painter.drawText(QRect(0, 0, width(), height() / 2 - 16), Qt::AlignHCenter | Qt::AlignBottom,
                     painter.fontMetrics().elidedText(m_title.simplified(), Qt::ElideRight, width() - 64));
    m_shown = m_ending ? 1 : std::max(m_shown, m_progress());
    QRectF bar(width() / 2.0 - 140, height() / 2.0 + 8, 280, 8);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0xCB, 0xD8, 0xD8));
    painter.drawRoundedRect(bar, 4, 4);
    bar.setWidth(std::max(8.0, bar.width() * m_shown));
    painter.setBrush(QColor(0x12, 0x77, 0x6F));
    painter.drawRoundedRect(bar, 4, 4);
}

} // namespace quad

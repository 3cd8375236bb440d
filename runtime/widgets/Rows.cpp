#include "runtime/widgets/Rows.h"

#include "runtime/base/Tr.h"

#include <QAccessibleWidget>
#include <QCheckBox>
#include <QPainter>
#include <QRadioButton>
#include <QStyleOption>

namespace quad {

namespace {

/// Takes its size from the labels inside it, because a button cannot wrap its own text.
template <class Button>
struct Wrapping : Button {
    explicit Wrapping(int indent) {
        auto* inside = new QGridLayout(this);
        inside->setContentsMargins(indent, 10, 12, 10);
        inside->setVerticalSpacing(2);
        inside->setColumnStretch(0, 1);
        QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        policy.setHeightForWidth(true);
        this->setSizePolicy(policy);
        this->setCursor(Qt::PointingHandCursor);
    }

    void put(QWidget* label, int row, int column) {
        label->setAttribute(Qt::WA_TransparentForMouseEvents);
        static_cast<QGridLayout*>(this->layout())->addWidget(label, row, column);
    }

    QSize sizeHint() const override { return this->layout()->totalSizeHint(); }

    QSize minimumSizeHint() const override { return this->layout()->totalMinimumSize(); }

    bool hitButton(const QPoint& point) const override { return this->rect().contains(point); }
};

template <class Button>
struct OptionBox : Wrapping<Button> {
    OptionBox() : Wrapping<Button>(44) {}

    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const bool on = this->isChecked(), wrong = on && this->property("mark") == "wrong";
        const QColor accent(wrong ? 0xB3402A : hud::accent);
        painter.setPen(this->hasFocus() ? QPen(QColor(hud::ink), 3) : QPen(on ? accent : QColor(0xC3CAC8), 1.5));
        painter.setBrush(QColor(wrong                                     ? 0xFDE6DF
                                : on                                      ? 0xDDEFEB
                                : this->underMouse() && this->isEnabled() ? 0xF1F6F4
                                                                          : 0xFFFFFF));
        painter.drawRoundedRect(QRectF(this->rect()).adjusted(1.5, 1.5, -1.5, -1.5), 10, 10);
        constexpr qreal radius = std::is_same_v<Button, QRadioButton> ? 9 : 4;
        painter.translate(23, this->height() / 2.0);
        painter.setPen(QPen(on ? accent : QColor(0x6B7480), 2));
        painter.setBrush(on ? accent : QColor(Qt::white));
        painter.drawRoundedRect(QRectF(-9, -9, 18, 18), radius, radius);
        painter.setPen(QPen(Qt::white, 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        if (wrong)
            painter.drawLines(QList<QLineF>{{-3.5, -3.5, 3.5, 3.5}, {-3.5, 3.5, 3.5, -3.5}});
        else if (on)
            painter.drawPolyline(QPolygonF({{-4, 0}, {-1, 3}, {4, -3}}));
    }
};

struct AlertInterface : QAccessibleWidget {
    explicit AlertInterface(QLabel* label) : QAccessibleWidget(label, QAccessible::AlertMessage) {}

    QString text(QAccessible::Text kind) const override {
        return kind == QAccessible::Name ? static_cast<QLabel*>(widget())->text() : QString();
    }
};

/// Screen readers speak an alert when it is shown, but not a label.
QAccessibleInterface* alertInterfaceFor(const QString&, QObject* object) {
    auto* label = qobject_cast<QLabel*>(object);
    return label && label->property("alert").toBool() ? new AlertInterface(label) : nullptr;
}

template <class Button>
QAbstractButton* makeOption(QWidget* content) {
    auto* box = new OptionBox<Button>;
    content->setFocusPolicy(Qt::NoFocus);
    box->put(content, 0, 0);
    return box;
}

} // namespace

QPushButton* rowButton(const QString& title, const QString& detail, const QString& badge) {
    auto* button = new Wrapping<QPushButton>(12);
    button->setProperty("role", "row");
    button->setAutoDefault(true);
    button->setAccessibleName(title);
    button->setAccessibleDescription((detail + ' ' + badge).trimmed());
    button->put(wrappedLabel(title.left(300), "name"), 0, 0);
    if (!badge.isEmpty()) button->put(plainLabel(badge, "accent"), 0, 1);
    if (!detail.isEmpty()) button->put(wrappedLabel(detail.left(300), "small"), 1, 0);
    return button;
}

QAbstractButton* optionButton(const QString& text, bool exclusive) {
    QAbstractButton* button = optionButton(wrappedLabel(text), exclusive);
    button->setAccessibleName(text);
    return button;
}

QAbstractButton* optionButton(QWidget* content, bool exclusive) {
    return exclusive ? makeOption<QRadioButton>(content) : makeOption<QCheckBox>(content);
}

void whenClicked(QAbstractButton* button, QObject* receiver, const std::function<void()>& action) {
    QObject::connect(button, &QAbstractButton::clicked, receiver, action);
}

void whenChecked(QAbstractButton* button, QObject* receiver, const std::function<void()>& action) {
    QObject::connect(button, &QAbstractButton::toggled, receiver, [action](bool on) {
        if (on) action();
    });
}

QPushButton* actionButton(const QString& text, const char* name, const char* role, QObject* receiver,
                          const std::function<void()>& action) {
    QPushButton* button = hudButton(text, role);
    button->setObjectName(name);
    whenClicked(button, receiver, action);
    return button;
}

QWidget* inARow(std::initializer_list<QWidget*> widgets) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    for (QWidget* widget : widgets) {
        if (widget)
            layout->addWidget(widget);
        else
            layout->addStretch(1);
    }
    return row;
}

QWidget* segments(const QString& label, const QStringList& names, int chosen, const std::function<void(int)>& choose) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    if (!label.isEmpty()) layout->addWidget(wrappedLabel(label), 1);
    for (int i = 0; i < names.size(); ++i) {
        QPushButton* button = hudButton(names[i], "segment");
        button->setAccessibleName(label.isEmpty() ? names[i] : label + ": " + names[i]);
        button->setCheckable(true);
        button->setAutoExclusive(true);
        button->setChecked(i == chosen);
        whenChecked(button, row, [=] { choose(i); });
        layout->addWidget(button);
    }
    return row;
}

Page::Page() {
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    clear();
}

void Page::clear() {
    if (widget()) {
        // Qt crashes if the focus moves on within a widget that is being taken out, so it is hidden first.
        widget()->hide();
        takeWidget()->deleteLater();
    }
    setWidget(new QWidget);
    m_column = new QVBoxLayout(widget());
    m_column->setContentsMargins(0, 0, 4, 0);
    m_column->setSpacing(8);
    m_column->addStretch(0);
    widget()->show();
}

QSize Page::sizeHint() const {
    return {minimumSizeHint().width(), m_column->hasHeightForWidth() ? m_column->totalHeightForWidth(width())
                                                                     : m_column->totalSizeHint().height()};
}

bool Page::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize) updateGeometry();
    return QScrollArea::eventFilter(watched, event);
}

void Page::addText(const QString& text, const char* role) {
    if (!text.isEmpty()) add(wrappedLabel(text, role));
}

void announce(QWidget* widget) {
    QAccessible::installFactory(alertInterfaceFor);
    if (qobject_cast<QLabel*>(widget) && !widget->property("alert").toBool()) {
        QAccessible::deleteAccessibleInterface(QAccessible::uniqueId(QAccessible::queryAccessibleInterface(widget)));
        widget->setProperty("alert", true);
    }
    // AT-SPI hears of the showing, and the other platforms of the alert.
    for (const QAccessible::Event kind : {QAccessible::ObjectShow, QAccessible::Alert}) {
        QAccessibleEvent event(widget, kind);
        QAccessible::updateAccessibility(&event);
    }
}

} // namespace quad

#include "runtime/player/Hud.h"

#include "runtime/base/Tr.h"

#include <QFile>
#include <QKeyEvent>
#include <QScrollArea>

namespace quad {

QLabel* plainLabel(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

QString buttonText(QString text) {
    return text.replace('&', "&&");
}

QPushButton* hudButton(const QString& text, const char* role) {
    auto* button = new QPushButton(buttonText(text));
    button->setProperty("role", role);
    button->setCursor(Qt::PointingHandCursor);
    button->setFocusPolicy(Qt::TabFocus);
    button->setAutoDefault(true); // so that Enter presses the focused button
    return button;
}

QString styleSheetNamed(const QString& name) {
    QFile file(":/styles/" + name + ".qss");
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

Card::Card(const QString& title, QWidget* parent) : QFrame(parent), m_layout(new QVBoxLayout(this)) {
    setProperty("role", "card");
    setFocusPolicy(Qt::StrongFocus);
    m_layout->setContentsMargins(24, 16, 24, 24);
    m_layout->setSpacing(12);
    QLabel* heading = plainLabel(title, "title");
    heading->setWordWrap(true);
    QPushButton* close = hudButton(Tr::tr("Close"), "quiet");
    connect(close, &QPushButton::clicked, this, &Card::closed);
    setAccessibleName(title);
    heading->setMinimumWidth(40);
    m_header->addWidget(heading, 1);
    m_header->addWidget(close);
    m_layout->addLayout(m_header);
}

QPushButton* Card::addChoice(const QString& text) {
    constexpr int rowHeight = 52, mostRows = 6;
    if (!m_choices) {
        auto* scroll = new QScrollArea;
        scroll->setWidgetResizable(true);
        scroll->setFocusPolicy(Qt::NoFocus);
        scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        scroll->setWidget(new QWidget);
        m_choices = new QVBoxLayout(scroll->widget());
        m_choices->setContentsMargins({});
        m_choices->setSpacing(8);
        add(scroll);
    }
    QPushButton* button = hudButton(text, "choice");
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button->setFixedHeight(rowHeight - 8);
    m_choices->addWidget(button);
    findChild<QScrollArea*>()->setFixedHeight(std::min(m_choices->count(), mostRows) * rowHeight - 8);
    if (m_choices->count() == 1) setFocusProxy(button);
    return button;
}

void Card::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) emit closed();
    if (event->key() == Qt::Key_F1 || event->key() == Qt::Key_F11) event->ignore();
}

} // namespace quad

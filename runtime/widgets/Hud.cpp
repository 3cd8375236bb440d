#include "runtime/widgets/Hud.h"

#include "runtime/base/Tr.h"

#include <QFile>
#include <QKeyEvent>

namespace quad {

void makeIntoPanel(QFrame& panel, const char* name, bool ghostly) {
    panel.setObjectName(name);
    panel.setProperty("role", "card");
    panel.setAttribute(ghostly ? Qt::WA_TransparentForMouseEvents : Qt::WA_NoMousePropagation);
    panel.setCursor(Qt::ArrowCursor);
    auto* layout = new QVBoxLayout(&panel);
    layout->setContentsMargins(16, 16, 16, 16);
    layout->setSpacing(8);
}

QFrame* makePanel(const char* name, bool ghostly) {
    auto* panel = new QFrame;
    makeIntoPanel(*panel, name, ghostly);
    return panel;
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

void Card::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) emit closed();
    if (event->key() == Qt::Key_F1 || event->key() == Qt::Key_F11) event->ignore();
}

} // namespace quad

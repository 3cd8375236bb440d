#pragma once

#include "runtime/widgets/Labels.h"

#include <QFrame>
#include <QLabel>
#include <QMouseEvent>
#include <QPushButton>
#include <QVBoxLayout>

namespace quad {

// The pieces of the student's interface. resources/styles/player.qss gives them their look.

/// Pixels between a panel and the edge of the player.
constexpr int hudMargin = 16;

QPushButton* hudButton(const QString& text, const char* role = "");
QString styleSheetNamed(const QString& name);
/// A panel that takes clicks without passing them to the scene; or, if `ghostly`, lets the pointer through.
QFrame* makePanel(const char* name, bool ghostly = false);
void makeIntoPanel(QFrame& panel, const char* name, bool ghostly = false);

/// A rounded panel with a title and a close button.
class Card : public QFrame {
    Q_OBJECT
public:
    Card(const QString& title, QWidget* parent);

    void add(QWidget* widget, int stretch = 0) { m_layout->addWidget(widget, stretch); }

    /// Before the close button.
    void addToHeader(QWidget* widget) { m_header->insertWidget(m_header->count() - 1, widget); }

signals:
    void closed();

protected:
    void keyPressEvent(QKeyEvent* event) override;

    void mousePressEvent(QMouseEvent* event) override { event->accept(); }

    void mouseReleaseEvent(QMouseEvent* event) override { event->accept(); }

    void wheelEvent(QWheelEvent* event) override { event->accept(); }

private:
    QVBoxLayout* m_layout;

    QHBoxLayout* m_header = new QHBoxLayout;
};

} // namespace quad

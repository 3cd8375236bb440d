#pragma once

#include <QFrame>
#include <QLabel>
#include <QMouseEvent>
#include <QPushButton>
#include <QVBoxLayout>

namespace quad {

// The pieces of the student's interface. resources/styles/player.qss gives them their look.

/// A label that never reads its text as markup.
QLabel* plainLabel(const QString& text, const char* role = "");
/// Escapes the ampersands that a button would take for shortcuts.
QString buttonText(QString text);
QPushButton* hudButton(const QString& text, const char* role = "");
QString styleSheetNamed(const QString& name);

/// A rounded panel with a title and a close button.
class Card : public QFrame {
    Q_OBJECT
public:
    Card(const QString& title, QWidget* parent);

    void add(QWidget* widget, int stretch = 0) { m_layout->addWidget(widget, stretch); }

    /// Before the close button.
    void addToHeader(QWidget* widget) { m_header->insertWidget(m_header->count() - 1, widget); }

    /// Adds to a list that scrolls when it is long. Kept for released callers; cards now use a Page.
    QPushButton* addChoice(const QString& text);

signals:
    void closed();

protected:
    void keyPressEvent(QKeyEvent* event) override;

    void mousePressEvent(QMouseEvent* event) override { event->accept(); }

    void mouseReleaseEvent(QMouseEvent* event) override { event->accept(); }

    void wheelEvent(QWheelEvent* event) override { event->accept(); }

private:
    QVBoxLayout* m_layout;
    QVBoxLayout* m_choices = nullptr;
    QHBoxLayout* m_header = new QHBoxLayout;
};

} // namespace quad

#include "editor/ui/forms/Controls.h"

#include "editor/ui/shell/Theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QScrollArea>

namespace quad {

QWidget* sideBySide(std::initializer_list<QWidget*> widgets) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    for (QWidget* widget : widgets)
        layout->addWidget(widget, qobject_cast<QToolButton*>(widget) || qobject_cast<QCheckBox*>(widget) ? 0 : 1);
    return row;
}

QToolButton* iconButton(const QString& iconName, const QString& tip, QObject* receiver,
                        const std::function<void()>& action) {
    auto* button = new QToolButton;
    button->setObjectName(iconName + "Item");
    button->setIcon(icon(iconName));
    button->setToolTip(tip);
    button->setAccessibleName(tip);
    QObject::connect(button, &QToolButton::clicked, receiver, action);
    return button;
}

QWidget* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidget(content);
    return area;
}

} // namespace quad

#pragma once

#include "runtime/platform/System.h"

#include <QWidget>

class QButtonGroup;

namespace quad {

/// The systems that a player can be exported for, side by side.
class SystemChooser : public QWidget {
    Q_OBJECT

public:
    explicit SystemChooser(System chosen);
    System system() const;

signals:
    void changed();

private:
    QButtonGroup* m_buttons;
};

} // namespace quad

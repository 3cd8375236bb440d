#pragma once

#include "runtime/base/Result.h"

#include <QLabel>

namespace quad {

class Player;

/// The hint at the bottom of the scene, and the warning at its top.
class Notices {
public:
    explicit Notices(Player& player);

    void setHint(const QString& text);
    /// Shows the first few.
    void warnOf(const QList<Error>& problems);
    void layOut();

private:
    Player& m_player;
    QLabel *m_hint, *m_warning;
    QLabel* m_credit = nullptr; ///< For the map's data, whose licence wants it in sight.
};

} // namespace quad

#pragma once

#include "runtime/base/Result.h"
#include "runtime/player/shell/Preferences.h"
#include "runtime/widgets/Hud.h"

#include <QPointer>

namespace quad {

enum class CardSize { Side, Full, Middle, Wide }; ///< All but a side card cover the scene and pause it.

/// The card that is open in front of the scene, and the shade between the two.
class CardStack : public QObject {
    Q_OBJECT
public:
    CardStack(QWidget& host, const Preferences& preferences);

    /// Takes the place of any card that is open.
    void show(Card* card, CardSize size);
    void showProblem(const Error& error);
    void setSize(CardSize size);
    void close();
    /// Deletes the open card and those that were waiting to be deleted, and tells nobody.
    void deleteAll();

    bool isOpen() const { return m_card != nullptr; }

    bool coversScene() const { return m_coversScene; }

    /// Null if none is open.
    Card* card() const { return m_card; }

    /// `top` is the first free row of pixels.
    void layOut(int top);
    void raise();

    /// What lies below this is shaded.
    QWidget* shade() const { return m_shade; }

signals:
    /// A card was opened, closed or given another size.
    void changed();
    void covered();
    void uncovered();
    void closed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void placeCard();

    QWidget& m_host;
    const Preferences& m_preferences;
    QWidget* m_shade;
    QPointer<Card> m_card;
    CardSize m_size = CardSize::Side;
    bool m_coversScene = false;
    int m_top = 0;
};

} // namespace quad

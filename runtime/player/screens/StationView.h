#pragma once

#include "runtime/geometry/Camera.h"
#include "runtime/player/screens/BookModels.h"
#include "runtime/player/screens/Screen.h"
#include "runtime/player/screens/StationBar.h"
#include "runtime/render/Drawables.h"

namespace quad {

/// A bookshelf or a practice table from close by. The camera moves in, and its books are set out face on, a page of
/// them at a time. A table's computer switches on.
class StationView : public Screen {
public:
    StationView(Player& player, const Object& station);

    void advance(float seconds) override;

    void click(QPointF) override {}

    void orbit(QPointF) override {}

    void zoom(float) override {}

    void key(int key, bool down) override;
    void settle() override;
    void frameShown() override;

    /// The camera is back where it was.
    bool over() const { return m_leaving && m_approach <= 0; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    static constexpr int booksToARow = 6;

    struct Shelved {
        Book book;
        BookModel model;
        QPointer<QPushButton> button;
        QVector3D spine; ///< Where it rests, in the station's space.
        float out = 0;   ///< How far it has slid out, from 0 to 1.
    };

    void showPage(int page);
    void showBadges();
    void wake();
    QVector3D restingPlace(int index, int count) const;
    Camera closeCamera() const;
    QMatrix4x4 transformOf(const Shelved& shelved) const;
    QMatrix4x4 monitorTransform() const;
    QRect onScreen(const QMatrix4x4& transform, QVector3D low, QVector3D high) const;

    int perPage() const { return m_table ? 4 : 18; }

    Object m_station;
    bool m_table;
    QMatrix4x4 m_frame; ///< From the station's upright space to the world.
    Box m_box;
    float m_deskTop = 0;
    Camera m_from;
    float m_approach = 0, m_opening = 0;
    bool m_leaving = false;
    BookId m_opened;
    int m_page = 0, m_rows = 1;
    std::vector<Shelved> m_books;
    ShapePtr m_furniture, m_halo;
    StationBar* m_bar = nullptr;
    QWidget* m_computer = nullptr;
};

} // namespace quad

#pragma once

#include "runtime/learning/Syllabus.h"
#include "runtime/player/screens/Screen.h"
#include "runtime/widgets/Rows.h"

#include <QTreeWidget>

namespace quad {

/// The whole course as lists, with no 3D. It earns the same credit, and needs no OpenGL.
class ListScreen : public Screen {
public:
    ListScreen(Player& player, SceneId studio);

    void click(QPointF) override {}

    void orbit(QPointF) override {}

    void zoom(float) override {}

    void resized() override;
    /// Opens the studio, and gives the focus to what the student came for.
    void lead(Site site) override;
    std::optional<Whereabouts> whereabouts() const override;

private:
    void showStudio();
    void addStation(const Object& object);
    QPushButton* addRow(QPushButton* row, ObjectId object, const std::function<void()>& action = {});
    void converse(const Object& person, const Line* line);

    const Scene* m_studio = nullptr;
    QFrame* m_panel;
    QTreeWidget* m_tree;
    Page* m_page;
    QList<std::pair<QPushButton*, ObjectId>> m_rows;
    qsizetype m_lastRow = -1;
    QString m_next; ///< As the first row shows it.
};

} // namespace quad

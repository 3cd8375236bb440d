#pragma once

#include "editor/generate/RoomFurnishing.h"

#include <QTreeWidget>

namespace quad {

/// The sections and items of a draft, for staff to tick, rename and reorder.
class OutlineTree : public QTreeWidget {
public:
    OutlineTree();

    /// With a project, each section that is new to it has a choice of rooms.
    void show(const CourseDraft& draft, const Project* project);
    /// As staff have left it.
    CourseDraft draft() const;
    /// Moves the present section or item up or down among its like.
    void moveCurrent(int by);

private:
    void offerRooms();

    CourseDraft m_draft;
    QList<VenueChoice> m_venues;
    QSet<qsizetype> m_placed; ///< The sections that already have a room.
};

} // namespace quad

#pragma once

#include "runtime/geometry/Polygon.h"
#include "runtime/model/Field.h"
#include "runtime/model/Id.h"

namespace quad {

/// A gap is a stretch with no wall at all, as where two corridors meet.
enum class OpeningKind { Door, Window, Gap };

constexpr auto choices(OpeningKind) {
    return std::to_array<Choice>(
        {{"door", Tr::later("Door")}, {"window", Tr::later("Window")}, {"gap", Tr::later("No wall"), 4}});
}

/// What a wheelchair user meets at a door, apart from its width.
enum class DoorAccess { Level, Guessed, Barred };

constexpr auto choices(DoorAccess) {
    return std::to_array<Choice>({{"level", Tr::later("Can pass")},
                                  {"guessed", Tr::later("Not confirmed")},
                                  {"barred", Tr::later("Cannot pass")}});
}

struct Opening {
    OpeningKind kind = OpeningKind::Door;
    int wall = 0;    ///< The one that starts at this corner.
    float along = 1; ///< From that corner to the opening's middle.
    float width = 1.2F;
    SceneId leadsTo; ///< For a room's door. A building's doors all lead to its inside.
    DoorAccess access = DoorAccess::Level;
    QString name;

    bool operator==(const Opening&) const = default;

    bool applies(std::string_view key) const {
        return kind == OpeningKind::Door || (key != "leadsTo" && key != "wheelchair" && key != "name");
    }

    static void table(auto&& row) {
        row(&Opening::kind, {.key = "kind", .label = Tr::later("Kind")});
        row(&Opening::wall, stored({.key = "wall", .min = 0, .max = 5000}));
        row(&Opening::along, {"along", Tr::later("From the corner"), "m", 0, 1e5});
        row(&Opening::width, {"width", Tr::later("Width"), "m", 0.3, 500});
        row(&Opening::leadsTo, since(4, {.key = "leadsTo",
                                         .label = Tr::later("Leads to"),
                                         .tip = Tr::later("The scene that students enter through this door."),
                                         .none = Tr::later("The next room")}));
        row(&Opening::access, since(4, {.key = "wheelchair", .label = Tr::later("Wheelchairs")}));
        row(&Opening::name, since(4, {.key = "name",
                                      .label = Tr::later("Name"),
                                      .tip = Tr::later("Such as “Main entrance”. Students can search for it.")}));
    }
};

/// A hole in an outline, such as a courtyard.
struct Hole {
    QList<QVector3D> corners;

    bool operator==(const Hole&) const = default;

    static void table(auto&& row) { row(&Hole::corners, stored({.key = "corners", .max = 5000})); }
};

std::vector<Polygon> polygonsOf(const QList<Hole>& holes);

/// The line that a room, a building, a way or an area is drawn along, in the object's own space.
struct Perimeter {
    QList<QVector3D> corners;
    bool closed = true;
    QList<Opening> openings;

    int wallCount() const {
        return corners.size() < 2 ? 0 : int(corners.size()) - (closed && corners.size() > 2 ? 0 : 1);
    }

    /// At the height 0.
    std::array<QVector3D, 2> wallEnds(int index) const;

    bool holds(const Opening& opening) const { return opening.wall < wallCount(); }

    /// This and the next are for an opening that it holds.
    QVector3D middleOf(const Opening& opening) const;
    QVector3D outwardAt(const Opening& opening) const;
    /// Puts an opening into the wall nearest to `point`, clear of its ends. Returns how far that wall is.
    float place(Opening& opening, QVector3D point) const;
    /// Doors and windows stay as near as they can to where they were.
    void setCorners(const QList<QVector3D>& changed);
};

} // namespace quad

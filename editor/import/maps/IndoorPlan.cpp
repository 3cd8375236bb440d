#include "editor/import/maps/IndoorPlan.h"

namespace quad {

namespace {

constexpr float touching = 0.2F, guessedDoorWidth = 1; // metres

float inCentimetres(float metres) {
    return std::round(metres * 100) / 100;
}

QVector3D pointOn(const Perimeter& walls, int wall, float along) {
    return walls.middleOf({.wall = wall, .along = along});
}

/// A curved wall has sides that are narrower than a door, so those next to it are opened too.
void widenOverShortSides(Perimeter& walls, const Opening& door) {
    const QVector3D middle = walls.middleOf(door), outward = walls.outwardAt(door);
    const auto [start, end] = walls.wallEnds(door.wall);
    for (int wall = 0; wall < walls.wallCount() && (end - start).length() < door.width; ++wall) {
        const auto [from, to] = walls.wallEnds(wall);
        const float length = (to - from).length();
        const Opening gap{OpeningKind::Gap, wall, inCentimetres(shareAlong(middle, from, to) * length),
                          std::max(0.3F, door.width - 0.3F)};
        if (wall != door.wall && (walls.middleOf(gap) - middle).length() < door.width / 2 &&
            dot(walls.outwardAt(gap), outward) > 0.6F && walls.openings.size() < Room::mostOpenings)
            walls.openings << gap;
    }
}

} // namespace

TurnedBox::TurnedBox(const QList<QVector3D>& corners) {
    float least = infinity;
    for (qsizetype i = 0; i < corners.size(); ++i) {
        const QVector3D side = unit(corners[(i + 1) % corners.size()] - corners[i]), across = cross(up, side);
        Box box;
        for (const QVector3D corner : corners) box.add(QVector3D(dot(corner, side), 0, dot(corner, across)));
        if (side.isNull() || box.size().x() * box.size().z() >= least) continue;
        least = box.size().x() * box.size().z();
        centre = side * box.centre().x() + across * box.centre().z();
        along = box.size().x() >= box.size().z() ? side : across;
        length = std::max(box.size().x(), box.size().z());
        width = std::min(box.size().x(), box.size().z());
    }
}

void IndoorPlan::noteDoor(int level, QVector3D at) {
    for (IndoorSpace& space : spaces)
        if (space.level == level && distanceToSides(spanOf(space.walls.corners), true, at) < touching)
            space.doors.push_back(at);
}

bool IndoorPlan::addDoor(int level, QVector3D at, const Opening& door, float reach) {
    std::pair<IndoorSpace*, Opening> best;
    for (IndoorSpace& space : spaces) {
        if (space.level != level || space.walls.openings.size() >= Room::mostOpenings) continue;
        Opening placed = door;
        // A room's wall is better than a corridor's, as the door then keeps clear of the room's corners.
        const float distance = space.walls.place(placed, at) + (space.use == SpaceUse::Open ? 0.1F : 0);
        if (distance >= reach) continue;
        reach = distance;
        best = {&space, placed};
    }
    const auto& [space, placed] = best;
    if (!space) return false;
    const QVector3D middle = space->walls.middleOf(placed), beyond = middle + space->walls.outwardAt(placed) * 0.4F;
    const bool inner = std::ranges::any_of(spaces, [&](const IndoorSpace& other) {
        return other.level == level && encloses(spanOf(other.walls.corners), beyond);
    });
    if (!inner && !door.leadsTo) return false;
    space->walls.openings << placed;
    // An entrance into a porch that is mapped as a room is still the way in from outside, but must not be shut.
    if (inner && door.leadsTo && space->walls.openings.size() < Room::mostOpenings)
        space->walls.openings.append({OpeningKind::Door, placed.wall, placed.along, placed.width, {}, placed.access});
    widenOverShortSides(space->walls, placed);
    if (inner) noteDoor(level, middle);
    return true;
}

std::vector<IndoorPlan::SharedWall> IndoorPlan::sharedWallsOf(size_t index) const {
    const IndoorSpace& space = spaces[index];
    const Box bounds = boundsOf(spanOf(space.walls.corners)).grown(touching);
    std::vector<SharedWall> shared;
    for (size_t other = 0; other < spaces.size(); ++other) {
        const Perimeter& theirs = spaces[other].walls;
        if (other == index || spaces[other].level != space.level || !bounds.meets(boundsOf(spanOf(theirs.corners))))
            continue;
        for (int wall = 0; wall < space.walls.wallCount(); ++wall) {
            const auto [from, to] = space.walls.wallEnds(wall);
            const QVector3D along = unit(to - from);
            for (int side = 0; side < theirs.wallCount(); ++side) {
                const std::array ends = theirs.wallEnds(side);
                const float a = dot(ends[0] - from, along), b = dot(ends[1] - from, along),
                            first = std::max(0.0F, std::min(a, b)),
                            last = std::min((to - from).length(), std::max(a, b));
                if (last - first > 0.3F && distanceToSides(ends, false, from + along * first) < touching &&
                    distanceToSides(ends, false, from + along * last) < touching)
                    shared.push_back({other, wall, first, last});
            }
        }
    }
    return shared;
}

const IndoorSpace* IndoorPlan::spaceRound(const IndoorSpace& space) const {
    const QVector3D middle = middleOf(spanOf(space.walls.corners));
    const float area = std::abs(planArea(spanOf(space.walls.corners)));
    const auto found = std::ranges::find_if(spaces, [&](const IndoorSpace& other) {
        return other.level == space.level && encloses(spanOf(other.walls.corners), middle) &&
               std::abs(planArea(spanOf(other.walls.corners))) > area;
    });
    return found == spaces.end() ? nullptr : &*found;
}

void IndoorPlan::openSharedWalls() {
    const auto isOpen = [](const IndoorSpace& space) {
        return space.use == SpaceUse::Open || space.feature->is("indoor", {"area"});
    };
    for (size_t index = 0; index < spaces.size(); ++index) {
        IndoorSpace& space = spaces[index];
        if (!isOpen(space)) continue;
        std::vector<SharedWall> open;
        for (const SharedWall& shared : sharedWallsOf(index)) {
            const std::array ends{pointOn(space.walls, shared.wall, shared.from),
                                  pointOn(space.walls, shared.wall, shared.to)};
            const auto isOnIt = [&](QVector3D door) { return distanceToSides(ends, false, door) < touching; };
            if (isOpen(spaces[shared.other]) && std::ranges::none_of(space.doors, isOnIt)) open.push_back(shared);
        }
        const IndoorSpace* round = spaceRound(space);
        for (int wall = 0; round && isOpen(*round) && wall < space.walls.wallCount(); ++wall) {
            const auto [from, to] = space.walls.wallEnds(wall);
            if (distanceToSides(spanOf(round->walls.corners), true, (from + to) / 2) > touching)
                open.push_back({0, wall, 0, (to - from).length()});
        }
        for (const SharedWall& shared : open) {
            if (space.walls.openings.size() == Room::mostOpenings) break;
            space.walls.openings.append({OpeningKind::Gap, shared.wall, inCentimetres((shared.from + shared.to) / 2),
                                         std::clamp(inCentimetres(shared.to - shared.from + 0.02F), 0.3F, 500.0F)});
            noteDoor(space.level, space.walls.middleOf(space.walls.openings.last()));
        }
    }
}

void IndoorPlan::passRoomAccessToDoors() {
    for (const IndoorSpace& room : spaces) {
        const bool barred = room.feature->is("wheelchair", {"no"});
        if (room.use == SpaceUse::Open || room.use == SpaceUse::Stairwell ||
            !(barred || room.feature->is("wheelchair", {"yes", "designated"})))
            continue;
        for (IndoorSpace& space : spaces)
            for (Opening& door : space.walls.openings)
                if (space.level == room.level && door.kind == OpeningKind::Door && !door.leadsTo &&
                    (barred || door.access == DoorAccess::Guessed) &&
                    std::ranges::count(room.doors, space.walls.middleOf(door)) > 0)
                    door.access = barred ? DoorAccess::Barred : DoorAccess::Level;
    }
}

void IndoorPlan::guessDoors() {
    for (size_t index = 0; index < spaces.size(); ++index) {
        IndoorSpace& space = spaces[index];
        if (!space.doors.empty() || space.use == SpaceUse::Open) continue;
        const std::vector<SharedWall> shared = sharedWallsOf(index);
        std::vector<SharedWall> candidates = shared;
        const IndoorSpace* round = spaceRound(space);
        for (int wall = 0; round && wall < space.walls.wallCount(); ++wall) {
            const auto [from, to] = space.walls.wallEnds(wall);
            const auto isTaken = [&](const SharedWall& other) { return other.wall == wall; };
            if (std::ranges::none_of(shared, isTaken))
                candidates.push_back({size_t(round - spaces.data()), wall, 0, (to - from).length()});
        }
        const TurnedBox box(space.walls.corners);
        std::optional<std::pair<float, QVector3D>> best;
        for (const SharedWall& candidate : candidates) {
            const float length = candidate.to - candidate.from,
                        margin = std::min(length / 2, guessedDoorWidth / 2 + 0.15F);
            const IndoorSpace& other = spaces[candidate.other];
            for (const float along : {candidate.from + length / 2, candidate.from + margin, candidate.to - margin}) {
                const QVector3D at = pointOn(space.walls, candidate.wall, along);
                // A stairwell is entered at one end, where its landings are.
                const float score = (other.use == SpaceUse::Open                           ? 100.0F
                                     : other.use == SpaceUse::Room && !other.doors.empty() ? 50.0F
                                                                                           : 0.0F) +
                                    (length < guessedDoorWidth ? -100 : 0) +
                                    (space.use == SpaceUse::Stairwell ? std::abs(dot(at - box.centre, box.along))
                                                                      : std::min(length, 6.0F));
                if (!best || score > best->first) best = {score, at};
            }
        }
        const DoorAccess access = space.feature->is("wheelchair", {"no"}) ? DoorAccess::Barred : DoorAccess::Guessed;
        if (best) addDoor(space.level, best->second, {.width = guessedDoorWidth, .access = access});
    }
}

} // namespace quad

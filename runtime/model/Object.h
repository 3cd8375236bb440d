#pragma once

#include "runtime/model/Asset.h"

#include <QMatrix4x4>

#include <memory>
#include <variant>

namespace quad {

struct Prop {
    ModelRef model;
    QString clip;
    bool solid = true;

    bool operator==(const Prop&) const = default;
    static constexpr Choice kind{"prop", Tr::later("Model")};

    static void table(auto&& row) {
        row(&Prop::model, {.key = "model", .label = Tr::later("Model")});
        row(&Prop::clip, {.key = "clip",
                          .label = Tr::later("Animation"),
                          .tip = Tr::later("A clip of the model to play in a loop."),
                          .edit = Edit::Clip});
        row(&Prop::solid, {.key = "solid",
                           .label = Tr::later("Solid"),
                           .tip = Tr::later("People walk on it or round it, not through it.")});
    }
};

/// A plot on the map. A College refers to it.
struct Anchor {
    bool operator==(const Anchor&) const = default;
    static constexpr Choice kind{"anchor", Tr::later("College anchor")};

    static void table(auto&&) {}
};

struct Spawn {
    bool operator==(const Spawn&) const = default;
    static constexpr Choice kind{"spawn", Tr::later("Spawn point")};

    static void table(auto&&) {}
};

struct Book {
    BookId id;
    QString title;
    AssetId file;

    bool operator==(const Book&) const = default;

    static void table(auto&& row) {
        row(&Book::id, stored("id"));
        row(&Book::title, {.key = "title", .label = Tr::later("Title")});
        row(&Book::file, {.key = "file", .label = Tr::later("File"), .tip = Tr::later("A video or a PDF.")});
    }
};

/// Furniture at which a student opens videos and PDFs.
struct Station {
    ModelRef model;
    QList<Book> books;

    bool operator==(const Station&) const = default;

    static void table(auto&& row) {
        row(&Station::model, {.key = "model", .label = Tr::later("Model")});
        row(&Station::books, {.key = "books", .label = Tr::later("Videos and PDFs"), .max = 1000});
    }
};

struct Bookshelf : Station {
    bool operator==(const Bookshelf&) const = default;
    static constexpr Choice kind{"bookshelf", Tr::later("Bookshelf")};
};

struct PracticeTable : Station {
    bool operator==(const PracticeTable&) const = default;
    static constexpr Choice kind{"practice-table", Tr::later("Practice table")};
};

struct PatrolPoint {
    QVector3D position;

    bool operator==(const PatrolPoint&) const = default;

    static void table(auto&& row) {
        row(&PatrolPoint::position, {.key = "position", .label = Tr::later("Position"), .unit = "m"});
    }
};

struct Character {
    ModelRef model = kitModel("person-teal");
    float walkSpeed = 1.3F;
    float patrolWait = 1;
    bool loop = true;
    QList<PatrolPoint> points;
    QList<QVector3D> zone; ///< The corners of a polygon. When set, it takes the place of the points.

    bool operator==(const Character&) const = default;
    static constexpr Choice kind{"character", Tr::later("Character")};

    static void table(auto&& row) {
        row(&Character::model, {.key = "model", .label = Tr::later("Model")});
        row(&Character::walkSpeed, {"walkSpeed", Tr::later("Walking speed"), "m/s", 0.1, 20});
        row(&Character::patrolWait,
            {"patrolWait", Tr::later("Wait"), "s", 0, 3600, Tr::later("How long the character stands at each stop.")});
        row(&Character::loop,
            {.key = "loop", .label = Tr::later("Loop"), .tip = Tr::later("Start again after the last point.")});
        row(&Character::points, {.key = "points", .label = Tr::later("Patrol points"), .max = 1000});
        row(&Character::zone,
            {.key = "zone",
             .label = Tr::later("Patrol zone"),
             .max = 1e5,
             .tip = Tr::later("With a zone, the character ignores the points and wanders inside it.")});
    }
};

enum class VolumeEffect { Block, Cost, StaffOnly };

constexpr auto choices(VolumeEffect) {
    return std::to_array<Choice>({{"block", Tr::later("Nobody may enter")},
                                  {"cost", Tr::later("Avoid if possible")},
                                  {"staff-only", Tr::later("Staff only")}});
}

/// An upright box, standing on the object's position, that changes how the floor inside it is walked.
struct NavVolume {
    VolumeEffect effect = VolumeEffect::Block;
    float cost = 3;
    QVector3D size{2, 2, 2};

    bool operator==(const NavVolume&) const = default;
    static constexpr Choice kind{"nav-volume", Tr::later("Walking area")};

    static void table(auto&& row) {
        row(&NavVolume::effect, {.key = "effect", .label = Tr::later("Effect")});
        row(&NavVolume::cost, {"cost", Tr::later("Cost"), "×", 1, 100,
                               Tr::later("With “Avoid if possible”, a metre here counts as this many elsewhere.")});
        row(&NavVolume::size, {"size", Tr::later("Size"), "m", 0.05, 5000});
    }
};

/// A lift or a jump from the object's position to another spot.
struct NavLink {
    QVector3D end;
    bool twoWay = true;
    bool stepFree = false;

    bool operator==(const NavLink&) const = default;
    static constexpr Choice kind{"nav-link", Tr::later("Link")};

    static void table(auto&& row) {
        row(&NavLink::end, {.key = "end", .label = Tr::later("Other end"), .unit = "m"});
        row(&NavLink::twoWay, {.key = "twoWay", .label = Tr::later("Both ways")});
        row(&NavLink::stepFree, {.key = "stepFree",
                                 .label = Tr::later("Step-free"),
                                 .tip = Tr::later("A wheelchair user can take it, as with a lift.")});
    }
};

/// Ties an object to an empty in a placed model, so that it follows when the model moves or is imported again.
struct Binding {
    ObjectId prop;
    QString empty; ///< For a character, the name that the empties of its route share.

    bool operator==(const Binding&) const = default;

    static void table(auto&& row) {
        row(&Binding::prop, stored("prop"));
        row(&Binding::empty, stored("empty"));
    }
};

using ObjectData = std::variant<Prop, Anchor, Spawn, Bookshelf, PracticeTable, Character, NavVolume, NavLink>;

struct Object {
    ObjectId id;
    QString name;
    QVector3D position;
    QVector3D rotation; ///< Degrees, applied about Z, then X, then Y.
    QVector3D scale{1, 1, 1};
    Binding binding;
    ObjectData data;

    bool operator==(const Object&) const = default;

    static void table(auto&& row) {
        row(&Object::id, stored("id"));
        row(&Object::name, {.key = "name", .label = Tr::later("Name")});
        row(&Object::position, {.key = "position", .label = Tr::later("Position"), .unit = "m"});
        row(&Object::rotation, {"rotation", Tr::later("Rotation"), "°", -360, 360});
        row(&Object::scale,
            {"scale", Tr::later("Scale"), "×", -1e4, 1e4, Tr::later("A negative value mirrors the model.")});
        row(&Object::binding, stored("binding"));
        row(&Object::data, {.key = "kind"});
    }

    template <class Kind>
    const Kind* as() const {
        return std::get_if<Kind>(&data);
    }

    template <class Kind>
    Kind* as() {
        return std::get_if<Kind>(&data);
    }

    const Station* station() const;
    /// Empty for kinds that have none.
    ModelRef model() const;
    QString kindLabel() const;
    QMatrix4x4 transform() const;
};

/// An immutable object that snapshots share. It compares by value.
class ObjectPtr {
public:
    ObjectPtr(Object object = {}) : m_object(std::make_shared<const Object>(std::move(object))) {}

    const Object& operator*() const { return *m_object; }

    const Object* operator->() const { return m_object.get(); }

    bool operator==(const ObjectPtr& other) const { return m_object == other.m_object || *m_object == *other.m_object; }

private:
    std::shared_ptr<const Object> m_object;
};

} // namespace quad

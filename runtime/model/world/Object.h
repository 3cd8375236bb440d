#pragma once

#include "runtime/geometry/Geometry.h"
#include "runtime/model/Asset.h"
#include "runtime/model/world/Character.h"
#include "runtime/model/world/Recipe.h"

#include <QMatrix4x4>

#include <memory>
#include <variant>

namespace quad {

struct Prop {
    ModelRef model;
    QString clip;
    bool solid = true;
    Style style;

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
        row(&Prop::style, since(2, {.key = "style"}));
    }
};

/// A plot on the map. A College refers to it.
struct Anchor {
    float plot = 30;

    bool operator==(const Anchor&) const = default;
    static constexpr Choice kind{"anchor", Tr::later("College anchor")};

    static void table(auto&& row) {
        row(&Anchor::plot, since(2, {"plot", Tr::later("Plot size"), "m", 0.1, 5000,
                                     Tr::later("The side of the square that a building is fitted to.")}));
    }
};

struct Spawn {
    bool operator==(const Spawn&) const = default;
    static constexpr Choice kind{"spawn", Tr::later("Spawn point")};

    static void table(auto&&) {}
};

enum class BookKind { Video, Audio, Pdf, Page, Link, File };

constexpr auto choices(BookKind) {
    return std::to_array<Choice>({{"video", Tr::later("Video")},
                                  {"audio", Tr::later("Recording")},
                                  {"pdf", Tr::later("PDF")},
                                  {"page", Tr::later("Page")},
                                  {"link", Tr::later("Link")},
                                  {"file", Tr::later("File")}});
}

/// Whether places in it are milliseconds.
constexpr bool isRecording(BookKind kind) {
    return kind == BookKind::Video || kind == BookKind::Audio;
}

struct Book {
    BookId id;
    QString title;
    AssetId file;
    AssetId cover;
    AssetId captions;
    QString text; ///< Markdown. Without a file or a link, the book is this page; otherwise it goes with them.
    QString link;
    bool maySave = true; ///< Of a PDF.

    bool operator==(const Book&) const = default;

    bool isEmpty() const { return !file && text.trimmed().isEmpty() && link.trimmed().isEmpty(); }

    static void table(auto&& row) {
        row(&Book::id, stored("id"));
        row(&Book::title, {.key = "title", .label = Tr::later("Title")});
        row(&Book::file, {.key = "file", .label = Tr::later("File"), .edit = Edit::BookFile});
        row(&Book::link, since(4, {.key = "link", .label = Tr::later("Web address")}));
        row(&Book::text, since(4, {.key = "text", .label = Tr::later("Text"), .edit = Edit::Prompt}));
        row(&Book::maySave, since(4, {.key = "maySave", .label = Tr::later("Students may save it")}));
        row(&Book::cover, since(2, {.key = "cover",
                                    .label = Tr::later("Cover"),
                                    .tip = Tr::later("Without one, a cover is made from the title."),
                                    .edit = Edit::Picture}));
        row(&Book::captions, since(2, {.key = "captions",
                                       .label = Tr::later("Captions"),
                                       .tip = Tr::later("An SRT or WebVTT file. It also gives the transcript."),
                                       .edit = Edit::Captions}));
    }
};

/// Furniture at which a student opens books.
struct Station {
    ModelRef model;
    QList<Book> books;

    bool operator==(const Station&) const = default;

    static void table(auto&& row) {
        row(&Station::model, {.key = "model", .label = Tr::later("Model")});
        row(&Station::books, {.key = "books", .label = Tr::later("Books"), .max = 1000});
    }
};

struct Bookshelf : Station {
    bool operator==(const Bookshelf&) const = default;
    static constexpr Choice kind{"bookshelf", Tr::later("Bookshelf")};
};

struct PracticeTable : Station {
    QList<ExerciseId> exercises;
    bool pathLab = false;

    bool operator==(const PracticeTable&) const = default;
    static constexpr Choice kind{"practice-table", Tr::later("Practice table")};

    static void table(auto&& row) {
        Station::table(row);
        row(&PracticeTable::exercises,
            since(2, {.key = "exercises", .label = Tr::later("Exercises on its computer"), .max = 1000}));
        row(&PracticeTable::pathLab,
            since(2, {.key = "pathLab",
                      .label = Tr::later("Path Lab"),
                      .tip = Tr::later("Students can step through A* and the funnel on this studio's floor.")}));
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

/// An upright box that characters' reactions can refer to, as a zone to enter or a place to go to.
struct TriggerZone {
    QVector3D size{2, 2, 2};

    bool operator==(const TriggerZone&) const = default;
    static constexpr Choice kind{"trigger-zone", Tr::later("Trigger zone"), 2};

    static void table(auto&& row) { row(&TriggerZone::size, {"size", Tr::later("Size"), "m", 0.05, 5000}); }
};

/// An upright box. When the student enters it, the camera turns to a view that staff chose.
struct CameraZone {
    QVector3D size{2, 2, 2};
    float direction = 180;
    float tilt = 30;
    float distance = 8;

    bool operator==(const CameraZone&) const = default;
    static constexpr Choice kind{"camera-zone", Tr::later("Camera zone"), 2};

    static void table(auto&& row) {
        row(&CameraZone::size, {"size", Tr::later("Size"), "m", 0.05, 5000});
        row(&CameraZone::direction, {"direction", Tr::later("Look towards"), "°", -360, 360,
                                     Tr::later("The arrow in the scene shows where the camera will look.")});
        row(&CameraZone::tilt, {"tilt", Tr::later("Look down by"), "°", 5, 85});
        row(&CameraZone::distance, {"distance", Tr::later("Distance"), "m", 2.5, 25});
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

/// An object's name in one language.
struct LocalName {
    QString language; ///< Such as "zh".
    QString name;

    bool operator==(const LocalName&) const = default;

    static void table(auto&& row) {
        row(&LocalName::language, stored("language"));
        row(&LocalName::name, stored("name"));
    }
};

using ObjectData =
    std::variant<Prop, Anchor, Spawn, Bookshelf, PracticeTable, Character, NavVolume, NavLink, Room, Terrain,
                 TriggerZone, CameraZone, Building, Way, GroundArea, Stairs, LiftShaft, FloorPlan>;

struct Object {
    ObjectId id;
    QString name;
    QVector3D position;
    QVector3D rotation; ///< Degrees, applied about Z, then X, then Y.
    QVector3D scale{1, 1, 1};
    Binding binding;
    ObjectData data;
    QString group; ///< Objects of a scene with the same group are picked together.
    bool locked = false;
    bool hidden = false; ///< Only while editing.
    QList<LocalName> localNames;
    QString source; ///< What it was imported from, such as "way/123" of OpenStreetMap.

    bool operator==(const Object&) const = default;

    static void table(auto&& row) {
        row(&Object::id, stored("id"));
        row(&Object::name, {.key = "name", .label = Tr::later("Name")});
        row(&Object::position, {.key = "position", .label = Tr::later("Position"), .unit = "m"});
        row(&Object::rotation, {"rotation", Tr::later("Rotation"), "°", -360, 360});
        row(&Object::scale,
            {"scale", Tr::later("Scale"), "×", -1e4, 1e4, Tr::later("A negative value mirrors the model.")});
        row(&Object::binding, sparse(stored("binding")));
        row(&Object::group, since(2, stored("group")));
        row(&Object::locked, since(2, stored("locked")));
        row(&Object::hidden, since(2, stored("hidden")));
        row(&Object::localNames, since(4, stored({.key = "localNames", .max = 20})));
        row(&Object::source, since(4, stored("source")));
        row(&Object::data, stored("kind"));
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
    /// Empty for kinds that have none. SceneFit gives that of a room, of stairs and of a lift as their scene shapes it.
    ModelRef model() const;
    QString kindLabel() const;
    /// In the language in use, if it has a name in that.
    QString localName() const;
    /// That name with a room's number; or else what kind of thing it is.
    QString title() const;
    /// For the kinds that are drawn corner by corner.
    std::optional<Perimeter> perimeter() const;
    void setPerimeter(const Perimeter& perimeter);
    /// The corners of its perimeter in the scene.
    Polygon outline() const;
    QMatrix4x4 transform() const;
    /// Without tilt or scale, as zones and areas stand.
    QMatrix4x4 uprightTransform() const;
    /// The box of a walking area or a zone, before uprightTransform().
    std::optional<Box> zoneBox() const;
    /// For a zone or a room; or, of a building, whether the point is at its walls.
    bool zoneHolds(QVector3D point) const;
};

/// Whether a task can send students to it.
inline bool isVisitable(const Object& object) {
    return object.station() || object.as<TriggerZone>() || (object.as<Room>() && object.as<Room>()->closed) ||
           (object.as<Building>() && !object.name.isEmpty());
}

/// An immutable object that snapshots share. It compares by value.
class ObjectPtr {
public:
    ObjectPtr(Object object = {}) : m_id(object.id), m_object(std::make_shared<const Object>(std::move(object))) {}

    /// Kept beside the pointer, so that a search does not have to follow it.
    ObjectId id() const { return m_id; }

    bool isSame(const ObjectPtr& other) const { return m_object == other.m_object; }

    const Object& operator*() const { return *m_object; }

    const Object* operator->() const { return m_object.get(); }

    bool operator==(const ObjectPtr& other) const { return m_object == other.m_object || *m_object == *other.m_object; }

private:
    ObjectId m_id;
    std::shared_ptr<const Object> m_object;
};

} // namespace quad

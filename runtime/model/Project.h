#pragma once

#include "runtime/model/course/Exercise.h"
#include "runtime/model/course/Task.h"
#include "runtime/model/serialization/UnknownKeys.h"
#include "runtime/model/world/NavSettings.h"
#include "runtime/model/world/Object.h"

#include <QColor>

namespace quad {

struct Environment {
    float sunHeading = 35;
    float sunElevation = 50;
    QColor sky{0x6F, 0xB4, 0xE8};
    QColor horizon{0xE9, 0xF1, 0xF2};
    float hazeDistance = 900;
    bool sea = false;
    float seaLevel = 0;
    QColor seaColour{0x2F, 0x9B, 0xC6};
    float waveHeight = 0.7F;
    float waveSpeed = 1;
    int clouds = 7;
    float fillLight = 0;

    bool operator==(const Environment&) const = default;

    bool applies(std::string_view key) const {
        return sea || !(key == "seaLevel" || key == "seaColour" || key.starts_with("wave") || key == "clouds");
    }

    static void table(auto&& row) {
        row(&Environment::sunHeading, {"sunHeading", Tr::later("Sun direction"), "°", -360, 360});
        row(&Environment::sunElevation, {"sunElevation", Tr::later("Sun height"), "°", 5, 89});
        row(&Environment::fillLight, since(2, {"fillLight", Tr::later("Fill light"), "×", 0, 4,
                                               Tr::later("Warm light on walls that the sun does not reach.")}));
        row(&Environment::sky, {.key = "sky", .label = Tr::later("Sky")});
        row(&Environment::horizon, {.key = "horizon", .label = Tr::later("Horizon")});
        row(&Environment::hazeDistance, {"hazeDistance", Tr::later("Haze distance"), "m", 10, 1e5,
                                         Tr::later("Things this far away fade halfway into the horizon.")});
        row(&Environment::sea,
            {.key = "sea", .label = Tr::later("Sea"), .tip = Tr::later("Water to the horizon, with clouds above it.")});
        row(&Environment::seaLevel, since(2, {"seaLevel", Tr::later("Sea level"), "m", -1e4, 1e4}));
        row(&Environment::seaColour, since(2, {.key = "seaColour", .label = Tr::later("Sea colour")}));
        row(&Environment::waveHeight, since(2, {"waveHeight", Tr::later("Wave height"), "m", 0, 10}));
        row(&Environment::waveSpeed, since(2, {"waveSpeed", Tr::later("Wave speed"), "×", 0, 10}));
        row(&Environment::clouds, since(2, {"clouds", Tr::later("Clouds"), "", 0, 40}));
    }
};

/// A low sun and a deep backdrop, against which a room's walls stand out.
Environment indoorLight();

enum class SceneKind { Map, Studio };

constexpr auto choices(SceneKind) {
    return std::to_array<Choice>({{"map", Tr::later("Map")}, {"studio", Tr::later("Studio")}});
}

struct Scene {
    SceneId id;
    SceneKind kind = SceneKind::Studio;
    QString name;
    CollegeId college;
    int floor = 1;
    NavSettings navigation;
    Environment environment;
    QList<ObjectPtr> objects;
    QString description;
    AssetId logo, poster, trailer;
    QString place;         ///< The empty that stands for it in its college's own floor model.
    QList<Storey> storeys; ///< From the lowest up. With none, the scene is not divided.

    bool operator==(const Scene&) const = default;

    static void table(auto&& row) {
        row(&Scene::id, stored("id"));
        row(&Scene::kind, stored("kind"));
        row(&Scene::name, {.key = "name", .label = Tr::later("Name")});
        row(&Scene::college, {.key = "college",
                              .label = Tr::later("College"),
                              .tip = Tr::later("Students enter the studio from this college.")});
        row(&Scene::floor, {"floor", Tr::later("Floor"), "", -20, 200});
        row(&Scene::description,
            since(2, {.key = "description", .label = Tr::later("Description"), .edit = Edit::Paragraph}));
        row(&Scene::logo, since(2, {.key = "logo",
                                    .label = Tr::later("Logo"),
                                    .tip = Tr::later("Shown beside the studio's name on the map and in its college."),
                                    .edit = Edit::Picture}));
        row(&Scene::poster, since(2, {.key = "poster",
                                      .label = Tr::later("Poster"),
                                      .tip = Tr::later("Hangs beside the studio's door."),
                                      .edit = Edit::Picture}));
        row(&Scene::trailer, since(2, {.key = "trailer",
                                       .label = Tr::later("Trailer"),
                                       .tip = Tr::later("A video that students can watch at the studio's door."),
                                       .edit = Edit::Video}));
        row(&Scene::place, since(2, stored("place")));
        row(&Scene::navigation, stored({.key = "navigation", .label = Tr::later("Navigation")}));
        row(&Scene::environment, stored({.key = "environment", .label = Tr::later("Light and sky")}));
        row(&Scene::storeys, since(4, stored({.key = "storeys", .max = 221})));
        row(&Scene::objects, stored({.key = "objects", .max = 200000}));
    }

    bool isMap() const { return kind == SceneKind::Map; }

    /// Null if it has none of this number.
    const Storey* storey(int number) const;
    /// The height of a storey's floor. That of the ground floor is 0.
    float levelOf(int number) const;
    /// The number of the storey that something at this height is on.
    int storeyAt(float height) const;

    const Object* find(ObjectId object) const;

    /// The first object of a kind.
    template <class Kind>
    const Object* first() const {
        for (const ObjectPtr& object : objects)
            if (object->template as<Kind>()) return &*object;
        return nullptr;
    }

    /// Replaces the object with the same id, or adds it.
    void put(Object object);
};

struct College {
    CollegeId id;
    QString name;
    QString description;
    ObjectId anchor;
    ModelRef model;
    float scale = 1;
    float rotation = 0;
    Style style;
    QVector3D offset; ///< In the building's own units. It centres one whose origin lies elsewhere.
    QString location;
    AssetId picture;
    ModelRef floors;
    SceneId inside; ///< With none, corridors are made from its studios. A drawn building has its own.

    bool operator==(const College&) const = default;

    static void table(auto&& row) {
        row(&College::id, stored("id"));
        row(&College::name, {.key = "name", .label = Tr::later("Name")});
        row(&College::description, {.key = "description", .label = Tr::later("Description"), .edit = Edit::Paragraph});
        row(&College::location,
            since(2, {.key = "location", .label = Tr::later("Location"), .tip = Tr::later("Such as “North shore”.")}));
        row(&College::picture,
            since(2, {.key = "picture",
                      .label = Tr::later("Picture"),
                      .tip = Tr::later("For its card on the map. Without one, the building is shown."),
                      .edit = Edit::Picture}));
        row(&College::anchor, stored("anchor"));
        row(&College::model, {.key = "model", .label = Tr::later("Building"), .edit = Edit::Building});
        row(&College::style, since(2, {.key = "style"}));
        row(&College::scale, {"scale", Tr::later("Scale"), "×", 0.001, 1000});
        row(&College::rotation, {"rotation", Tr::later("Rotation"), "°", -360, 360});
        row(&College::offset, since(2, stored("offset")));
        row(&College::floors, since(2, stored("floors")));
        row(&College::inside, since(4, {.key = "inside",
                                        .label = Tr::later("Inside"),
                                        .tip = Tr::later("The scene that its door leads to."),
                                        .edit = Edit::Inside,
                                        .none = Tr::later("Corridors made from its studios")}));
    }

    ModelRef building() const { return styled(model, style); }

    QMatrix4x4 transform(const Object& onAnchor) const;
};

/// The item of a list with this id, or null.
template <class List, class IdType>
auto* findById(List& list, IdType id) {
    const auto found = std::find_if(list.begin(), list.end(), [id](const auto& item) { return item.id == id; });
    return found == list.end() ? nullptr : &*found;
}

/// Whether a college can stand on it.
inline bool isPlot(const Object& object) {
    return object.as<Anchor>() || object.as<Building>();
}

/// What is remembered of a course that was imported, so that importing it again keeps staff's edits.
struct CourseOrigin {
    QString name;        ///< The ids of what it brought follow from this.
    QByteArray imported; ///< A fingerprint of each setting, as it was imported.

    bool operator==(const CourseOrigin&) const = default;

    static void table(auto&& row) {
        row(&CourseOrigin::name, stored("name"));
        row(&CourseOrigin::imported, stored({.key = "imported", .max = 1e8}));
    }
};

struct Project {
    QString name;
    QList<Asset> assets;
    QList<College> colleges;
    QList<Scene> scenes;
    Edition edition;
    QList<Task> tasks;
    QList<Exercise> exercises;
    QList<Achievement> achievements;
    MapOrigin origin;
    QList<CourseOrigin> imports;
    UnknownKeys unknownKeys; ///< Written back on saving.

    bool operator==(const Project&) const = default;

    static void table(auto&& row) {
        row(&Project::name, {.key = "name", .label = Tr::later("Name")});
        row(&Project::assets, stored("assets"));
        row(&Project::colleges, stored("colleges"));
        row(&Project::scenes, stored("scenes"));
        row(&Project::origin, since(4, stored("origin")));
        row(&Project::imports, since(4, stored("imports")));
        row(&Project::edition, since(2, stored("edition")));
        row(&Project::tasks, since(2, stored({.key = "tasks", .max = 1000})));
        row(&Project::exercises, since(2, stored({.key = "exercises", .max = 5000})));
        row(&Project::achievements,
            since(2, stored({.key = "achievements", .label = Tr::later("Achievements"), .max = 100})));
    }

    const Scene* scene(SceneId id) const { return findById(scenes, id); }

    Scene* scene(SceneId id) { return findById(scenes, id); }

    const Asset* asset(AssetId id) const { return findById(assets, id); }

    const College* college(CollegeId id) const { return findById(colleges, id); }

    const Task* task(TaskId id) const { return findById(tasks, id); }

    const Exercise* exercise(ExerciseId id) const { return findById(exercises, id); }

    BookKind kindOf(const Book& book) const;

    /// Whether its keys stay with the teacher.
    bool isAssessed(const Exercise& exercise) const { return exercise.assessed || edition.exam; }

    /// The edition's; in a project that has none yet, one that follows from its map or its first scene.
    CourseId courseId() const;
    const College* collegeAt(ObjectId anchor) const;
    const Scene* map() const;
    /// What it looks like from outside: the drawn building that it is in, or else its own model.
    ModelRef buildingOf(const College& college) const;
    /// Whether it has an anchor or a drawn building of its own there.
    bool standsOnMap(const College& college) const;
    /// In order of floor.
    QList<const Scene*> studiosOf(CollegeId college) const;
    /// The assets that anything refers to, whether or not they exist.
    QList<AssetId> usedAssets() const;
};

/// Calls `visit` on every value of type `Wanted` that the field tables reach from `value`.
template <class Wanted, class T, class Visit>
void forEachValue(const T& value, const Visit& visit) {
    if constexpr (std::is_same_v<T, Wanted>)
        visit(value);
    else if constexpr (std::is_same_v<T, ModelRef>)
        forEachValue<Wanted>(value.asset, visit);
    else if constexpr (std::is_same_v<T, Target>)
        forEachValue<Wanted>(value.object, visit);
    else if constexpr (std::is_same_v<T, ObjectPtr>)
        forEachValue<Wanted>(*value, visit);
    else if constexpr (std::is_same_v<T, ObjectData>)
        std::visit([&](const auto& kind) { forEachValue<Wanted>(kind, visit); }, value);
    else if constexpr (HasTable<T>)
        T::table([&](auto member, const Field&) { forEachValue<Wanted>(value.*member, visit); });
    else if constexpr (requires { value.constFirst(); })
        for (const auto& item : value) forEachValue<Wanted>(item, visit);
}

/// Like forEachValue(), but `change` may alter each value. It does not look into a scene's shared objects.
template <class Wanted, class T, class Change>
void changeEachValue(T& value, const Change& change) {
    if constexpr (std::is_same_v<T, Wanted>)
        change(value);
    else if constexpr (std::is_same_v<T, ModelRef>)
        changeEachValue<Wanted>(value.asset, change);
    else if constexpr (std::is_same_v<T, Target>)
        changeEachValue<Wanted>(value.object, change);
    else if constexpr (std::is_same_v<T, ObjectData>)
        std::visit([&](auto& kind) { changeEachValue<Wanted>(kind, change); }, value);
    else if constexpr (HasTable<T>)
        T::table([&](auto member, const Field&) { changeEachValue<Wanted>(value.*member, change); });
    else if constexpr (requires { value.constFirst(); })
        for (auto& item : value) changeEachValue<Wanted>(item, change);
}

} // namespace quad

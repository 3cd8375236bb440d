#pragma once

#include "runtime/model/Field.h"
#include "runtime/model/Id.h"

#include <QList>
#include <QVector3D>

#include <array>
#include <memory>

namespace quad {

enum class AssetKind { Model, Pdf, Video, Picture, Sound, Captions, File };

constexpr auto choices(AssetKind) {
    return std::to_array<Choice>({{"model", Tr::later("Model")},
                                  {"pdf", Tr::later("PDF")},
                                  {"video", Tr::later("Video")},
                                  {"picture", Tr::later("Picture"), 2},
                                  {"sound", Tr::later("Sound"), 2},
                                  {"captions", Tr::later("Captions"), 2},
                                  {"file", Tr::later("File"), 4}});
}

enum class MeshRole { Visible, CollisionOnly, IgnoredByBake, Hidden };

constexpr auto choices(MeshRole) {
    return std::to_array<Choice>({{"visible", Tr::later("Visible")},
                                  {"collision", Tr::later("Collision only")},
                                  {"no-bake", Tr::later("Ignored by the bake")},
                                  {"hidden", Tr::later("Hidden")}});
}

constexpr bool isDrawn(MeshRole role) {
    return role == MeshRole::Visible || role == MeshRole::IgnoredByBake;
}

constexpr bool isBaked(MeshRole role) {
    return role == MeshRole::Visible || role == MeshRole::CollisionOnly;
}

enum class UpAxis { Y, Z, X };

constexpr auto choices(UpAxis) {
    return std::to_array<Choice>(
        {{"y", Tr::later("As in the file")}, {"z", Tr::later("Z is up")}, {"x", Tr::later("X is up")}});
}

enum class EmptyUse { None, Anchor, Spawn, Route };

constexpr auto choices(EmptyUse) {
    return std::to_array<Choice>({{"none", Tr::later("Keep as a name only")},
                                  {"anchor", Tr::later("College anchor")},
                                  {"spawn", Tr::later("Spawn point")},
                                  {"route", Tr::later("Patrol route")}});
}

struct MeshSetting {
    QString name;
    MeshRole role = MeshRole::Visible;

    bool operator==(const MeshSetting&) const = default;

    static void table(auto&& row) {
        row(&MeshSetting::name, stored("name"));
        row(&MeshSetting::role, stored("role"));
    }
};

/// A named spot in a model, in the model's own space.
struct Empty {
    QString name;
    QVector3D position;
    float heading = 0;
    EmptyUse use = EmptyUse::None;

    bool operator==(const Empty&) const = default;

    static void table(auto&& row) {
        row(&Empty::name, stored("name"));
        row(&Empty::position, stored({.key = "position", .min = -1e12, .max = 1e12}));
        row(&Empty::heading, stored("heading"));
        row(&Empty::use, stored("use"));
    }
};

/// What the importer did to a model, kept so that importing it again does the same.
struct ImportSettings {
    float scale = 1;
    UpAxis upAxis = UpAxis::Y;
    float keepTriangles = 1; ///< The share left by simplification.
    QList<QString> textureFolders;

    bool operator==(const ImportSettings&) const = default;

    static void table(auto&& row) {
        row(&ImportSettings::scale, {.key = "scale", .min = 1e-6, .max = 1e6});
        row(&ImportSettings::upAxis, stored("upAxis"));
        row(&ImportSettings::keepTriangles, {.key = "keepTriangles", .min = 0.001, .max = 1});
        row(&ImportSettings::textureFolders, stored("textureFolders"));
    }
};

/// A file inside the project folder.
struct Asset {
    AssetId id;
    AssetKind kind = AssetKind::Model;
    QString name;
    QString path;       ///< Relative to the project folder, and inside it.
    QString source;     ///< The file it was imported from, relative to the project folder.
    QString sourceHash; ///< Of that file and those it refers to, to notice a change.
    ImportSettings settings;
    QList<MeshSetting> meshes;
    QList<Empty> empties;
    QString credit; ///< Who made it and on what terms, for the credits of a package.

    bool operator==(const Asset&) const = default;
    /// Why it cannot be used, or nothing.
    QString fault() const;

    static void table(auto&& row) {
        row(&Asset::id, stored("id"));
        row(&Asset::kind, stored("kind"));
        row(&Asset::name, {.key = "name", .label = Tr::later("Name")});
        row(&Asset::path, sparse(stored("path")));
        row(&Asset::source, sparse(stored("source")));
        row(&Asset::sourceHash, sparse(stored("sourceHash")));
        row(&Asset::settings, sparse(stored("import")));
        row(&Asset::meshes, sparse(stored("meshes")));
        row(&Asset::empties, sparse(stored("empties")));
        row(&Asset::credit,
            since(2, {.key = "credit",
                      .label = Tr::later("Made by"),
                      .tip = Tr::later("The author and the licence, for the credits that students get.")}));
    }
};

struct Recipe;

/// An imported model or a piece of the built-in kit. Stored as the asset's id or as "kit:name".
struct ModelRef {
    AssetId asset;
    QString kit;
    /// For a model that is generated from an object's own settings. Not stored: Object::model() supplies it.
    std::shared_ptr<const Recipe> recipe;
    quint64 recipeHash = 0;

    explicit operator bool() const { return asset || !kit.isEmpty() || recipe; }

    bool operator==(const ModelRef& other) const {
        return asset == other.asset && kit == other.kit && recipeHash == other.recipeHash;
    }

    QString toString() const { return kit.isEmpty() ? asset.toString() : "kit:" + kit; }
};

inline ModelRef kitModel(const QString& name) {
    return {{}, name};
}

} // namespace quad

#pragma once

#include "runtime/assets/Shape.h"
#include "runtime/model/world/Recipe.h"

#include <QImage>

#include <span>

namespace quad {

/// Students choose their avatar from People; Staff are figures that only characters use.
enum class KitGroup { Rooms, Furniture, Landscape, Colleges, People, Devices, Decor, Staff };

constexpr auto choices(KitGroup) {
    return std::to_array<Choice>({{"rooms", Tr::later("Structure")},
                                  {"furniture", Tr::later("Furniture")},
                                  {"landscape", Tr::later("Landscape")},
                                  {"colleges", Tr::later("Colleges")},
                                  {"people", Tr::later("People")},
                                  {"devices", Tr::later("Computers")},
                                  {"decor", Tr::later("Plants, signs and decor")},
                                  {"staff", Tr::later("Receptionists and guides")}});
}

enum class Mount {
    Standing,
    Loose, ///< Too small or too flat to be in anybody's way.
    Wall,  ///< Hangs with its back at z = 0. It has no back face, so it vanishes with a wall that is cut away.
};

/// A rectangle that faces +Z and shows the staff's own text or picture.
struct KitFace {
    QVector3D foot;
    float width = 0, height = 0;
    QRgb paper = 0;
};

struct KitPiece {
    const char* name;
    const char* label;
    KitGroup group;
    Model (*make)();
    QRgb colour = 0, trim = 0; ///< The palette colours that a Style replaces.
    Mount mount = Mount::Standing;
    KitFace face;
    Model (*withStoreys)(int) = nullptr;
    QVector3D door; ///< For a college: the middle of its threshold. The door faces +Z.

    /// Whether the Style field with this key has an effect.
    bool takes(std::string_view key) const;

    bool isPerson() const { return group == KitGroup::People || group == KitGroup::Staff; }
};

/// The built-in models. Projects store their names, so a piece is never renamed or removed.
std::span<const KitPiece> kitPieces();
const KitPiece* findKitPiece(const QString& name);
/// Made on first use. Null for an unknown name.
ShapePtr kitShape(const QString& name);
/// A picture and text laid out in the proportions of a face.
QImage faceImage(const KitFace& face, const QColor& paper, const QString& text, const QImage& picture);
/// Adds a Builder's panel to a model, showing an image.
void addPictureFace(Model& model, Primitive panel, const QImage& image);
/// Lettering needs fonts, so without a QGuiApplication a face has its shape but no text.
Model styledPiece(const KitPiece& piece, const Style& style, const QImage& picture);

} // namespace quad

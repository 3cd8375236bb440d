#pragma once

#include "runtime/assets/Shape.h"
#include "runtime/model/world/Object.h"

#include <QImage>

namespace quad {

/// Its colour and pattern follow from the title.
QImage generatedCover(const QString& title, bool video);

/// A book that stands on its lower edge and faces +Z, with its spine at the origin, about which the cover swings.
struct BookModel {
    static constexpr float width = 0.25F, height = 0.35F, thickness = 0.04F;

    explicit BookModel(const QImage& cover);

    ShapePtr pages, cover;
};

} // namespace quad

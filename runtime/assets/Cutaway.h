#pragma once

#include "runtime/assets/Shape.h"
#include "runtime/model/Project.h"

namespace quad {

/// A college's building with its front taken off, in its own colours and under its own roof.
class Cutaway {
public:
    static constexpr float bay = 9, suiteDepth = 6.5F, corridorWidth = 3.6F;

    /// `mostStudios` is the count on the fullest floor.
    Cutaway(const College& college, int mostStudios);

    float storeyHeight() const { return m_rows == 1 ? 7.4F : 9.5F; }

    /// Where a floor's studios stand, from the middle outwards.
    QVector3D place(int slot) const;
    /// Lounges fill the places that no studio takes; `number` varies them.
    ShapePtr storey(int studios, int number, bool lowest) const;
    /// It stands on y = 0.
    ShapePtr roof() const;
    ShapePtr grounds() const;

private:
    int m_rows, m_columns;
    float m_width, m_depth;
    ModelRef m_building;
    Style m_style;
    QRgb m_walls, m_trim;
};

} // namespace quad

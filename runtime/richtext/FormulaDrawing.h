#pragma once

#include "runtime/base/Result.h"

#include <QColor>
#include <QPainterPath>
#include <QTransform>

class QPainter;

namespace quad {

/// A typeset formula. Lengths are in ems from the left end of its baseline, with y downwards.
struct FormulaDrawing {
    struct Part {
        QTransform transform;
        QPainterPath outline;
        QString letters; ///< In place of an outline, for those that MathJax has no shapes for.
        QColor colour;   ///< Invalid for that of the text.
        QRectF clip;     ///< Empty for none.
    };

    QRectF box;
    QList<Part> parts;

    /// In the colour of the painter's pen. With `oneColour`, the author's own colours are not used.
    void paint(QPainter& painter, QPointF baseline, qreal em, bool oneColour) const;
};

/// Reads the few elements that MathJax writes. Qt's own SVG renderer garbles some of them.
Result<FormulaDrawing> drawingOfSvg(const QString& svg);

} // namespace quad

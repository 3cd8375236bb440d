#include "runtime/richtext/FormulaDrawing.h"

#include <QPainter>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace quad {
namespace {

constexpr qreal unitsToTheEm = 1000;

QList<qreal> figuresIn(const QString& text) {
    static const QRegularExpression figure(R"(-?(?:\d+\.?\d*|\.\d+))");
    QList<qreal> figures;
    for (const QRegularExpressionMatch& match : figure.globalMatch(text)) figures << match.capturedView().toDouble();
    return figures;
}

QRectF rectangleOf(const QList<qreal>& figures) {
    return {figures.value(0), figures.value(1), figures.value(2), figures.value(3)};
}

QTransform transformOfSvg(const QString& text) {
    static const QRegularExpression step(R"((\w+)\(([^)]*)\))");
    QTransform transform;
    for (const QRegularExpressionMatch& match : step.globalMatch(text)) {
        const QList<qreal> by = figuresIn(match.captured(2));
        if (match.capturedView(1) == u"translate") transform.translate(by.value(0), by.value(1));
        if (match.capturedView(1) == u"scale") transform.scale(by.value(0), by.value(1, by.value(0)));
        if (match.capturedView(1) == u"rotate") transform.rotate(by.value(0));
    }
    return transform;
}

/// MathJax's letters use only these commands, all with absolute places.
QPainterPath outlineOfSvg(const QString& data) {
    static const QRegularExpression command("([MLHVQTCSZ])([^MLHVQTCSZ]*)");
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    QPointF control;
    for (const QRegularExpressionMatch& match : command.globalMatch(data)) {
        const QList<qreal> figures = figuresIn(match.captured(2));
        char letter = match.capturedView(1)[0].toLatin1();
        if (letter == 'Z') path.closeSubpath();
        for (qsizetype at = 0; at < figures.size() && letter != 'Z';) {
            const auto point = [&] {
                at += 2;
                return QPointF(figures.value(at - 2), figures.value(at - 1));
            };
            const QPointF from = path.currentPosition(), mirrored = 2 * from - control;
            if (letter == 'Q' || letter == 'T') {
                control = letter == 'Q' ? point() : mirrored;
                path.quadTo(control, point());
                continue;
            }
            if (letter == 'C' || letter == 'S') {
                const QPointF first = letter == 'C' ? point() : mirrored;
                control = point();
                path.cubicTo(first, control, point());
                continue;
            }
            if (letter == 'M') path.moveTo(point());
            if (letter == 'L') path.lineTo(point());
            if (letter == 'H') path.lineTo(figures[at++], from.y());
            if (letter == 'V') path.lineTo(from.x(), figures[at++]);
            if (letter == 'M') letter = 'L';
            control = path.currentPosition();
        }
    }
    return path;
}

QPainterPath outlineOfShape(const QXmlStreamReader& xml) {
    constexpr qreal tableRule = 70;
    const QXmlStreamAttributes attributes = xml.attributes();
    const auto figure = [&](const char* name) { return attributes.value(QLatin1String(name)).toDouble(); };
    QPainterPath path;
    if (xml.name() == u"path") path = outlineOfSvg(attributes.value("d").toString());
    if (xml.name() == u"rect") path.addRect(figure("x"), figure("y"), figure("width"), figure("height"));
    if (xml.name() == u"ellipse") path.addEllipse({figure("cx"), figure("cy")}, figure("rx"), figure("ry"));
    if (xml.name() == u"line")
        path.addPolygon(QPolygonF(QList<QPointF>{{figure("x1"), figure("y1")}, {figure("x2"), figure("y2")}}));
    const bool stroked =
        xml.name() == u"line" || attributes.value("fill") == u"none" || attributes.hasAttribute("data-frame");
    if (!stroked) return path;
    return QPainterPathStroker(
               QPen(Qt::black, attributes.hasAttribute("stroke-width") ? figure("stroke-width") : tableRule))
        .createStroke(path);
}

/// A stretched sign is a long one seen through a window.
void enterInnerSvg(const QXmlStreamAttributes& attributes, FormulaDrawing::Part& state) {
    const QRectF seen = rectangleOf(figuresIn(attributes.value("viewBox").toString()));
    if (!attributes.hasAttribute("width") || seen.isEmpty()) return;
    state.transform.translate(attributes.value("x").toDouble() - seen.x(), attributes.value("y").toDouble() - seen.y());
    state.clip = state.transform.mapRect(seen);
}

} // namespace

void FormulaDrawing::paint(QPainter& painter, QPointF baseline, qreal em, bool oneColour) const {
    constexpr int letterUnits = 884;
    const QColor ink = painter.pen().color();
    QFont font = painter.font();
    font.setPixelSize(letterUnits);
    for (const Part& part : parts) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(baseline);
        painter.scale(em, em);
        if (!part.clip.isEmpty()) painter.setClipRect(part.clip, Qt::IntersectClip);
        painter.setTransform(part.transform, true);
        QPainterPath outline = part.outline;
        outline.addText({}, font, part.letters);
        painter.fillPath(outline, part.colour.isValid() && !oneColour ? part.colour : ink);
        painter.restore();
    }
}

Result<FormulaDrawing> drawingOfSvg(const QString& svg) {
    constexpr qreal largestEms = 200;
    FormulaDrawing drawing;
    QList<FormulaDrawing::Part> states{{QTransform::fromScale(1 / unitsToTheEm, 1 / unitsToTheEm)}};
    for (QXmlStreamReader xml(svg); !xml.atEnd();) {
        xml.readNext();
        if (xml.isEndElement()) states.removeLast();
        if (!xml.isStartElement()) continue;
        const QXmlStreamAttributes attributes = xml.attributes();
        FormulaDrawing::Part state = states.last();
        state.transform = transformOfSvg(attributes.value("transform").toString()) * state.transform;
        if (xml.name() == u"g" && attributes.hasAttribute("fill"))
            state.colour = QColor::fromString(attributes.value("fill"));
        if (xml.name() == u"svg" && states.size() == 1)
            drawing.box = state.transform.mapRect(rectangleOf(figuresIn(attributes.value("viewBox").toString())));
        else if (xml.name() == u"svg")
            enterInnerSvg(attributes, state);
        if (xml.name() == u"text") {
            state.letters = xml.readElementText();
            drawing.parts << state;
            continue;
        }
        states << state;
        if (!attributes.hasAttribute("data-bgcolor")) state.outline = outlineOfShape(xml);
        if (!state.outline.isEmpty()) drawing.parts << state;
    }
    if (drawing.box.width() > largestEms || drawing.box.height() > largestEms)
        return Error{{}, Tr::tr("It is too large to show.")};
    return drawing;
}

} // namespace quad

#pragma once

#include <QStringList>
#include <QXmlStreamReader>

namespace quad {

/// Turns MathML into text, from the inside out. `textOf(name, parts)` gives an element's text from its children's.
QString foldMathMl(const QString& mathMl, const auto& textOf) {
    QList<QStringList> open{{}};
    for (QXmlStreamReader xml(mathMl); !xml.atEnd();) {
        xml.readNext();
        if (xml.isStartElement()) open.append(QStringList());
        if (xml.isCharacters() && !xml.isWhitespace()) open.last() << xml.text().toString();
        if (!xml.isEndElement()) continue;
        const QStringList parts = open.takeLast();
        const bool shown = xml.name() != u"mphantom" && !xml.name().startsWith(u"annotation");
        open.last() << (shown ? textOf(xml.name().toString(), parts) : QString());
    }
    return open.first().join(' ').simplified();
}

} // namespace quad

#pragma once

#include <QByteArrayList>
#include <QSize>

namespace quad {

/// Every page says “Page N” at (72, 100) and then two lines of text, the first at y = 160. Every tenth page begins a
/// chapter of the outline and names a lighthouse. With a `pictureSide`, each page has a grey picture of its own.
inline QByteArray bookPdf(int pages, QSize size = {595, 842}, int pictureSide = 0) {
    const auto n = [](qsizetype number) { return QByteArray::number(number); };
    const auto stream = [&](const QByteArray& keys, const QByteArray& data) -> QByteArray {
        return "<<" + keys + "/Length " + n(data.size()) + ">>stream\n" + data + "\nendstream";
    };
    const int chapters = (pages + 9) / 10, firstChapter = 5 + 3 * pages;
    QByteArray kids;
    for (int page = 0; page < pages; ++page) kids += n(5 + 3 * page) + " 0 R ";
    QByteArrayList objects{"<</Type/Catalog/Pages 2 0 R/Outlines 3 0 R>>",
                           "<</Type/Pages/Count " + n(pages) + "/Kids[" + kids + "]>>",
                           "<</First " + n(firstChapter) + " 0 R/Last " + n(firstChapter + chapters - 1) + " 0 R>>",
                           "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>"};
    const int side = std::max(1, pictureSide);
    for (int page = 0; page < pages; ++page) {
        objects << "<</Type/Page/Parent 2 0 R/MediaBox[0 0 " + n(size.width()) + ' ' + n(size.height()) +
                       "]/Contents " + n(6 + 3 * page) + " 0 R/Resources<</Font<</F 4 0 R>>/XObject<</P " +
                       n(7 + 3 * page) + " 0 R>>>>>>";
        objects << stream({}, "BT /F 28 Tf 72 " + n(size.height() - 100) + " Td (Page " + n(page + 1) +
                                  ") Tj /F 14 Tf 0 -60 Td (A path runs from the harbour to the old) Tj 0 -20 Td (" +
                                  (page % 10 == 0 ? "lighthouse" : "mill") +
                                  " on the hill.) Tj ET 300 0 0 150 72 60 cm /P Do");
        objects << stream("/Subtype/Image/ColorSpace/DeviceGray/BitsPerComponent 8/Width " + n(side) + "/Height " +
                              n(side),
                          QByteArray(side * side, char(120 + page % 100)));
    }
    for (int chapter = 0; chapter < chapters; ++chapter)
        objects << "<</Title(Chapter " + n(chapter + 1) + ")/Parent 3 0 R/Dest[" + n(5 + 30 * chapter) + " 0 R/Fit]" +
                       (chapter + 1 < chapters ? QByteArray("/Next " + n(firstChapter + chapter + 1) + " 0 R")
                                               : QByteArray()) +
                       ">>";
    QByteArray file = "%PDF-1.4\n", index = "xref\n0 " + n(objects.size() + 1) + "\n0000000000 65535 f \n";
    for (qsizetype at = 0; at < objects.size(); ++at) {
        index += n(file.size()).rightJustified(10, '0') + " 00000 n \n";
        file += n(at + 1) + " 0 obj\n" + objects[at] + "\nendobj\n";
    }
    return file + index + "trailer<</Root 1 0 R/Size " + n(objects.size() + 1) + ">>\nstartxref\n" + n(file.size()) +
           "\n%%EOF\n";
}

} // namespace quad

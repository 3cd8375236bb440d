#include "editor/files/Workbook.h"

#include "editor/files/XmlTree.h"

#include <QRegularExpression>

namespace quad {
namespace {

constexpr int mostSheetRows = 200000, mostSheetColumns = 500;

/// Without the readings that Japanese and Chinese cells carry along.
const XmlOptions& sheetOptions() {
    static const XmlOptions options{.skipped = {"rPh"}, .keepSpaces = true};
    return options;
}

QString textOfString(const XmlNode& string) {
    QString text;
    for (const XmlNode* piece : string.below("t")) text += piece->characters;
    return text.remove("_x000D_");
}

/// The number format of each cell style.
QStringList numberFormatsOf(const FileTree& files) {
    const XmlNode styles = readXml(files.pathOf("xl/styles.xml")).valueOrDefault();
    QHash<QString, QString> codes{{"9", "0%"}, {"10", "0%"}};
    for (const char* date : {"14", "15", "16", "17", "22"}) codes[date] = "d";
    for (const XmlNode* format : styles.below("numFmt"))
        codes[format->attribute("numFmtId")] = format->attribute("formatCode");
    QStringList formats;
    for (const XmlNode* style : styles["cellXfs"].all("xf")) formats << codes.value(style->attribute("numFmtId"));
    return formats;
}

QString numberAsShown(double value, QString format) {
    static const QRegularExpression literal(R"("[^"]*"|\[[^\]]*\]|\\.|General)"), date("[dy]"), zeros("^0{2,}$"),
        twoWay(R"(^-?[1-9]\d{0,2}\.\d{3}$)");
    format.remove(literal);
    if (format.contains(date))
        return QDate(1899, 12, 30).addDays(qint64(std::clamp(value, 0.0, 3e6))).toString(Qt::ISODate);
    if (format.contains('%')) return QString::number(value * 100, 'g', 15) + '%';
    QString digits = QString::number(value, 'g', 15);
    if (format.contains(zeros)) return digits.rightJustified(format.size(), '0');
    // With a fourth decimal, 1.250 cannot be taken for a number in thousands.
    return digits.contains(twoWay) ? digits + '0' : digits;
}

int columnOfCell(const QString& place) {
    int column = 0;
    for (const QChar letter : place.left(3))
        if (letter.isLetter()) column = 26 * column + letter.unicode() - 'A' + 1;
    return column - 1;
}

QString sheetAsCsv(const XmlNode& sheet, const QStringList& strings, const QStringList& formats) {
    QStringList lines;
    for (const XmlNode* row : sheet["sheetData"].all("row")) {
        QStringList cells;
        for (const XmlNode* cell : row->all("c")) {
            const XmlNode& value = (*cell)["v"];
            const QString type = cell->attribute("t");
            QString text = value.text();
            if (type == "s") text = strings.value(text.toInt());
            if (type == "inlineStr") text = textOfString((*cell)["is"]);
            if (type == "b") text = value.isTrue() ? "TRUE" : "FALSE";
            if ((type.isEmpty() || type == "n") && !text.isEmpty())
                text = numberAsShown(value.number(), formats.value(cell->attribute("s").toInt()));
            const int column = columnOfCell(cell->attribute("r"));
            if (text.isEmpty() && column >= 0) continue;
            if (column >= mostSheetColumns)
                refuse(Tr::tr("The table has more columns than the limit of %1.").arg(mostSheetColumns));
            while (cells.size() < column) cells << QString();
            cells << '"' + text.replace('"', "\"\"") + '"';
        }
        if (cells.isEmpty()) continue;
        if (row->attribute("r").toInt() > mostSheetRows)
            refuse(Tr::tr("The table has more rows than the limit of %L1.").arg(mostSheetRows));
        while (lines.size() < row->attribute("r").toInt() - 1) lines << QString();
        lines << cells.join(',');
    }
    return lines.join('\n');
}

} // namespace

bool isWorkbook(const FileTree& files) {
    return files.contains("xl/workbook.xml");
}

Result<QStringList> sheetsAsCsv(const FileTree& files) {
    return guarded({}, [&] {
        const auto part = [&](const QString& name) {
            return parseXml(files.bytesOf(name, mostXmlMegabytes * 1024 * 1024), sheetOptions()).orThrow();
        };
        QStringList strings;
        const XmlNode shared = files.contains("xl/sharedStrings.xml") ? part("xl/sharedStrings.xml") : XmlNode();
        for (const XmlNode* string : shared.all("si")) strings << textOfString(*string);

        QHash<QString, QString> targets;
        const XmlNode relations = part("xl/_rels/workbook.xml.rels"), workbook = part("xl/workbook.xml");
        for (const XmlNode* relation : relations.all("Relationship")) {
            const QString target = relation->attribute("Target");
            targets[relation->attribute("Id")] = target.startsWith('/') ? target.mid(1) : "xl/" + target;
        }
        const QStringList formats = numberFormatsOf(files);
        QStringList sheets;
        for (const XmlNode* sheet : workbook.below("sheet"))
            if (!sheet->attribute("state").endsWith("idden"))
                sheets << sheetAsCsv(part(targets[sheet->attribute("id")]), strings, formats);
        sheets.removeAll(QString());
        if (sheets.isEmpty()) refuse(Tr::tr("The workbook is empty."));
        return sheets;
    });
}

} // namespace quad

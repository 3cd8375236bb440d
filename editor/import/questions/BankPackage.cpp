#include "editor/import/questions/BankPackage.h"

#include "editor/files/Workbook.h"
#include "editor/import/questions/BankFormat.h"
#include "editor/import/questions/MoodleBackup.h"

#include <QRegularExpression>
#include <QUrl>

namespace quad {
namespace {

void readWorkbookBank(const FileTree& files, const QString& path, BankBuilder& builder) {
    builder.text().findPicturesWith(finderBeside(path));
    QStringList sheets = sheetsAsCsv(files).orThrow();
    const QString first = sheets.first();
    // Templates have a sheet of instructions.
    sheets.removeIf([](const QString& sheet) { return csvFormat.likeness(sheet.split('\n')) == 0; });
    for (const QString& sheet : sheets.isEmpty() ? QStringList{first} : sheets)
        csvFormat.read(sheet.split('\n'), builder);
}

void readBackupBank(const FileTree& files, BankBuilder& builder, Progress& progress) {
    const MoodleBackup backup(files, progress);
    int older = 0;
    for (const MoodleBackup::BankQuestion& question : backup.questions()) {
        older += !question.latest;
        if (!question.latest)
            builder.passOver(question.name(), Tr::tr("It is another version of a question, which no quiz asks."));
        if (!question.latest || (*question.node)["qtype"].text() == "random") continue;
        builder.setCategory(backup.nameOfCategory(question.category));
        backup.addQuestion(question, builder);
    }
    builder.text().findPicturesWith({});
    if (older > 0) builder.warn(0, Tr::tr("Older versions of questions are passed over: %1.").arg(older));
}

} // namespace

TextImport::Finder finderInPackage(const FileTree& files, const QString& from) {
    return [files, from](const QString& address) {
        static const QRegularExpression base(R"(^(?:\$|%24)IMS[-_]CC[-_]FILEBASE(?:\$|%24)/?)");
        const QString inner = QString(address).remove(base);
        for (const QString& link : {inner, "web_resources/" + inner})
            if (const QString name = files.resolve(link, from); !name.isEmpty())
                return files.bytesOf(name, 200 * megabyte);
        return QByteArray();
    };
}

const char* readBankInPackage(const FileTree& files, const QString& name, BankBuilder& builder) {
    const QByteArray bytes = files.bytesOf(name, mostXmlMegabytes * megabyte);
    const XmlBankFormat* format = xmlBankFormatOf(bytes);
    // Canvas calls a quiz's settings <quiz> too.
    if (!format || name.endsWith("assessment_meta.xml")) return nullptr;
    builder.text().findPicturesWith(finderInPackage(files, name));
    if (const auto xml = parseXml(bytes, {.keepSpaces = format->mixesText}))
        format->read(*xml, builder);
    else
        builder.leaveOut(0, name, xml.error().cause);
    return format->name;
}

QString readBankPackage(const QString& path, BankBuilder& builder, Progress& progress) {
    FileTree files = FileTree::open(path, progress, MoodleBackup::describesCourse).orThrow();
    if (MoodleBackup::isOne(files)) {
        readBackupBank(files, builder, progress);
        return "Moodle";
    }
    files.unpack({}, progress).orThrow();
    if (isWorkbook(files)) {
        readWorkbookBank(files, path, builder);
        return "XLSX";
    }
    QString format;
    for (const QString& name : files.names()) {
        progress.throwIfCancelled();
        // Canvas stores a quiz twice, and this copy lacks some kinds of question.
        const bool lesserCopy = files.contains("non_cc_assessments/" + name.section('/', -2, -2) + ".xml.qti");
        if (lesserCopy || !QStringList{"xml", "qti", "dat"}.contains(QFileInfo(name).suffix().toLower())) continue;
        if (const char* read = readBankInPackage(files, name, builder)) format = read;
    }
    if (format.isEmpty()) refuse(Tr::tr("The archive holds no questions in QTI or Moodle XML."));
    return format;
}

} // namespace quad

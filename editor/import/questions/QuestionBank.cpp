#include "editor/import/questions/QuestionBank.h"

#include "editor/import/questions/BankFormat.h"
#include "editor/import/questions/BankPackage.h"
#include "runtime/base/Text.h"

#include <QRegularExpression>

namespace quad {
namespace {

constexpr qint64 largestTextBank = 16 * megabyte;

/// Returns whether a file of its format is sound without any question.
bool readTextBank(const QByteArray& bytes, const QString& encoding, QuestionBank& bank, BankBuilder& builder) {
    if (bytes.size() > largestTextBank) refuse(Tr::tr("A question bank in plain text can have at most 16 MB."));
    if (bytes.startsWith("PK\3\4") || bytes.startsWith("\xD0\xCF\x11\xE0"))
        refuse(Tr::tr("This is a document or an old kind of spreadsheet. Save it as XLSX, CSV or plain text first."));
    DecodedText decoded = decodeText(bytes, encoding).orThrow();
    // Files that were joined end to end have byte order marks inside.
    const QStringList lines = splitLines(decoded.text.remove(QChar(0xFEFF)));
    if (lines.first().contains(QRegularExpression(R"(^\s*(?:<\?xml|\{\\rtf|[\[{]\s*(?:$|[{"])))")))
        refuse(Tr::tr("This is no question bank. Save the questions as Moodle XML, QTI, GIFT, Aiken, XLSX or CSV."));

    const BankFormat& format = bankFormatOf(lines);
    bank.encoding = decoded.encoding;
    bank.format = format.name;
    if (!decoded.warning.isEmpty()) builder.warn(0, decoded.warning);
    format.read(lines, builder);
    return format.mayBeEmpty;
}

void requireQuestions(QuestionBank& bank, bool mayBeEmpty) {
    std::ranges::stable_sort(bank.warnings, {}, &BankWarning::line);
    if (!bank.questions.isEmpty()) return;
    if (!bank.leftOut.isEmpty())
        refuse(Tr::tr("No question could be read as %1. %2")
                   .arg(bank.format, BankWarning{bank.leftOut.first().line, bank.leftOut.first().cause}.text()));
    if (!mayBeEmpty) refuse(Tr::tr("The file holds no questions."));
    bank.warnings.append({1, Tr::tr("The file holds no questions.")});
}

QuestionBank bankInBytes(const QByteArray& bytes, const QString& encoding, TextImport& text, const Progress& progress) {
    QuestionBank bank{.encoding = "UTF-8"};
    BankBuilder builder(bank, text, progress);
    const XmlBankFormat* xml = xmlBankFormatOf(bytes);
    if (xml) {
        bank.format = xml->name;
        xml->read(parseXml(bytes, {.keepSpaces = xml->mixesText}).orThrow(), builder);
    }
    const bool mayBeEmpty = !xml && readTextBank(bytes, encoding, bank, builder);
    requireQuestions(bank, mayBeEmpty);
    return bank;
}

} // namespace

QString BankWarning::text() const {
    return line == 0 ? message : Tr::tr("Line %1: %2").arg(line).arg(message);
}

Result<QuestionBank> parseQuestionBank(const QByteArray& bytes, const QString& encoding) {
    return guarded({}, [&] {
        TextImport text;
        return bankInBytes(bytes, encoding, text, Progress());
    });
}

Result<QuestionBank> readQuestionBank(const QString& path, const QString& encoding) {
    Progress unwatched;
    TextImport text;
    text.findPicturesWith(finderBeside(path));
    return readQuestionBank(path, encoding, text, unwatched);
}

Result<QuestionBank> readQuestionBank(const QString& path, const QString& encoding, TextImport& text,
                                      Progress& progress) {
    return guarded(path, [&] {
        if (!FileTree::isArchive(path))
            return bankInBytes(readFile(path, mostXmlMegabytes * megabyte).orThrow(), encoding, text, progress);
        QuestionBank bank{.encoding = "UTF-8"};
        BankBuilder builder(bank, text, progress);
        bank.format = readBankPackage(path, builder, progress);
        requireQuestions(bank, false);
        return bank;
    });
}

} // namespace quad

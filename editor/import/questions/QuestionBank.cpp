#include "editor/import/questions/QuestionBank.h"

#include "editor/import/questions/BankFormat.h"
#include "editor/import/questions/BankReading.h"
#include "runtime/base/Files.h"
#include "runtime/base/Text.h"

#include <QRegularExpression>

namespace quad {

namespace {
constexpr qint64 largestBank = 16 * megabyte;
} // namespace

QString BankWarning::text() const {
    return line == 0 ? message : Tr::tr("Line %1: %2").arg(line).arg(message);
}

Result<QuestionBank> parseQuestionBank(const QByteArray& bytes, const QString& encoding) {
    return guarded({}, [&] {
        if (bytes.size() > largestBank) refuse(Tr::tr("A question bank can have at most 16 MB."));
        if (bytes.startsWith("PK\3\4") || bytes.startsWith("\xD0\xCF\x11\xE0"))
            refuse(Tr::tr("This is a spreadsheet or a document. Save it as CSV or as plain text first."));
        DecodedText decoded = decodeText(bytes, encoding).orThrow();
        // Files that were joined end to end have byte order marks inside.
        const QStringList lines = splitLines(decoded.text.remove(QChar(0xFEFF)));
        if (lines.first().contains(QRegularExpression(R"(^\s*(?:<\?xml|\{\\rtf|[\[{]\s*(?:$|[{"])))")))
            refuse(Tr::tr("XML, JSON and RTF are not read. Save the questions as GIFT, Aiken or CSV, in plain text."));
        const BankFormat& format = bankFormatOf(lines);
        QuestionBank bank{.encoding = decoded.encoding, .format = format.name};
        BankBuilder builder(bank);
        if (!decoded.warning.isEmpty()) builder.warn(0, decoded.warning);
        format.read(lines, builder);
        std::ranges::stable_sort(bank.warnings, {}, &BankWarning::line);
        if (bank.questions.isEmpty() && !bank.leftOut.isEmpty())
            refuse(Tr::tr("No question could be read as %1. %2")
                       .arg(bank.format, BankWarning{bank.leftOut.first().line, bank.leftOut.first().cause}.text()));
        if (bank.questions.isEmpty() && !format.mayBeEmpty) refuse(Tr::tr("The file holds no questions."));
        if (bank.questions.isEmpty()) builder.warn(1, Tr::tr("The file holds no questions."));
        return bank;
    });
}

Result<QuestionBank> readQuestionBank(const QString& path, const QString& encoding) {
    return guarded(path, [&] { return parseQuestionBank(readFile(path, largestBank).orThrow(), encoding).orThrow(); });
}

} // namespace quad

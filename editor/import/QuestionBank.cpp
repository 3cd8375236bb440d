#include "editor/import/BankReading.h"
#include "runtime/base/Files.h"
#include "runtime/base/Text.h"

#include <QRegularExpression>

namespace quad {

namespace {
constexpr qint64 largestBank = 16 * megabyte;

std::optional<BankFormat> bankFormatOf(const QStringList& lines) {
    static const QRegularExpression giftAnswers(
        R"(\{\s*(?:[=~#}]|$|(?:t|f|true|false)\s*[#}])|^\s*::.*::|^\$CATEGORY:)",
        QRegularExpression::CaseInsensitiveOption);
    if (lines.first() == giftHeading) return BankFormat::Gift;
    if (lines.first().contains(QRegularExpression(R"(^\s*(?:<\?xml|\{\\rtf|[\[{]\s*(?:$|[{"])))"))) return {};
    if (hasBankHeader(lines)) return BankFormat::Csv;
    const qsizetype gift = lines.filter(giftAnswers).size(), aiken = aikenQuestionCount(lines);
    if (gift > aiken) return BankFormat::Gift;
    return aiken > 0 ? BankFormat::Aiken : BankFormat::Csv;
}
} // namespace

QString bankFormatName(BankFormat format) {
    return format == BankFormat::Gift ? "GIFT" : format == BankFormat::Aiken ? "Aiken" : "CSV";
}

QString BankWarning::text() const {
    return Tr::tr("Line %1: %2").arg(line).arg(message);
}

Result<QuestionBank> parseQuestionBank(const QByteArray& bytes, const QString& encoding) {
    return guarded({}, [&] {
        if (bytes.size() > largestBank) refuse(Tr::tr("A question bank can have at most 16 MB."));
        if (bytes.startsWith("PK\3\4") || bytes.startsWith("\xD0\xCF\x11\xE0"))
            refuse(Tr::tr("This is a spreadsheet or a document. Save it as CSV or as plain text first."));
        QuestionBank bank;
        // Files that were joined end to end have byte order marks inside.
        const QStringList lines =
            splitLines(decodeText(bytes, encoding, &bank.encoding).orThrow().remove(QChar(0xFEFF)));
        const auto format = bankFormatOf(lines);
        if (!format)
            refuse(Tr::tr("XML, JSON and RTF are not read. Save the questions as GIFT, Aiken or CSV, in plain text."));
        bank.format = *format;
        BankBuilder builder(bank);
        (bank.format == BankFormat::Gift    ? readGift
         : bank.format == BankFormat::Aiken ? readAiken
                                            : readCsvBank)(lines, builder);
        std::ranges::stable_sort(bank.warnings, {}, &BankWarning::line);
        if (bank.questions.isEmpty() && builder.firstFailure())
            refuse(Tr::tr("No question could be read as %1. %2")
                       .arg(bankFormatName(bank.format), builder.firstFailure()->text()));
        if (bank.questions.isEmpty() && bank.format != BankFormat::Gift) refuse(Tr::tr("The file holds no questions."));
        // Moodle exports an empty category like this.
        if (bank.questions.isEmpty()) builder.warn(1, Tr::tr("The file holds no questions."));
        return bank;
    });
}

Result<QuestionBank> readQuestionBank(const QString& path, const QString& encoding) {
    return guarded(path, [&] { return parseQuestionBank(readFile(path, largestBank).orThrow(), encoding).orThrow(); });
}

} // namespace quad

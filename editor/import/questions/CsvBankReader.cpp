#include "editor/import/questions/BankFormat.h"
#include "editor/import/questions/BankReading.h"
#include "editor/import/questions/CellLists.h"
#include "editor/import/questions/CsvHeader.h"
#include "editor/import/questions/CsvNumbers.h"
#include "editor/import/questions/OptionKeys.h"
#include "editor/import/questions/TruthLetters.h"
#include "runtime/richtext/Escaping.h"

#include <QRegularExpression>

namespace quad {

namespace {
/// A row's cells, by what they hold.
class BankRow {
public:
    BankRow(const BankHeader& header, const QList<OptionColumn>& optionColumns, const QStringList& cells)
        : m_header(header), m_optionColumns(optionColumns), m_cells(cells) {}

    QString untrimmed(BankColumn column) const { return m_cells.value(m_header.columns.indexOf(column)); }

    QString cell(BankColumn column) const { return untrimmed(column).trimmed(); }

    /// The items in all the columns of a kind.
    QStringList listed(BankColumn column) const {
        QStringList items;
        for (qsizetype index = 0; index < m_header.columns.size(); ++index)
            if (m_header.columns[index] == column) items << listInCell(m_cells.value(index));
        return items;
    }

    OptionList options() const {
        OptionList options;
        for (const OptionColumn& column : m_optionColumns) {
            options.labels << column.label;
            options.texts << m_cells.value(column.index).trimmed();
        }
        options.texts << listed(BankColumn::Options);
        if (options.texts.size() - options.texts.count(QString()) > maxAnswers)
            refuse(Tr::tr("A question can have at most %1 answers.").arg(maxAnswers));
        return options;
    }

    /// Templates number their empty rows, and fill in their points or time limits.
    bool isBlank() const {
        for (qsizetype index = 0; index < m_cells.size(); ++index) {
            const BankColumn column = m_header.columns.value(index, BankColumn::Prompt);
            if (column < BankColumn::Ignored && column != BankColumn::Points && !m_cells[index].trimmed().isEmpty())
                return false;
        }
        return true;
    }

    void requireHeadings() const {
        if (m_cells.size() > m_header.columns.size())
            refuse(
                Tr::tr("The row has more cells than there are headings. Put text that holds “%1” in quotation marks.")
                    .arg(m_header.separator));
    }

private:
    const BankHeader& m_header;
    const QList<OptionColumn>& m_optionColumns;
    const QStringList& m_cells;
};

QStringList filled(QStringList texts) {
    texts.removeAll(QString());
    return texts;
}

bool areTrueAndFalse(const QStringList& options) {
    return options.size() == 2 && bareWord(options[0]) == "true" && bareWord(options[1]) == "false";
}

QChar usualDecimalMark(const BankHeader& header) {
    // Spreadsheets part cells with semicolons where the comma is the decimal mark.
    if (header.separator == ';') return ',';
    const QString heading = bareWord(header.heading(BankColumn::Prompt));
    return heading == "frage" || heading == "pregunta" ? QChar() : QChar('.');
}

/// How this table writes its keys. It settles the keys that could be read in two ways.
struct TableHabits {
    BankNumbers numbers;
    OptionKeys keys;
    TruthLetters truths;

    void learn(const BankRow& row) {
        row.requireHeadings();
        const QString key = row.cell(BankColumn::Answer);
        const auto type = typeNamed(row.cell(BankColumn::Type));
        const OptionList options = row.options();
        const QStringList texts = filled(options.texts);
        numbers.learn(row.cell(BankColumn::Points) + ' ' + row.cell(BankColumn::Tolerance));
        if (type ? type == QuestionType::Numeric : texts.isEmpty() && areNumbers(listInCell(key))) numbers.learn(key);
        if (!type && texts.isEmpty()) truths.learn(key);
        if (!texts.isEmpty() && !areTrueAndFalse(texts) && (!type || type <= QuestionType::Multiple))
            keys.learn(options, key);
    }
};

class CsvQuestion {
public:
    CsvQuestion(const BankRow& row, const TableHabits& habits, BankBuilder& builder)
        : m_row(row), m_habits(habits), m_builder(builder), m_key(row.cell(BankColumn::Answer)),
          m_options(row.options()), m_filled(filled(m_options.texts)), m_wrong(row.listed(BankColumn::Wrong)) {}

    Question read() {
        m_row.requireHeadings();
        m_question.prompt = markdownOfPlain(m_row.cell(BankColumn::Prompt));
        if (const QString picture = m_row.cell(BankColumn::Picture); !picture.isEmpty())
            m_question.prompt = (m_question.prompt + "\n\n" + m_builder.text().picture(picture, {})).trimmed();
        m_question.category = m_row.cell(BankColumn::Category);
        m_question.feedback = markdownOfPlain(m_row.cell(BankColumn::Feedback));
        m_question.title = m_row.cell(BankColumn::Title);
        if (const QString points = m_row.cell(BankColumn::Points); !points.isEmpty()) {
            const auto value = parseBankNumber(points);
            if (!value) refuse(Tr::tr("“%1” is not a number.").arg(points.simplified().left(40)));
            m_question.points = float(std::clamp(*value, -1.0, 1e6));
        }
        m_question.type = type();
        readAnswers();
        requireAnswerable(m_question);
        return m_question;
    }

private:
    QStringList keys() const { return listInCell(m_key, m_row.cell(BankColumn::Prompt)); }

    QuestionType type() const {
        static const QRegularExpression arrow("->|=>|→"), digit(R"(\p{N})"), aboveZero("[1-9]");
        if (const QString name = m_row.cell(BankColumn::Type); !name.isEmpty()) {
            if (const auto named = typeNamed(name)) return *named;
            refuse(Tr::tr("The type “%1” is not known. Use single, multiple, true-false, short, numeric, matching, "
                          "essay, code or description.")
                       .arg(name.left(40)));
        }
        const QStringList pairs = m_filled.isEmpty() ? keys() : m_key.isEmpty() ? m_filled : QStringList();
        if (pairs.size() > 1 && pairs.filter(arrow).size() == pairs.size()) return QuestionType::Matching;
        if (areTrueAndFalse(m_filled)) return QuestionType::TrueFalse;
        if (!m_filled.isEmpty() || !m_wrong.isEmpty()) return QuestionType::Single;
        if (m_key.isEmpty())
            refuse(Tr::tr("There is no answer. For an open question, write “essay” in a column headed “Type”."));
        const QString tolerance = m_row.cell(BankColumn::Tolerance);
        const bool measured = !tolerance.isEmpty() || !m_row.cell(BankColumn::Unit).isEmpty();
        // A tolerance is never dropped: with one, an answer such as “2π” is refused as a number.
        if (arePlainNumbers(keys()) || (measured && areNumbers(keys())) ||
            (tolerance.contains(aboveZero) && m_key.contains(digit)))
            return QuestionType::Numeric;
        return m_habits.truths.meansTruth(m_key, m_row.cell(BankColumn::Prompt)) ? QuestionType::TrueFalse
                                                                                 : QuestionType::Short;
    }

    QSet<qsizetype> takeStarredOptions() {
        QSet<qsizetype> starred;
        for (qsizetype index = 0; index < m_options.texts.size(); ++index)
            if (m_options.texts[index].startsWith('*')) {
                m_options.texts[index] = m_options.texts[index].mid(1).trimmed();
                starred << index;
            }
        return starred;
    }

    void readOptions() {
        QSet<qsizetype> named, right;
        if (m_filled.isEmpty() && !m_wrong.isEmpty()) {
            m_options.texts = keys();
            for (qsizetype index = 0; index < m_options.texts.size(); ++index) named << index;
        } else if (!m_filled.isEmpty()) {
            named = m_key.isEmpty() ? takeStarredOptions() : m_habits.keys.require(m_options, m_key);
        }
        const QStringList options = m_options.texts + m_wrong;
        for (qsizetype index = 0; index < options.size(); ++index) {
            if (named.contains(index)) right << m_question.answers.size();
            if (!options[index].isEmpty()) m_question.answers.append({.text = options[index]});
        }
        markOptions(m_question, right, m_question.type == QuestionType::Multiple);
    }

    void readTruth() {
        const QSet<qsizetype> named = m_filled.isEmpty() ? QSet<qsizetype>() : m_habits.keys.find(m_options, m_key);
        const auto truth = truthNamed(named.size() == 1 ? m_options.texts[*named.begin()] : m_key);
        if (!truth) refuse(Tr::tr("The answer “%1” is neither true nor false.").arg(m_key.left(40)));
        m_question.answers = trueOrFalse(*truth);
    }

    void readAnswers() {
        static const QRegularExpression arrow("^(.*?)(?:->|=>|→)(.*)$"), equals("^(.*?)=(.*)$");
        switch (m_question.type) {
        case QuestionType::Single:
        case QuestionType::Multiple: return readOptions();
        case QuestionType::TrueFalse: return readTruth();
        case QuestionType::Short:
            for (const QString& text : keys() + m_filled) m_question.answers.append({.text = text, .credit = 1});
            return;
        case QuestionType::Numeric:
            m_question.unit = m_row.cell(BankColumn::Unit);
            return addNumberAnswers(m_question, keys() + m_filled, m_row.cell(BankColumn::Tolerance), m_habits.numbers);
        case QuestionType::Matching:
            for (const QString& text : keys() + m_filled) {
                const QRegularExpressionMatch pair = (text.contains(arrow) ? arrow : equals).match(text);
                if (!pair.hasMatch()) refuse(Tr::tr("“%1” has no arrow (->) to its match.").arg(text.left(40)));
                m_question.answers.append({.text = pair.captured(1).trimmed(), .match = pair.captured(2).trimmed()});
            }
            return;
        case QuestionType::Essay:
        case QuestionType::Code:
            if (!m_row.cell(BankColumn::Starter).isEmpty()) m_question.starter = m_row.untrimmed(BankColumn::Starter);
            if (!m_key.isEmpty()) m_builder.warn(Tr::tr("The teacher marks this question, so its answer is not kept."));
            return;
        case QuestionType::Cloze:
        case QuestionType::Description: return;
        }
    }

    const BankRow& m_row;
    const TableHabits& m_habits;
    BankBuilder& m_builder;
    Question m_question;
    QString m_key;
    OptionList m_options;
    QStringList m_filled, m_wrong;
};

qsizetype csvLikeness(const QStringList& lines) {
    const BankHeader header = findBankHeader(lines);
    // A question in another format can hold “question, text” by chance.
    const bool headed =
        header.known >= 3 || header.columns.contains(BankColumn::Answer) || header.columns.contains(BankColumn::Type);
    return headed ? BankFormat::certain - 1 : 0;
}

void readCsvBank(const QStringList& lines, BankBuilder& builder) {
    BankHeader header = findBankHeader(lines);
    if (header.known == 0) header = assumeBankHeader(lines);
    for (qsizetype index = 0; index < header.columns.size(); ++index)
        if (header.columns[index] == BankColumn::Unknown)
            builder.warn(header.row.line,
                         Tr::tr("The column “%1” is not used.").arg(header.row.cells[index].simplified().left(40)));
    const QList<OptionColumn> options = optionColumns(header);
    QList<CsvRow> rows = csvRows(lines.join('\n'), header.separator);
    rows.removeIf([&](const CsvRow& row) {
        return row.line <= header.row.line || row.cells == header.row.cells ||
               BankRow(header, options, row.cells).isBlank();
    });
    // A spreadsheet may add up its columns in a last row.
    static const QRegularExpression total("^(?:totals?|合计|总计|итого|всего)$");
    if (rows.size() > 1 &&
        bareWord(BankRow(header, options, rows.last().cells).cell(BankColumn::Prompt)).contains(total))
        builder.warn(rows.takeLast().line, Tr::tr("This row is taken as a total, and left out."));
    TableHabits habits{BankNumbers(usualDecimalMark(header)), {}, {}};
    // The templates of Kahoot and Blooket ask for the options' numbers.
    if (header.row.cells.join(' ').contains(QRegularExpression("(?i)choose at least one|include Answer #")))
        habits.keys.expectLabels();
    // A row that is refused here teaches nothing, and is refused again below.
    for (const CsvRow& row : std::as_const(rows))
        (void)guarded({}, [&] { habits.learn({header, options, row.cells}); });
    for (const CsvRow& cells : std::as_const(rows)) {
        const BankRow row(header, options, cells.cells);
        const QString title = row.cell(BankColumn::Title);
        builder.add(cells.line, title.isEmpty() ? row.cell(BankColumn::Prompt) : title,
                    [&] { return CsvQuestion(row, habits, builder).read(); });
    }
}
} // namespace

const BankFormat csvFormat{"CSV", csvLikeness, readCsvBank};

} // namespace quad

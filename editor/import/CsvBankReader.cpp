#include "editor/import/BankReading.h"
#include "editor/import/CsvTable.h"

#include <QRegularExpression>

namespace quad {

namespace {
enum class BankColumn {
    Prompt,
    Type,
    Correct,
    Answer,
    Option,
    Options,
    Wrong,
    Points,
    Tolerance,
    Feedback,
    Title,
    Starter,
    Ignored,
    Unknown
};

/// In lower case, without spaces or punctuation.
QString bareWord(const QString& text) {
    static const QRegularExpression other(R"([^\p{L}\p{N}])");
    return narrowed(text.left(100)).toLower().remove(other);
}

/// Each pattern stands for the value of `Kind` at its place.
template <class Kind>
class WordTable {
public:
    WordTable(std::initializer_list<const char*> patterns) {
        for (const char* pattern : patterns)
            m_patterns << QRegularExpression(QRegularExpression::anchoredPattern(QString(pattern)));
    }

    std::optional<Kind> find(const QString& text) const {
        const QString word = bareWord(text);
        for (qsizetype index = 0; index < m_patterns.size(); ++index)
            if (word.contains(m_patterns[index])) return Kind(index);
        return {};
    }

private:
    QList<QRegularExpression> m_patterns;
};

BankColumn bankColumn(QString heading) {
    static const QRegularExpression remark(R"([(（].*[)）])");
    static const WordTable<BankColumn> columns{
        "questions?|questiontext|prompt|stem|text|题目|题干|问题|试题|вопрос|текствопроса|frage|pregunta",
        "(question)?(type|kind)|题型|类型|题目类型|тип|типвопроса|typ|tipo",
        ("(correct|right)(answers?|options?|choices?|letter)?|(answer)?key|solution|正确答案|参考答案|(правильный|"
         "верный)ответ|lösung"),
        "answers?|答案|ответ|antwort|respuesta",
        R"([a-zабвгде]|\d{1,2}|(options?|opt|choice|answer|选项|вариант|ответ)([a-zабвгде]|\d+)(?<!options|answers|choices)|option|choice|[a-z]选项)",
        "options|choices|pairs|选项|варианты",
        R"((wrong|incorrect|distractor)(answers?|options?)?\d*)",
        "points?|pts|score|marks?|weight|分值|分数|баллы?|punkte|puntos",
        "tolerance|margin|误差|容差|погрешность|допуск",
        "(general)?feedback|explanation|解析|答案解析|反馈|пояснение|объяснение",
        "(question)?(title|name)|标题|名称|название",
        "starter(text|code)?|startsas|template",
        "|(question)?(id|no|nr|number)|序号|题号|编号|номер"};
    return columns.find(heading.remove(remark)).value_or(BankColumn::Unknown);
}

std::optional<QuestionType> typeNamed(const QString& name) {
    static const WordTable<QuestionType> types{
        "single(choice|answer|select)?|choice|mcq?|sc|multi(ple)?choice|单选题?|选择题|один(ответ)?|выбор",
        "multi(ple)?(answers?|response|select)?|checkbox(es)?|m[ars]|多选题?|несколько(ответов)?",
        "true(or)?false|tf|boolean|yes(or)?no|判断题?|вернонев[её]рно|данет",
        "short(answer)?|sa|fill(in)?(the)?(blanks?)?|fib|blank|填空题?|краткий(ответ)?",
        "num(ber|eric|erical)?|数值题?|计算题|число(вой)?",
        "match(ing)?|pairs|匹配题?|连线题|соответствие",
        "essay|open(answer|ended)?|long(answer)?|简答题?|问答题|论述题|эссе",
        "code|coding|programming|编程题?|代码题?|код",
        "description|text(only)?|info|说明|описание"};
    return types.find(name);
}

std::optional<bool> truthNamed(const QString& word) {
    static const WordTable<bool> words{"false|f|no|n|0|错误?|否|неверно|нет|ложь|falsch|faux|falso",
                                       "true|t|yes|y|1|对|正确|是|верно|да|истина|wahr|vrai|verdadero"};
    return word == "√" || word == "✓" ? true : word == "×" || word == "✗" ? false : words.find(word);
}

struct BankHeader {
    QChar separator;
    CsvRow row;
    QList<BankColumn> columns;
    qsizetype known = 0;
};

/// The row near the top that names the question's column and the most others, whichever separator that takes.
BankHeader findBankHeader(const QStringList& lines) {
    const QString top = lines.mid(0, 100).join('\n').left(50000);
    BankHeader best;
    for (const QChar separator : QStringView(u",;\t|"))
        for (const CsvRow& row : csvRows(top, separator)) {
            BankHeader header{separator, row, {}};
            for (const QString& cell : row.cells) header.columns << bankColumn(cell);
            header.known =
                std::ranges::count_if(header.columns, [](BankColumn column) { return column < BankColumn::Ignored; });
            if (header.known < 2 || !header.columns.contains(BankColumn::Prompt)) continue;
            if (header.known > best.known) best = header;
            if (header.known > 2) break;
        }
    // Beside a column for the right answer, “Answer” columns are the options.
    if (best.columns.contains(BankColumn::Correct))
        std::ranges::replace(best.columns, BankColumn::Answer, BankColumn::Option);
    std::ranges::replace(best.columns, BankColumn::Correct, BankColumn::Answer);
    return best;
}

/// Without headings: the question, its options, and last the letter of the right one.
BankHeader assumeBankHeader(const QStringList& lines) {
    static const QRegularExpression letter("^[a-h]$");
    for (const QChar separator : QStringView(u"\t;,")) {
        const QStringList cells = csvRows(lines.mid(0, 100).join('\n'), separator).value(0).cells;
        if (cells.size() < 4 || !bareWord(cells.last()).contains(letter)) continue;
        BankHeader header{separator, {}, QList<BankColumn>(cells.size(), BankColumn::Option)};
        header.columns.first() = BankColumn::Prompt;
        header.columns.last() = BankColumn::Answer;
        return header;
    }
    refuse(Tr::tr("No questions were found. GIFT has answers in braces, Aiken has lines like “ANSWER: A”, and a table "
                  "needs a row of headings with “Question” and “Answer”."));
}

QStringList listInCell(const QString& cell) {
    static const QRegularExpression separator(R"((?<!\|)\|(?!\|)|\n)");
    QStringList items = cell.split(separator);
    for (QString& item : items) item = item.trimmed();
    items.removeAll(QString());
    return items;
}

class CsvQuestion {
public:
    CsvQuestion(const BankHeader& header, const QStringList& cells, BankBuilder& builder)
        : m_header(header), m_cells(cells), m_builder(builder) {}

    Question read() {
        if (m_cells.size() > m_header.columns.size())
            refuse(
                Tr::tr("The row has more cells than there are headings. Put text that holds “%1” in quotation marks.")
                    .arg(m_header.separator));
        m_question.prompt = markdownOfPlain(cell(BankColumn::Prompt));
        m_question.feedback = markdownOfPlain(cell(BankColumn::Feedback));
        m_question.title = cell(BankColumn::Title);
        if (const QString points = cell(BankColumn::Points); !points.isEmpty())
            m_question.points = float(m_builder.number(points, true));
        m_key = cell(BankColumn::Answer);
        collectOptions();
        m_question.type = type();
        readAnswers();
        requireAnswerable(m_question);
        return m_question;
    }

private:
    QString cell(BankColumn column) const { return m_cells.value(m_header.columns.indexOf(column)).trimmed(); }

    /// From 0, for a letter or a number; -1 for anything else.
    static qsizetype placeOfLabel(const QString& label) {
        if (label.isEmpty() || label[0].isDigit()) return label.toInt() - 1;
        return label[0].unicode() - (label[0].unicode() >= u'а' ? u'а' : u'a');
    }

    void collectOptions() {
        static const QRegularExpression ending(
            R"(^(?:options?|opt|choice|answer|选项|вариант|ответ)?+(\d{1,3}|[a-zабвгде])(?:选项)?$)");
        for (qsizetype index = 0; index < m_header.columns.size(); ++index) {
            const QString text = m_cells.value(index).trimmed();
            if (m_header.columns[index] == BankColumn::Option) {
                // The heading's letter or number gives the option its place, in whatever order the columns are.
                const QString label = ending.match(bareWord(m_header.row.cells.value(index))).captured(1);
                qsizetype place = placeOfLabel(label);
                if (place < 0 || !m_options.value(place).isEmpty()) place = m_options.size();
                m_options.resize(std::max(m_options.size(), place + 1));
                m_options[place] = text;
                m_numbered = label.toInt() > 0;
            }
            if (m_header.columns[index] == BankColumn::Options) m_options << listInCell(text);
            if (m_header.columns[index] == BankColumn::Wrong) m_wrong << listInCell(text);
        }
        m_filled = m_options;
        m_filled.removeAll(QString());
        if (m_filled.size() > maxAnswers) refuse(Tr::tr("A question can have at most %1 answers.").arg(maxAnswers));
    }

    QuestionType type() const {
        static const QRegularExpression arrow("->|=>|→"), padded(R"(^0\d)");
        if (const QString name = cell(BankColumn::Type); !name.isEmpty()) {
            if (const auto named = typeNamed(name)) return *named;
            refuse(Tr::tr("The type “%1” is not known. Use single, multiple, true-false, short, numeric, matching, "
                          "essay, code or description.")
                       .arg(name.left(40)));
        }
        const QStringList pairs = m_filled.isEmpty() ? listInCell(m_key) : m_key.isEmpty() ? m_filled : QStringList();
        if (pairs.size() > 1 && pairs.filter(arrow).size() == pairs.size()) return QuestionType::Matching;
        if (m_filled.size() == 2 && bareWord(m_filled[0]) == "true" && bareWord(m_filled[1]) == "false")
            return QuestionType::TrueFalse;
        if (!m_filled.isEmpty() || !m_wrong.isEmpty()) return QuestionType::Single;
        if (m_key.isEmpty())
            refuse(Tr::tr("There is no answer. For an open question, write “essay” in a column headed “Type”."));
        if (!m_key.contains(padded) && parseBankNumber(splitTolerance(listInCell(m_key).value(0)).first()))
            return QuestionType::Numeric;
        static const QRegularExpression word(R"(^(\p{L}+[.。!]?|[√✓×✗])$)"), doubtful("^([A-Za-z]|NO)$");
        if (!m_key.contains(word) || !truthNamed(m_key)) return QuestionType::Short;
        if (m_key.contains(doubtful))
            m_builder.warn(Tr::tr("“%1” is read as true or false. If students are to type it, write “short” in a "
                                  "column headed “Type”.")
                               .arg(m_key));
        return QuestionType::TrueFalse;
    }

    static QStringList splitTolerance(const QString& text) {
        static const QRegularExpression sign(R"(±|\+/?-)");
        return text.split(sign);
    }

    /// By its letter, its number or its text; -1 for none.
    qsizetype optionNamed(const QString& name) {
        static const QRegularExpression label(R"(^(?:option|choice|answer)?\s*\(?([a-zабвгде]|\d{1,3})[.)]?$)");
        const QString tag = label.match(narrowed(name).toLower().trimmed()).captured(1);
        const bool number = tag.toInt() > 0;
        qsizetype byLabel = placeOfLabel(tag);
        if (m_options.value(byLabel).isEmpty()) byLabel = -1;
        qsizetype byText = name.isEmpty() ? -1 : m_options.indexOf(name);
        for (qsizetype index = 0; index < m_options.size() && byText < 0 && !name.isEmpty(); ++index)
            if (m_options[index].simplified().compare(name.simplified(), Qt::CaseInsensitive) == 0) byText = index;
        if (byLabel < 0 || byText < 0 || byLabel == byText) return std::max(byLabel, byText);
        if (number != m_numbered) return byText;
        m_builder.warn(
            Tr::tr("The answer “%1” names a column, but is also the text of another option. It is taken to mean “%2”.")
                .arg(name, m_options[byLabel].left(40)));
        return byLabel;
    }

    QSet<qsizetype> rightOptions() {
        static const QRegularExpression separator(R"([,;&、，；]|\band\b)"), letters(R"(^[A-Za-z\s]+$|^[\d\s]+$)");
        QSet<qsizetype> right;
        for (qsizetype index = 0; index < m_options.size() && m_key.isEmpty(); ++index)
            if (m_options[index].startsWith('*')) {
                m_options[index] = m_options[index].mid(1).trimmed();
                right << index;
            }
        if (m_key.isEmpty()) return right;
        QList<QStringList> readings{{m_key}, listInCell(m_key), m_key.split(separator, Qt::SkipEmptyParts)};
        if (m_key.contains(letters))
            readings << (m_key[0].isDigit() ? m_key.simplified().split(' ')
                                            : QString(m_key).remove(' ').split("", Qt::SkipEmptyParts));
        for (const QStringList& names : std::as_const(readings)) {
            right.clear();
            for (const QString& name : names.mid(0, maxAnswers)) right << optionNamed(name.trimmed());
            if (!right.contains(-1) && right.size() == names.size()) return right;
        }
        refuse(Tr::tr("The answer “%1” is not one of the options.").arg(m_key.left(40)));
    }

    void readOptions() {
        QSet<qsizetype> named, right;
        if (m_filled.isEmpty() && !m_wrong.isEmpty()) {
            m_options = listInCell(m_key);
            for (qsizetype index = 0; index < m_options.size(); ++index) named << index;
        } else if (!m_filled.isEmpty()) {
            named = rightOptions();
        }
        const QStringList options = m_options + m_wrong;
        for (qsizetype index = 0; index < options.size(); ++index) {
            if (named.contains(index)) right << m_question.answers.size();
            if (!options[index].isEmpty()) m_question.answers.append({.text = options[index]});
        }
        markOptions(m_question, right, m_question.type == QuestionType::Multiple);
    }

    void readTruth() {
        auto truth = m_filled.isEmpty() ? truthNamed(m_key) : truthNamed(m_options.value(optionNamed(m_key), m_key));
        if (!truth) refuse(Tr::tr("The answer “%1” is neither true nor false.").arg(m_key.left(40)));
        m_question.answers = trueOrFalse(*truth);
    }

    void readAnswers() {
        static const QRegularExpression arrow("^(.*?)(?:->|=>|→)(.*)$"), equals("^(.*?)=(.*)$");
        const QStringList listed = listInCell(m_key) + m_filled;
        const bool commas = m_header.separator == ';';
        switch (m_question.type) {
        case QuestionType::Single:
        case QuestionType::Multiple: return readOptions();
        case QuestionType::TrueFalse: return readTruth();
        case QuestionType::Short:
            for (const QString& text : listed) m_question.answers.append({.text = text, .credit = 1});
            return;
        case QuestionType::Numeric:
            for (const QString& text : listed) {
                const QStringList parts = splitTolerance(text);
                const QString tolerance = parts.value(1, cell(BankColumn::Tolerance)).trimmed();
                Answer answer{.credit = 1, .value = m_builder.number(parts.first(), commas)};
                if (tolerance.endsWith('%'))
                    answer.tolerance =
                        std::min(1e300, std::abs(answer.value * m_builder.number(tolerance.chopped(1), true) / 100));
                else if (!tolerance.isEmpty())
                    answer.tolerance = std::abs(m_builder.number(tolerance, commas));
                m_question.answers << answer;
            }
            return;
        case QuestionType::Matching:
            for (const QString& text : listed) {
                const QRegularExpressionMatch pair = (text.contains(arrow) ? arrow : equals).match(text);
                if (!pair.hasMatch()) refuse(Tr::tr("“%1” has no arrow (->) to its match.").arg(text.left(40)));
                m_question.answers.append({.text = pair.captured(1).trimmed(), .match = pair.captured(2).trimmed()});
            }
            return;
        case QuestionType::Essay:
        case QuestionType::Code:
            if (!cell(BankColumn::Starter).isEmpty())
                m_question.starter = m_cells[m_header.columns.indexOf(BankColumn::Starter)];
            if (!m_key.isEmpty()) m_builder.warn(Tr::tr("The teacher marks this question, so its answer is not kept."));
            return;
        case QuestionType::Description: return;
        }
    }

    const BankHeader& m_header;
    const QStringList& m_cells;
    BankBuilder& m_builder;
    Question m_question;
    QString m_key;
    QStringList m_options; ///< With the empty ones, so that letters keep to their columns.
    QStringList m_filled, m_wrong;
    bool m_numbered = false;
};
} // namespace

bool hasBankHeader(const QStringList& lines) {
    const BankHeader header = findBankHeader(lines);
    // A question in another format can hold “question, text” by chance.
    return header.known >= 3 || (header.known == 2 && header.columns.contains(BankColumn::Answer)) ||
           (header.known == 2 && header.columns.contains(BankColumn::Type));
}

void readCsvBank(const QStringList& lines, BankBuilder& builder) {
    BankHeader header = findBankHeader(lines);
    if (header.known == 0) header = assumeBankHeader(lines);
    for (qsizetype index = 0; index < header.columns.size(); ++index)
        if (header.columns[index] == BankColumn::Unknown)
            builder.warn(header.row.line,
                         Tr::tr("The column “%1” is not used.").arg(header.row.cells[index].simplified().left(40)));
    for (const CsvRow& row : csvRows(lines.join('\n'), header.separator))
        if (row.line > header.row.line && row.cells != header.row.cells)
            builder.add(row.line, [&] { return CsvQuestion(header, row.cells, builder).read(); });
}

} // namespace quad

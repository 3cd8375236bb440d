#include "editor/import/questions/CsvHeader.h"

#include "editor/import/questions/BankReading.h"
#include "editor/import/questions/OptionKeys.h"

#include <QRegularExpression>

namespace quad {

namespace {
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

/// Templates explain a column in its heading: “Answer 1 - max 75 characters”, “Points (optional)”.
QString withoutRemark(const QString& heading) {
    static const QRegularExpression remark(
        R"([(（][^)）]*[)）]|(?:\s[-–—]\s|[:：\n])(?=.*\p{L}{2}.*\s\S).*|\s(?i:max|choose)\b.*)",
        QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression numberSign(R"([#№]\s*$)"), labelInBrackets(R"([(（](\d{1,2}|[A-Z])[)）])");
    return heading.left(300).trimmed().replace(labelInBrackets, " \\1").remove(remark).replace(numberSign, "number");
}

BankColumn bankColumn(const QString& heading) {
    static const QRegularExpression tightComma(R"(,[^\s\d])");
    static const WordTable<BankColumn> columns{
        "questions?|questiontext|prompt|stem|text|题目|题干|问题|试题|вопрос|текствопроса|frage|pregunta",
        "(question)?(type|kind)|题型|类型|题目类型|тип|типвопроса|typ|tipo",
        ("(correct|right)(answers?|options?|choices?|letter)?|(answer)?key|solution|正确答案|参考答案|(правильный|"
         "верный)ответ|lösung"),
        "answers?|答案|ответ|antwort|respuesta",
        R"([a-zабвгдес]|\d{1,2}|(options?|opt|choice|answer|选项|вариант|ответ)([a-zабвгдес]|\d+)(?<!options|answers|choices)|option|choice|[a-z]选项)",
        "options|choices|pairs|选项|варианты",
        R"((wrong|incorrect|distractor)(answers?|options?)?\d*)",
        "points?|pts|score|marks?|weight|分值|分数|баллы?|punkte|puntos",
        "tolerance|margin|误差|容差|погрешность|допуск",
        "units?|单位|единица(измерения)?|einheit",
        "(general)?feedback|explanation|解析|答案解析|反馈|пояснение|объяснение",
        "(question)?(title|name)|标题|名称|название",
        "starter(text|code)?|startsas|template",
        "category|topic|类别|分类|категория|тема",
        "(question)?(picture|image)(file|link|url)?|图片|рисунок|изображение",
        "|(question)?(id|no|nr|number)|序号|题号|编号|номер(вопроса)?"};
    // A whole row, split at the wrong separator, is not one heading with a remark.
    if (heading.count(';') + heading.count('\t') + heading.count(tightComma) > 1) return BankColumn::Unknown;
    return columns.find(withoutRemark(heading)).value_or(BankColumn::Unknown);
}

} // namespace

QString bareWord(const QString& text) {
    static const QRegularExpression other(R"([^\p{L}\p{N}])");
    return narrowed(text.left(100)).toLower().remove(other);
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

QList<OptionColumn> optionColumns(const BankHeader& header) {
    static const QRegularExpression ending(
        R"(^(?:options?|opt|choice|answer|选项|вариант|ответ)?+0*(\d{1,3}|[a-zабвгдес])(?:选项)?$)");
    QList<OptionColumn> columns;
    QStringList labels;
    for (qsizetype index = 0; index < header.columns.size(); ++index) {
        if (header.columns[index] != BankColumn::Option) continue;
        columns << OptionColumn{index, {}};
        labels << ending.match(bareWord(withoutRemark(header.row.cells.value(index)))).captured(1);
    }
    labels = labelsInOneAlphabet(labels);
    if (labels.contains(QString())) return columns;
    for (qsizetype index = 0; index < columns.size(); ++index) columns[index].label = labels[index];
    std::ranges::stable_sort(columns, {}, [](const OptionColumn& column) {
        return column.label[0].isDigit() ? column.label.toInt() : placeInAlphabet(column.label[0]);
    });
    return columns;
}

} // namespace quad

#include "editor/import/questions/BankFormat.h"
#include "editor/import/questions/BankReading.h"

#include <QRegularExpression>

namespace quad {

// QTI 1.2, as Canvas, Common Cartridges and Blackboard's pools have it.
namespace {

QString qtiField(const XmlNode& holder, const char* label) {
    for (const XmlNode* field : holder.below("qtimetadatafield"))
        if ((*field)["fieldlabel"].text() == QLatin1String(label)) return (*field)["fieldentry"].text();
    return {};
}

/// The texts and pictures of a part, without those of the responses within it.
QString materialIn(const XmlNode& node) {
    QString html;
    for (const XmlNode& child : node.children) {
        const QString text = child.name == "mattext" || child.name == "mat_formattedtext" ? child.text() : QString();
        static const QRegularExpression tag(R"(</\w+>|<br|<img)");
        // Exporters often call HTML plain text.
        if (child.attribute("texttype") == "text/html" || child.name == "mat_formattedtext" || text.contains(tag))
            html += text;
        else
            html += text.toHtmlEscaped().replace('\n', "<br>");
        if (child.name == "matimage") html += "<img src=\"" + child.attribute("uri").toHtmlEscaped() + "\">";
        if (text.isEmpty() && !child.name.startsWith("response_") && !child.name.startsWith("render_"))
            html += materialIn(child);
    }
    return html;
}

/// One rule of an item: if the response is any of these, it earns this share.
struct QtiRule {
    QString response;
    QStringList values;
    std::optional<double> low, high;
    bool caseSensitive = false, adds = false, otherwise = false;
    double credit = 0;
    QStringList feedback;
};

class Qti1Item {
public:
    Qti1Item(const XmlNode& item, BankBuilder& builder) : m_item(item), m_builder(builder) {
        m_type = qtiField(item, "question_type") + qtiField(item, "cc_profile") +
                 item.firstBelow("bbmd_questiontype").text().toLower();
        for (const char* kind : {"response_lid", "response_str", "response_num"})
            for (const XmlNode* response : item["presentation"].below(kind)) m_responses << response;
        for (const XmlNode* condition : item["resprocessing"].all("respcondition")) m_rules << ruleOf(*condition);
    }

    Question read() {
        if (m_type.contains("calculated")) refuseQuestionType("calculated");
        if (m_type.contains("upload") || m_type.contains("file"))
            refuse(Tr::tr("It asks for a file, which students cannot hand in here."));
        if (m_type.contains("ordering") || m_type.contains("hot")) refuseQuestionType(m_type);
        m_question.title = m_item.attribute("title");
        for (const QString& points : {m_item.firstBelow("qmd_absolutescore_max").text(),
                                      qtiField(m_item, "cc_weighting"), qtiField(m_item, "points_possible")})
            if (!points.isEmpty() && points.toFloat() >= 0) m_question.points = points.toFloat();

        QString prompt = materialIn(m_item["presentation"]);
        const bool scores =
            std::ranges::any_of(m_rules, [](const QtiRule& rule) { return rule.credit > 0 && !rule.otherwise; });
        if (m_responses.isEmpty()) {
            m_question.type = QuestionType::Description;
        } else if (m_type.contains("essay") || (!scores && m_responses.first()->name != "response_lid")) {
            m_question.type = QuestionType::Essay;
        } else if (m_type.contains("blanks") || m_type.contains("dropdowns")) {
            prompt = readBlanks(prompt);
        } else if (m_responses.size() > 1 || m_type.contains("matching")) {
            readPairs();
        } else if (m_responses.first()->name == "response_lid") {
            prompt += materialIn(*m_responses.first());
            readOptions(*m_responses.first());
        } else {
            readTyped(*m_responses.first());
        }
        m_question.prompt = withBlanksPlaced(m_builder.text().convert(prompt, TextFormat::Html), m_question);
        if (isAsked(m_question.type))
            m_question.feedback = m_builder.text().convert(feedbackNamed({"general_fb", "solution"}), TextFormat::Html);
        requireAnswerable(m_question);
        return m_question;
    }

private:
    static void readTests(const XmlNode& node, QtiRule& rule) {
        for (const XmlNode& test : node.children) {
            if (test.name.startsWith("var")) rule.response = test.attribute("respident");
            if (test.name == "varequal") rule.values << test.text();
            if (test.name == "varequal") rule.caseSensitive = test.attribute("case").toLower() == "yes";
            if (test.name.startsWith("vargt")) rule.low = test.number();
            if (test.name.startsWith("varlt")) rule.high = test.number();
            if (test.name == "other") rule.otherwise = true;
            if (test.name == "and" || test.name == "or") readTests(test, rule);
        }
    }

    QtiRule ruleOf(const XmlNode& condition) const {
        QtiRule rule;
        readTests(condition["conditionvar"], rule);
        double most = m_item.firstBelow("decvar").attribute("maxvalue").toDouble();
        for (const XmlNode* any : most > 0 ? std::vector<const XmlNode*>() : m_item.below("setvar"))
            most = std::max(most, any->number());
        const XmlNode& score = condition["setvar"];
        rule.credit = score.text() == "SCORE.max" ? 1 : std::clamp(score.number() / std::max(1e-9, most), -1.0, 1.0);
        rule.adds = score.attribute("action") == "Add" || score.attribute("action") == "Subtract";
        if (score.attribute("action") == "Subtract") rule.credit = -rule.credit;
        for (const XmlNode* shown : condition.all("displayfeedback")) rule.feedback << shown->attribute("linkrefid");
        return rule;
    }

    QString feedbackNamed(const QStringList& names) const {
        QStringList texts;
        for (const XmlNode* feedback : m_item.all("itemfeedback"))
            if (names.contains(feedback->attribute("ident"))) texts << materialIn(*feedback);
        return texts.join("<br>");
    }

    QString typed(const QString& html) { return m_builder.text().convert(html, TextFormat::Html, Syntax::Typed); }

    QList<Answer> optionsOf(const XmlNode& response) {
        QList<Answer> options;
        for (const XmlNode* label : response.below("response_label")) {
            Answer option{.text = typed(materialIn(*label))};
            QStringList feedback;
            for (const QtiRule& rule : std::as_const(m_rules)) {
                if (!rule.values.contains(label->attribute("ident")) ||
                    (m_responses.size() > 1 && rule.response != response.attribute("ident")))
                    continue;
                if (option.credit == 0) option.credit = rule.credit;
                if (rule.values.size() == 1) feedback << rule.feedback;
            }
            if (option.credit <= 0 && m_responses.size() == 1 && response.attribute("rcardinality") != "Multiple")
                feedback << "general_incorrect_fb"
                         << "incorrect";
            option.feedback = typed(feedbackNamed(feedback));
            if (!option.text.isEmpty() || option.credit > 0) options << option;
        }
        return options;
    }

    void readOptions(const XmlNode& response) {
        m_question.answers = optionsOf(response);
        if (response.attribute("rcardinality") == "Multiple") {
            m_question.type = QuestionType::Multiple;
            // Canvas writes one rule for all the ticks, but gives a share for each and takes one off for a wrong one.
            if (std::ranges::any_of(m_rules, &QtiRule::adds))
                m_question.scoring = Scoring::Moodle;
            else if (!m_type.contains("multiple_answers"))
                m_question.scoring = Scoring::AllOrNothing;
        }
        const QList<Answer>& options = m_question.answers;
        if (m_question.type == QuestionType::Single && options.size() == 2 && options[0].text.toLower() == "true" &&
            options[1].text.toLower() == "false") {
            m_question.type = QuestionType::TrueFalse;
            m_question.answers[0].text = "True";
            m_question.answers[1].text = "False";
        }
    }

    void readTyped(const XmlNode& response) {
        const QString kind = response.firstBelow("render_fib").attribute("fibtype");
        const bool number =
            m_type.contains("numeric") || response.name == "response_num" || kind == "Decimal" || kind == "Integer";
        m_question.type = number ? QuestionType::Numeric : QuestionType::Short;
        for (const QtiRule& rule : std::as_const(m_rules)) {
            if (rule.credit <= 0) continue;
            const Answer earning{.credit = rule.credit, .feedback = typed(feedbackNamed(rule.feedback))};
            m_question.caseSensitive = !number && rule.caseSensitive;
            if (rule.low && rule.high) {
                Answer& range = m_question.answers.emplaceBack(earning);
                range.value = QString::number(*rule.low / 2 + *rule.high / 2, 'g', 14).toDouble();
                range.tolerance = QString::number(std::abs(*rule.high / 2 - *rule.low / 2), 'g', 10).toDouble();
                continue;
            }
            for (const QString& value : rule.values) {
                Answer& exact = m_question.answers.emplaceBack(earning);
                if (number)
                    exact.value = value.toDouble();
                else
                    exact.text = value;
            }
        }
    }

    void readPairs() {
        m_question.type = QuestionType::Matching;
        QStringList offered;
        for (const XmlNode* response : std::as_const(m_responses)) {
            Answer pair{.text = typed(materialIn(*response))};
            if (pair.text.isEmpty()) refuseQuestionType(m_type);
            for (const Answer& option : optionsOf(*response)) {
                if (option.credit > 0) pair.match = option.text;
                offered << option.text;
            }
            m_question.answers << pair;
        }
        for (const QString& text : std::as_const(offered))
            if (std::ranges::count(m_question.answers, text, &Answer::match) == 0)
                m_question.answers.append({.match = text});
    }

    /// Canvas writes a blank as its name in brackets.
    QString readBlanks(const QString& prompt) {
        QHash<QString, const XmlNode*> byName;
        QStringList names;
        for (const XmlNode* response : std::as_const(m_responses)) {
            byName[materialIn(*response)] = response;
            names << QRegularExpression::escape(materialIn(*response));
        }
        return takeBlanks(prompt, QRegularExpression("\\[(" + names.join('|') + ")\\]"), m_question,
                          [&](const QRegularExpressionMatch& match) {
                              Blank blank{.type = m_type.contains("dropdowns") ? BlankType::DropDown : BlankType::Short,
                                          .answers = optionsOf(*byName[match.captured(1)])};
                              // Of a typed blank, every listed answer is right, though only the first has a rule.
                              for (Answer& answer : blank.answers) {
                                  answer.credit = blank.type == BlankType::Short || answer.credit > 0 ? 1 : 0;
                                  if (blank.type == BlankType::Short)
                                      answer.text = plainText(answer.text, Syntax::Typed);
                              }
                              return blank;
                          });
    }

    const XmlNode& m_item;
    BankBuilder& m_builder;
    QString m_type;
    QList<const XmlNode*> m_responses;
    QList<QtiRule> m_rules;
    Question m_question;
};

/// The items of the Canvas question bank that a group draws from, if the package has it.
std::vector<XmlNode> itemsOfSourceBank(const XmlNode& selection, BankBuilder& builder) {
    const QString id = selection["sourcebank_ref"].text();
    const TextImport::Finder& find = builder.text().finder();
    if (id.isEmpty() || !find) return {};
    const XmlNode bank = parseXml(find("non_cc_assessments/" + id + ".xml.qti")).valueOrDefault();
    std::vector<XmlNode> items;
    for (const XmlNode* item : bank.below("item")) items.push_back(*item);
    return items;
}

void readQtiSection(const XmlNode& section, BankBuilder& builder) {
    const XmlNode& selection = section["selection_ordering"]["selection"];
    const int count = selection["selection_number"].text().toInt();
    const std::vector<XmlNode> banked = itemsOfSourceBank(selection, builder);
    const bool draws = count > 0 && size_t(count) < std::max(banked.size(), section.all("item").size());
    const double each = selection.firstBelow("points_per_item").number(-1);
    if (selection["sourcebank_ref"] && banked.empty())
        builder.leaveOut(section.line, section.attribute("title"),
                         Tr::tr("It draws from a question bank that is kept apart from the quiz."));
    if (draws) builder.beginDraw(section.attribute("title"), count, float(each < 0 ? 1 : each));
    for (const XmlNode& child : banked.empty() ? section.children : banked) {
        if (child.name == "section" || child.name == "assessment" || child.name == "objectbank")
            readQtiSection(child, builder);
        if (child.name != "item") continue;
        builder.add(
            child.line, child.attribute("title"),
            [&] {
                Question question = Qti1Item(child, builder).read();
                if (each >= 0) question.points = float(each);
                return question;
            },
            child.attribute("ident"));
    }
    if (draws) builder.setCategory({});
}

} // namespace

const XmlBankFormat qti1Format{"QTI 1.2", "questestinterop", readQtiSection};

} // namespace quad

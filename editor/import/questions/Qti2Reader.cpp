#include "editor/import/questions/BankFormat.h"
#include "editor/import/questions/BankReading.h"

#include <QRegularExpression>

namespace quad {

// One item of QTI 2.1 or 2.2.
namespace {

/// Some exporters write answer_1 in one place and answer_001 in another.
QString withoutLeadingZeros(const QString& identifier) {
    static const QRegularExpression zeros(R"((?<!\d)0+(?=\d))");
    return identifier.simplified().remove(zeros);
}

class Qti2Item {
public:
    Qti2Item(const XmlNode& item, BankBuilder& builder) : m_item(item), m_builder(builder) {}

    Question read() {
        if (m_item["templateProcessing"]) refuseQuestionType("calculated");
        m_question.title = m_item.attribute("title");
        for (const XmlNode* outcome : m_item.all("outcomeDeclaration")) {
            if (outcome->attribute("identifier") == "MAXSCORE")
                m_question.points = float(outcome->firstBelow("value").number(1));
            if (outcome->attribute("normalMaximum").toFloat() > 0)
                m_question.points = outcome->attribute("normalMaximum").toFloat();
        }
        const QString slot = "@@blank@@";
        QString prompt = m_item["itemBody"].innerHtml([&](const XmlNode& node) -> std::optional<QString> {
            if (node.name.startsWith("feedback") || node.name == "script" ||
                (node.name == "rubricBlock" && !node.attribute("view").contains("candidate")))
                return "";
            if (!node.name.endsWith("Interaction")) return {};
            m_interactions << &node;
            return isInline(node) ? slot : "<p>" + node["prompt"].innerHtml() + "</p>";
        });

        static const QRegularExpression atEnd(R"(<(?:p|div)>\s*@@blank@@\s*(?:</\w+>\s*)*$)");
        const XmlNode* first = m_interactions.value(0);
        if (!first) {
            m_question.type = QuestionType::Description;
        } else if (m_interactions.size() == 1 && first->name == "textEntryInteraction" && prompt.contains(atEnd)) {
            const Blank blank = blankOf(*first);
            m_question.type = blank.type == BlankType::Numeric ? QuestionType::Numeric : QuestionType::Short;
            m_question.answers = blank.answers;
            m_question.caseSensitive = blank.caseSensitive;
            prompt.remove(slot);
        } else if (std::ranges::all_of(m_interactions, [](const XmlNode* node) { return isInline(*node); })) {
            prompt = takeBlanks(prompt, QRegularExpression(slot), m_question, [this](const QRegularExpressionMatch&) {
                return blankOf(*m_interactions.value(m_question.blanks.size(), m_interactions.first()));
            });
            if (!isMapped(*first) && m_item["responseProcessing"].below("setOutcomeValue").size() <= 2 &&
                m_interactions.size() > 1)
                m_question.scoring = Scoring::AllOrNothing;
        } else {
            readBlockInteraction(*first);
        }
        m_question.prompt = withBlanksPlaced(m_builder.text().convert(prompt, TextFormat::Html), m_question);
        requireAnswerable(m_question);
        return m_question;
    }

private:
    static bool isInline(const XmlNode& node) {
        return node.name == "textEntryInteraction" || node.name == "inlineChoiceInteraction";
    }

    const XmlNode& declarationOf(const XmlNode& interaction) const {
        for (const XmlNode* declaration : m_item.all("responseDeclaration"))
            if (declaration->attribute("identifier") == interaction.attribute("responseIdentifier"))
                return *declaration;
        refuse(Tr::tr("No answer is marked as right."));
    }

    bool isMapped(const XmlNode& interaction) const {
        const XmlNode& rules = m_item["responseProcessing"];
        const bool maps = rules.attribute("template").contains("map_response") || rules.firstBelow("mapResponse") ||
                          interaction.name == "textEntryInteraction";
        return maps && declarationOf(interaction)["mapping"]["mapEntry"];
    }

    /// The share of the points for each value that has one, in the order of the file.
    QList<std::pair<QString, double>> creditsOf(const XmlNode& interaction) const {
        const XmlNode& declaration = declarationOf(interaction);
        QList<std::pair<QString, double>> credits;
        if (!isMapped(interaction)) {
            for (const XmlNode* value : declaration["correctResponse"].all("value")) credits.append({value->text(), 1});
            return credits;
        }
        double most = 0;
        for (const XmlNode* entry : declaration["mapping"].all("mapEntry")) {
            const double value = entry->attribute("mappedValue").toDouble();
            credits.append({entry->attribute("mapKey"), value});
            most =
                declaration.attribute("cardinality") == "single" ? std::max(most, value) : most + std::max(0.0, value);
        }
        if (const double bound = declaration["mapping"].attribute("upperBound").toDouble(); bound > 0)
            most = std::min(most, bound);
        credits.append({QString(), declaration["mapping"].attribute("defaultValue").toDouble()});
        for (auto& entry : credits) entry.second = most > 0 ? std::clamp(entry.second / most, -1.0, 1.0) : 0;
        return credits;
    }

    QString typed(const XmlNode& node) {
        const auto withoutFeedback = [](const XmlNode& child) {
            return child.name.startsWith("feedback") ? std::optional(QString()) : std::nullopt;
        };
        return m_builder.text().convert(node.innerHtml(withoutFeedback), TextFormat::Html, Syntax::Typed);
    }

    QList<Answer> optionsOf(const XmlNode& interaction, const char* element) {
        QHash<QString, double> credits;
        for (const auto& [value, credit] : creditsOf(interaction)) credits[withoutLeadingZeros(value)] = credit;
        QList<Answer> options;
        for (const XmlNode* choice : interaction.all(element)) {
            const double credit =
                credits.value(withoutLeadingZeros(choice->attribute("identifier")), credits.value(QString()));
            QString feedback = typed((*choice)["feedbackInline"]);
            for (const XmlNode* modal : m_item.all("modalFeedback")) {
                const QString name = modal->attribute("identifier");
                if (name == choice->attribute("identifier") || name.startsWith(credit > 0 ? "correct" : "incorrect"))
                    feedback = typed(*modal);
            }
            options.append({.text = typed(*choice), .credit = credit, .feedback = feedback});
        }
        return options;
    }

    Blank blankOf(const XmlNode& interaction) {
        if (interaction.name == "inlineChoiceInteraction")
            return {.type = BlankType::DropDown, .answers = optionsOf(interaction, "inlineChoice")};
        const XmlNode& declaration = declarationOf(interaction);
        const bool number = declaration.attribute("baseType") != "string";
        const XmlNode& equal = m_item["responseProcessing"].firstBelow("equal");
        Blank blank{.type = number ? BlankType::Numeric : BlankType::Short};
        const XmlNode& matching =
            isMapped(interaction) ? declaration.firstBelow("mapEntry") : m_item.firstBelow("stringMatch");
        blank.caseSensitive = !number && matching.attribute("caseSensitive") != "false";
        for (const auto& [text, credit] : creditsOf(interaction)) {
            if (text.isEmpty()) continue;
            Answer answer{.text = number ? QString() : text, .credit = credit, .value = number ? text.toDouble() : 0};
            if (number) answer.tolerance = std::abs(equal.attribute("tolerance").section(' ', 0, 0).toDouble());
            if (equal.attribute("toleranceMode") == "relative") answer.tolerance *= std::abs(answer.value) / 100;
            blank.answers << answer;
        }
        return blank;
    }

    void readPairs(const XmlNode& interaction) {
        m_question.type = QuestionType::Matching;
        QHash<QString, QString> texts;
        const bool ordering = interaction.name == "orderInteraction";
        for (const XmlNode* choice : interaction.below(ordering ? "simpleChoice" : "simpleAssociableChoice"))
            texts[withoutLeadingZeros(choice->attribute("identifier"))] = typed(*choice);
        for (const auto& [value, credit] : creditsOf(interaction)) {
            const QString pair = withoutLeadingZeros(value);
            if (credit <= 0 || pair.isEmpty()) continue;
            const QString left =
                ordering ? QString::number(m_question.answers.size() + 1) : texts.value(pair.section(' ', 0, 0));
            if (std::ranges::count(m_question.answers, left, &Answer::text) > 0) refuseQuestionType(interaction.name);
            m_question.answers.append({.text = left, .match = texts.value(pair.section(' ', -1))});
        }
        if (const std::vector<const XmlNode*> sides = interaction.all("simpleMatchSet"); sides.size() == 2)
            for (const XmlNode* choice : sides[1]->all("simpleAssociableChoice"))
                if (const QString text = typed(*choice);
                    std::ranges::count(m_question.answers, text, &Answer::match) == 0)
                    m_question.answers.append({.match = text});
        if (!isMapped(interaction)) m_question.scoring = Scoring::AllOrNothing;
    }

    void readBlockInteraction(const XmlNode& interaction) {
        if (m_interactions.size() > 1) refuse(Tr::tr("It is several questions in one."));
        if (interaction.name == "extendedTextInteraction") {
            m_question.type = QuestionType::Essay;
        } else if (interaction.name == "matchInteraction" || interaction.name == "orderInteraction") {
            readPairs(interaction);
        } else if (interaction.name == "choiceInteraction") {
            m_question.answers = optionsOf(interaction, "simpleChoice");
            if (declarationOf(interaction).attribute("cardinality") == "single" ||
                interaction.attribute("maxChoices") == "1")
                return;
            m_question.type = QuestionType::Multiple;
            m_question.scoring = isMapped(interaction) ? Scoring::Moodle : Scoring::AllOrNothing;
        } else {
            refuseQuestionType(interaction.name);
        }
    }

    const XmlNode& m_item;
    BankBuilder& m_builder;
    QList<const XmlNode*> m_interactions;
    Question m_question;
};

void readQti2Item(const XmlNode& item, BankBuilder& builder) {
    builder.add(
        0, item.attribute("title"), [&] { return Qti2Item(item, builder).read(); }, item.attribute("identifier"));
}

} // namespace

const XmlBankFormat qti2Format{"QTI 2.1", "assessmentItem", readQti2Item, true};

} // namespace quad

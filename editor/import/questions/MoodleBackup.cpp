#include "editor/import/questions/MoodleBackup.h"

#include <QRegularExpression>
#include <QUrl>

namespace quad {
namespace {

QString valueInBackup(const XmlNode& node) {
    return node.text() == "$@NULL@$" ? QString() : node.text();
}

} // namespace

bool MoodleBackup::describesCourse(const QString& name) {
    static const QRegularExpression wanted(
        R"(^(?:(?:moodle_backup|files|questions|course/course|sections/\w+/section)\.xml|activities/\w+/(?:module|resource|folder|page|book|lesson|label|url|quiz)\.xml|activities/quiz_\d+/grades\.xml)$)");
    return name.contains(wanted);
}

MoodleBackup::MoodleBackup(FileTree tree, Progress& progress) : m_tree(std::move(tree)) {
    static const QRegularExpression staffs(
        "^(?:mod_(?:resource|folder|page|book|label|url|lesson|quiz) "
        "(?:content|intro|chapter|page_contents|page_answers|page_responses)|"
        "course (?:section|summary|overviewfiles)|question "
        "(?:questiontext|generalfeedback|answer|answerfeedback)|qtype_\\w+ subquestion)$");
    QSet<QString> needed;
    const XmlNode list = m_tree.contains("files.xml") ? read("files.xml") : XmlNode();
    for (const XmlNode* node : list.all("file")) {
        const QString hash = (*node)["contenthash"].text();
        const File file{(*node)["filename"].text(),  "files/" + hash.left(2) + '/' + hash, (*node)["contextid"].text(),
                        (*node)["component"].text(), (*node)["filearea"].text(),           (*node)["itemid"].text()};
        if (file.name == "." || !(file.component + ' ' + file.area).contains(staffs)) continue;
        m_filesByName.insert(file.name, m_files.size());
        m_files << file;
        needed << file.stored;
    }
    m_tree.unpack([&](const QString& name) { return needed.contains(name); }, progress).orThrow();

    if (m_tree.contains("questions.xml")) m_bank = read("questions.xml");
    for (const XmlNode* category : m_bank.all("question_category")) listQuestions(*category);
}

XmlNode MoodleBackup::read(const QString& name) const {
    const auto xml =
        readXml(m_tree.pathOf(name),
                {.skipped = {"attempts", "grades", "grade_grades", "overrides", "timers", "branches", "comments"}});
    if (!xml)
        refuse(
            Error{name, m_tree.contains(name) ? xml.error().cause : Tr::tr("The backup lacks this file.")}.message());
    return *xml;
}

TextImport::Finder MoodleBackup::finderIn(const QString& context, const QString& item) const {
    return [=, this](const QString& address) {
        const QString name = QUrl::fromPercentEncoding(address.section('?', 0, 0).section('/', -1).toUtf8());
        const File* found = nullptr;
        for (const qsizetype index : m_filesByName.values(name))
            if (const File& file = m_files[index];
                file.context == context && (!found || item.split(' ').contains(file.item)))
                found = &file;
        return found ? m_tree.bytesOf(found->stored, 200 * megabyte) : QByteArray();
    };
}

MoodleText MoodleBackup::textOf(const XmlNode& holder, const char* text, const char* format) {
    static const QHash<QString, TextFormat> formats{
        {"0", TextFormat::Loose}, {"2", TextFormat::Plain}, {"4", TextFormat::Markdown}};
    return {valueInBackup(holder[text]), formats.value(holder[format].text(), TextFormat::Html)};
}

void MoodleBackup::listQuestions(const XmlNode& category) {
    const QString id = category.attribute("id");
    m_categories[id] = {category["name"].text(), category["parent"].text(), category["contextid"].text()};
    const auto add = [&](const XmlNode& node, const QString& entry, int version, bool latest) {
        m_nodes[node.attribute("id")] = &node;
        // The blanks of a Cloze question are questions within it.
        if (node["parent"].number() == 0 || node["qtype"].text() == "random")
            m_questions.append({&node, node.attribute("id"), entry, id, version, latest});
    };
    // Before Moodle 4 a question had no versions.
    for (const XmlNode* node : category["questions"].all("question"))
        add(*node, node->attribute("id"), 1, !(*node)["hidden"].isTrue());
    for (const XmlNode* entry : category.below("question_bank_entry")) {
        const std::vector<const XmlNode*> versions = entry->below("question_versions");
        int newest = 0;
        for (const XmlNode* version : versions)
            if ((*version)["status"].text() != "draft") newest = std::max(newest, (*version)["version"].text().toInt());
        for (const XmlNode* version : versions)
            for (const XmlNode* node : (*version)["questions"].all("question"))
                add(*node, entry->attribute("id"), (*version)["version"].text().toInt(),
                    (*version)["version"].text().toInt() == newest);
    }
}

QSet<QString> MoodleBackup::categoriesFrom(const QString& category, bool children) const {
    QSet<QString> found{category};
    for (qsizetype before = 0; children && std::exchange(before, found.size()) != found.size();)
        for (auto other = m_categories.cbegin(); other != m_categories.cend(); ++other)
            if (found.contains(other->parent)) found << other.key();
    return found;
}

MoodleSource MoodleBackup::sourceOf(const XmlNode& question) const {
    MoodleSource source{.type = question["qtype"].text(),
                        .name = question["name"].text(),
                        .prompt = textOf(question, "questiontext", "questiontextformat"),
                        .feedback = textOf(question, "generalfeedback", "generalfeedbackformat"),
                        .points = question["defaultmark"].number(1)};
    const XmlNode& own = question[qPrintable("plugin_qtype_" + source.type + "_question")];
    source.single = own.firstBelow("single").isTrue();
    source.caseSensitive = own.firstBelow("usecase").isTrue();
    source.monospaced = own.firstBelow("responseformat").text() == "monospaced";
    source.unitIsMarked = own.firstBelow("unitgradingtype").number() != 0;
    source.starter = textOf(own["essay"], "responsetemplate", "responsetemplateformat");

    QHash<QString, double> tolerances;
    for (const XmlNode* record : own.below("numerical_record"))
        tolerances[(*record)["answer"].text()] = (*record)["tolerance"].number();
    const bool gaps = source.type == "gapselect" || source.type == "ddwtos";
    static const QRegularExpression group(R"(^(\d+)$|draggroup";[si]:(?:\d+:")?(\d+))");
    for (const XmlNode* answer : own["answers"].all("answer")) {
        source.answers.append({textOf(*answer, "answertext", "answerformat"),
                               textOf(*answer, "feedback", "feedbackformat"), (*answer)["fraction"].number(),
                               tolerances.value(answer->attribute("id"))});
        // A word's group is kept where other answers have their feedback.
        if (const QRegularExpressionMatch match = group.match((*answer)["feedback"].text()); gaps)
            source.answers.last().group = (match.captured(1) + match.captured(2)).toInt();
    }
    for (const XmlNode* pair : own["matches"].all("match"))
        source.answers.append({.text = textOf(*pair, "questiontext", "questiontextformat"),
                               .match = valueInBackup((*pair)["answertext"])});
    for (const XmlNode* unit : own.below("numerical_unit"))
        source.units.append({(*unit)["unit"].text(), (*unit)["multiplier"].number(1)});

    const QStringList parts =
        own["multianswer"]["sequence"].text().split(',', Qt::SkipEmptyParts).mid(0, maxAnswers + 1);
    for (qsizetype i = 0; i < parts.size(); ++i) {
        if (!m_nodes.contains(parts[i])) refuse(Tr::tr("The backup lacks one of its blanks."));
        source.prompt.text.replace(QString("{#%1}").arg(i + 1), (*m_nodes[parts[i]])["questiontext"].text());
    }
    return source;
}

void MoodleBackup::addQuestion(const BankQuestion& question, BankBuilder& builder) const {
    QStringList items{question.id};
    for (const char* part : {"answer", "match"})
        for (const XmlNode* node : question.node->below(part)) items << node->attribute("id");
    builder.text().findPicturesWith(finderIn(m_categories.value(question.category).context, items.join(' ')));
    builder.add(
        0, question.name(), [&] { return questionFromMoodle(sourceOf(*question.node), builder); },
        "entry " + question.entry);
}

} // namespace quad

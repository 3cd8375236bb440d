#include "editor/import/courses/MoodleQuiz.h"

#include "editor/import/questions/BankReading.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace quad {
namespace {

bool isRandomQuestion(const MoodleBackup::BankQuestion& question) {
    return (*question.node)["qtype"].text() == "random";
}

std::vector<const XmlNode*> slotsInOrder(const XmlNode& quiz) {
    std::vector<const XmlNode*> all = quiz["question_instances"].all("question_instance");
    // Before Moodle 2.7 the quiz lists its questions' ids in order.
    const QStringList listed = quiz["questions"].text().split(',');
    std::ranges::stable_sort(all, {}, [&](const XmlNode* slot) {
        return (*slot)["slot"].number(double(listed.indexOf((*slot)["question"].text())));
    });
    return all;
}

float pointsOfSlot(const XmlNode& slot) {
    const double points = slot["maxmark"].number(slot["grade"].number(1));
    return points > 0 ? float(std::min(points, 1000.0)) : 0;
}

int wholeNumberIn(const XmlNode& node) {
    return node.text().toInt();
}

Exercise settingsOfQuiz(const XmlNode& quiz) {
    const auto timeIn = [](const XmlNode& node) {
        const qint64 seconds = node.text().toUInt();
        return seconds > 0 ? QDateTime::fromSecsSinceEpoch(seconds, Qt::UTC) : QDateTime();
    };
    return {.title = plainOfHtml(quiz["name"].text()),
            .attempts = wholeNumberIn(quiz["attempts_number"]),
            .shuffleQuestions = quiz.firstBelow("shufflequestions").isTrue(),
            .shuffleAnswers = quiz["shuffleanswers"].isTrue(),
            .assessed = quiz["grade"].number() > 0,
            .opens = timeIn(quiz["timeopen"]),
            .due = timeIn(quiz["timeclose"]),
            .minutes = int((qint64(wholeNumberIn(quiz["timelimit"])) + 59) / 60),
            .weight = float(quiz["grade"].number())};
}

} // namespace

MoodleQuizReader::MoodleQuizReader(const MoodleBackup& backup, CourseDraft& draft, const Progress& progress)
    : m_backup(backup), m_draft(draft), m_progress(progress) {
    for (const MoodleBackup::BankQuestion& question : backup.questions()) {
        m_byId.insert(question.id, &question);
        m_byEntry.insert(question.entry, &question);
    }
}

const MoodleBackup::BankQuestion* MoodleQuizReader::questionIn(const XmlNode& slot) const {
    const XmlNode& reference = slot["question_reference"];
    if (!reference) return m_byId.value(slot["questionid"].text() + slot["question"].text());
    const int version = wholeNumberIn(reference["version"]);
    for (const MoodleBackup::BankQuestion* question : m_byEntry.values(reference["questionbankentryid"].text()))
        if (version > 0 ? question->version == version : question->latest) return question;
    return nullptr;
}

std::optional<MoodleQuizReader::RandomSlots> MoodleQuizReader::randomSlotIn(const XmlNode& slot) const {
    const float points = pointsOfSlot(slot);
    if (const XmlNode& set = slot["question_set_reference"]) {
        const QJsonDocument condition = QJsonDocument::fromJson(set["filtercondition"].text().toUtf8());
        // Moodle 4.3 changed how the filter is written.
        const QJsonValue filter = condition["filter"]["category"];
        const QJsonValue category = filter.isObject() ? filter["values"][0] : condition["questioncategoryid"];
        const QJsonValue children =
            filter.isObject() ? filter["filteroptions"]["includesubcategories"] : condition["includingsubcategories"];
        return RandomSlots{category.toVariant().toString(), children.toVariant().toBool(), points};
    }
    if (wholeNumberIn(slot["questioncategoryid"]) > 0)
        return RandomSlots{slot["questioncategoryid"].text(), slot["includingsubcategories"].isTrue(), points};
    const MoodleBackup::BankQuestion* question = questionIn(slot);
    if (!question || !isRandomQuestion(*question)) return {};
    return RandomSlots{question->category, (*question->node)["questiontext"].isTrue(), points};
}

int MoodleQuizReader::passMarkIn(const QString& folder) const {
    const XmlNode grades = guarded({}, [&] { return m_backup.read(folder + "/grades.xml"); }).valueOrDefault();
    const double share = grades.firstBelow("gradepass").number() / grades.firstBelow("grademax").number(1);
    return share > 0 ? int(std::lround(100 * std::min(share, 1.0))) : 0;
}

DraftItem MoodleQuizReader::read(const QString& folder, const XmlNode& quiz, const QString& introduction) {
    QuestionBank bank;
    TextImport text(m_draft.pictures);
    BankBuilder builder(bank, text, m_progress);
    QSet<QString> entries;
    const auto ask = [&](const MoodleBackup::BankQuestion& question, float points) {
        const qsizetype before = bank.questions.size();
        m_asked << question.id;
        entries << question.entry;
        m_backup.addQuestion(question, builder);
        if (bank.questions.size() > before && isAsked(bank.questions.last().type))
            bank.questions.last().points = points;
    };
    QList<RandomSlots> draws;
    for (const XmlNode* slot : slotsInOrder(quiz)) {
        if (const std::optional<RandomSlots> random = randomSlotIn(*slot)) {
            const auto same = std::ranges::find(draws, random->category, &RandomSlots::category);
            if (same == draws.end()) {
                draws << *random;
            } else {
                same->points = (same->points * float(same->count) + random->points) / float(same->count + 1);
                ++same->count;
            }
        } else if (const MoodleBackup::BankQuestion* question = questionIn(*slot)) {
            ask(*question, pointsOfSlot(*slot));
        } else {
            builder.leaveOut(0, Tr::tr("Question %1").arg((*slot)["slot"].text()),
                             Tr::tr("The backup lacks this question."));
        }
    }
    // A question belongs to one draw, so the narrower draws choose first.
    std::ranges::stable_sort(draws, {}, &RandomSlots::withChildren);
    for (const RandomSlots& draw : std::as_const(draws)) {
        const QSet<QString> categories = m_backup.categoriesFrom(draw.category, draw.withChildren);
        const qsizetype before = bank.questions.size();
        builder.beginDraw(m_backup.nameOfCategory(draw.category), draw.count, draw.points);
        for (const MoodleBackup::BankQuestion& question : m_backup.questions())
            if (question.latest && categories.contains(question.category) && !entries.contains(question.entry) &&
                !isRandomQuestion(question) && (*question.node)["qtype"].text() != "description")
                ask(question, draw.points);
        if (bank.questions.size() - before < draw.count)
            builder.leaveOut(0, bank.draws.last().category,
                             Tr::tr("The backup has fewer questions than this random draw asks for."));
    }
    Exercise settings = settingsOfQuiz(quiz);
    settings.introduction = introduction;
    DraftItem item = quizItem(folder, settings, bank, m_draft);
    std::get<DraftQuiz>(item.content).passMark = passMarkIn(folder);
    return item;
}

void MoodleQuizReader::leaveOutTheRest() {
    for (const MoodleBackup::BankQuestion& question : m_backup.questions())
        if (!m_asked.contains(question.id) && !isRandomQuestion(question))
            m_draft.leftOut.append(
                {question.name(), question.latest
                                      ? Tr::tr("No quiz asks this question of the bank.")
                                      : Tr::tr("It is another version of a question, which no quiz asks.")});
}

} // namespace quad

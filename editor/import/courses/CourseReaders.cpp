#include "editor/import/courses/CourseReaders.h"

#include "editor/import/media/MediaIntake.h"
#include "runtime/base/Files.h"
#include "runtime/base/Text.h"

#include <QRegularExpression>

namespace quad {

void readItem(CourseDraft& draft, const QString& name, const std::function<void()>& read) {
    const Status outcome = guarded({}, read);
    if (outcome) return;
    if (outcome.error().cancelled) throw outcome.error();
    draft.leftOut.append({name, outcome.error().cause});
}

DraftItem pageItem(const QString& key, const QString& title, const QString& markdown, TextImport& text) {
    const QList<LeftOut> missing = text.takeMissing();
    if (markdown.trimmed().isEmpty())
        refuse(
            Tr::tr("The page holds no text of its own. It may load its content from the web, and nothing is fetched."));
    return {.key = key, .title = title, .content = DraftPage{markdown}, .lacks = missing};
}

DraftItem fileItem(const QString& key, const DraftFile& file, TextImport& text) {
    static const QHash<QString, TextFormat> pages{{"md", TextFormat::Markdown}, {"markdown", TextFormat::Markdown},
                                                  {"txt", TextFormat::Plain},   {"html", TextFormat::Html},
                                                  {"htm", TextFormat::Html},    {"xhtml", TextFormat::Html}};
    constexpr qint64 longestPage = 4 * megabyte;
    const QString suffix = QFileInfo(file.name).suffix().toLower(), title = titleOfFile(file.name);
    if (file.path.isEmpty()) refuse(Tr::tr("The archive lacks this file."));
    if (QFileInfo(file.path).size() == 0) refuse(Tr::tr("The file is empty."));
    if (const QString address = addressInLinkFile(file.path); !address.isEmpty()) return linkItem(key, title, address);
    if (pages.contains(suffix) && QFileInfo(file.path).size() <= longestPage) {
        const QString source = decodeText(readFile(file.path, longestPage).orThrow()).orThrow().text;
        return pageItem(key, title, text.convert(source, pages[suffix]), text);
    }
    static const QStringList programs{"exe", "msi", "bat", "cmd", "com", "scr", "vbs", "ps1", "dll"};
    return {key, title, file, programs.contains(suffix) ? Tr::tr("It is a program.") : QString()};
}

DraftItem linkItem(const QString& key, const QString& title, const QString& address, const QString& markdown) {
    if (!address.startsWith("https://") && !address.startsWith("http://"))
        refuse(Tr::tr("The link leads to a place within the other system."));
    return {key, title, DraftPage{markdown, address}};
}

DraftItem quizItem(const QString& key, Exercise settings, const QuestionBank& bank, CourseDraft& draft) {
    for (const LeftOutQuestion& question : bank.leftOut)
        draft.leftOut.append({settings.title + " ▸ " + question.name, question.cause});
    if (bank.questions.isEmpty()) refuse(Tr::tr("The quiz has no question that can be taken."));
    settings.questions = bank.questions;
    settings.draws = bank.draws;
    for (Draw& draw : settings.draws)
        draw.count = std::min(draw.count, int(std::ranges::count(bank.questions, draw.category, &Question::category)));
    settings.draws.removeIf([](const Draw& draw) { return draw.count == 0; });
    settings.attempts = std::clamp(settings.attempts, 0, 100);
    settings.minutes = std::clamp(settings.minutes, 0, 100000);
    settings.weight = settings.weight > 0 ? std::min(settings.weight, 1e4F) : 0;
    for (QDateTime* time : {&settings.opens, &settings.due})
        if (time->date().year() < 1971 || time->date().year() > 9000) *time = {};
    return {.key = key, .title = settings.title, .content = DraftQuiz{settings, bank.keys}, .lacks = bank.missing};
}

QString whyNotTaken(const QString& kind) {
    const auto is = [&kind](const char* pattern) { return kind.contains(QRegularExpression(pattern)); };
    if (is("forum|chat|imsdt|wiki|glossary"))
        return Tr::tr("It is a forum or the like, which needs a server and holds students' words.");
    if (is("scorm|imscp|h5p|hvp")) return Tr::tr("It is a SCORM or H5P package, which only a web browser can run.");
    if (is("lti|bigbluebutton|zoom")) return Tr::tr("It is an external tool, which needs its own server.");
    if (is("assign|workshop"))
        return Tr::tr("It is an assignment, for which students upload files to the other system.");
    return Tr::tr("Items of the kind “%1” are not supported.").arg(kind.left(60));
}

QString hiddenInSource() {
    return Tr::tr("It is hidden from students, or unpublished.");
}

} // namespace quad

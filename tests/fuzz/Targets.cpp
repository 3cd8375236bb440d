#include "tests/fuzz/Targets.h"

#include "editor/check/Problems.h"
#include "editor/generate/CourseMerge.h"
#include "editor/grades/ClassList.h"
#include "editor/import/questions/GiftWriter.h"
#include "editor/import/questions/QuestionBank.h"
#include "runtime/assets/gltf/GltfReader.h"
#include "runtime/base/Hash.h"
#include "runtime/learning/Learner.h"
#include "runtime/mediafiles/Captions.h"
#include "runtime/model/ProjectJson.h"
#include "runtime/nav/NavFile.h"
#include "runtime/nav/Path.h"
#include "runtime/package/CourseFile.h"
#include "runtime/richtext/Escaping.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <QtEndian>

namespace quad {

namespace {

const QTemporaryDir& fuzzFolder() {
    static const QTemporaryDir folder;
    return folder;
}

QString asFile(const QByteArray& bytes) {
    QFile file(fuzzFolder().filePath("input"));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()) qFatal("The input cannot be written");
    return file.fileName();
}

void mustOpenAgain(const Project& project) {
    const QByteArray saved = projectToJson(project);
    const auto again = projectFromJson(saved);
    if (!again) qFatal("A saved project does not open: %s", qUtf8Printable(again.error().message()));
    if (projectToJson(*again) != saved) qFatal("A saved project opens as another");
}

bool feedProject(const QByteArray& bytes) {
    const auto project = projectFromJson(bytes);
    if (!project) return false;
    mustOpenAgain(*project);
    findCourseProblems({fuzzFolder().filePath("project"), *project});
    Learner learner(*project);
    for (const Task& task : project->tasks) learner.skipTo(task.id);
    return true;
}

bool feedGltf(const QByteArray& bytes) {
    Progress progress;
    auto model = readGltfBytes(bytes, {QDir(fuzzFolder().path())}, progress);
    if (model) Shape(std::move(*model)).measure();
    return bool(model);
}

bool feedNav(const QByteArray& bytes) {
    // The checksum is put right, or no change would get past it.
    QByteArray summed = bytes;
    if (const qsizetype body = summed.size() - 8; body > 0)
        qToLittleEndian(Hasher().bytes(summed.constData(), size_t(body)).value(), summed.data() + body);
    auto data = navFromBytes(summed);
    if (!data) return false;
    const NavMesh mesh(std::move(*data));
    const int last = mesh.polygonCount() - 1;
    for (const PathMethod method : {PathMethod::Shortest, PathMethod::Funnel, PathMethod::Centres})
        if (last >= 0)
            findPath(mesh, mesh.pointAt(0, mesh.centreOf(0)), mesh.pointAt(last, mesh.centreOf(last)), method);
    return true;
}

bool feedCourse(const QByteArray& bytes) {
    Progress progress;
    const bool begins = manifestAtStart(bytes) || manifestFromJson(bytes);
    return verifyCourse(asFile(bytes), progress) || begins;
}

bool feedResult(const QByteArray& bytes) {
    const auto result = readResult(asFile(bytes));
    if (!result) return false;
    Project project{.achievements = standardAchievements()};
    for (const Work& work : result->record.works) {
        Exercise& exercise = project.exercises.emplaceBack(Exercise{.id = work.key, .attempts = 1});
        for (const Response& response : work.attempts.value(0).responses)
            exercise.questions.append(
                {response.key,
                 QuestionType(exercise.questions.size() % qsizetype(choices(QuestionType()).size())),
                 {},
                 {},
                 1,
                 {{response.chosen.value(0), "1", 1}}});
        scoreOf(exercise, bestAttempt(exercise, &work, false));
    }
    Learner learner(project);
    for (int twice = 0; twice < 2; ++twice) learner.absorb(result->record);
    return true;
}

/// One reader tells the formats apart, so these targets differ only in their first inputs.
bool feedBank(const QByteArray& bytes) {
    const auto bank = parseQuestionBank(bytes);
    if (!bank) return false;
    mustOpenAgain({.exercises = {{.id = {1}, .questions = bank->questions}}});
    const auto again = parseQuestionBank(toGift(bank->questions).file);
    if (again && again->questions.size() != bank->questions.size()) qFatal("An exported bank loses questions");
    return true;
}

bool feedCaptions(const QByteArray& bytes) {
    const auto file = parseCaptions(bytes);
    if (file && !std::ranges::is_sorted(file->captions, {}, &Caption::from)) qFatal("Captions are out of order");
    return bool(file);
}

bool feedHtml(const QByteArray& bytes) {
    TextImport import;
    const QString html = QString::fromUtf8(bytes), markup = import.convert(html, TextFormat::Html);
    for (const Syntax syntax : {Syntax::Markdown, Syntax::Typed})
        for (const QString& text : {html, markup})
            RichText(text, syntax).html([](const TextRun& run) { return run.text; });
    return !markup.isEmpty();
}

bool feedCourseSource(const QByteArray& bytes) {
    const QTemporaryDir folder;
    writeListedFiles(bytes, folder.filePath("source"));
    Progress progress;
    const auto draft = readCourse(folder.filePath("source"), progress);
    if (!draft) return false;
    ProjectFile file{folder.filePath("course.quadrangle"), {.scenes = {{.id = {1}}}}};
    if (!saveProject(file)) qFatal("The project cannot be saved");
    const auto material = gatherMaterial(*draft, file, progress);
    if (!material) return false;
    mergeCourse(file.project, *material);
    mustOpenAgain(file.project);
    return true;
}

bool feedClassList(const QByteArray& bytes) {
    Progress progress;
    return bool(readClassList(asFile(bytes), progress));
}

const std::map<QString, bool (*)(const QByteArray&)>& feeders() {
    static const std::map<QString, bool (*)(const QByteArray&)> all{
        {"project", feedProject},     {"gltf", feedGltf},     {"nav", feedNav},    {"course", feedCourse},
        {"result", feedResult},       {"gift", feedBank},     {"aiken", feedBank}, {"csv", feedBank},
        {"captions", feedCaptions},   {"xml-bank", feedBank}, {"html", feedHtml},  {"course-source", feedCourseSource},
        {"class-list", feedClassList}};
    return all;
}

} // namespace

void writeListedFiles(const QByteArray& listing, const QString& folder) {
    static const QRegularExpression heading(R"(^--- ((?:[\w -]{1,40}/){0,3}[\w -]{1,40}(?:\.\w{1,5})?)\n)",
                                            QRegularExpression::MultilineOption);
    const QString text = QString::fromUtf8(listing);
    const QStringList contents = text.split(heading);
    qsizetype next = 1;
    for (const QRegularExpressionMatch& match : heading.globalMatch(text)) {
        QFile file(folder + '/' + match.captured(1));
        QDir().mkpath(QFileInfo(file).path());
        if (const QString& content = contents.at(next++); file.open(QIODevice::WriteOnly)) file.write(content.toUtf8());
    }
}

QStringList fuzzTargets() {
    QStringList names;
    for (const auto& [name, feed] : feeders()) names << name;
    return names;
}

bool feedParser(const QString& target, const QByteArray& bytes) {
    return feeders().at(target)(bytes);
}

} // namespace quad

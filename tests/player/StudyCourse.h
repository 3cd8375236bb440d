#pragma once

#include "editor/document/Edits.h"
#include "editor/import/AssetImport.h"
#include "editor/import/media/MediaIntake.h"
#include "editor/publish/Templates.h"
#include "tests/learning/Courses.h"
#include "tests/support/Test.h"
#include "tests/ui/Driver.h"

#include <QPdfWriter>

namespace quad {

/// The computer lab with a real six-second video, a one-page PDF, every kind of question, and a task through them.
inline ProjectFile studyCourseIn(const QDir& folder) {
    using enum QuestionType;
    Progress progress;
    ProjectFile file = createProject(folder.filePath("course"), Template::Lab, progress).orThrow();
    {
        QPdfWriter pdf(folder.filePath("notes.pdf"));
        QPainter(&pdf).drawText(500, 500, "Portals");
    }
    Project& project = file.project;
    project.assets = {
        importMedia(file, sourcePath("tests/fixtures/six-seconds.webm"), AssetKind::Video, progress).orThrow(),
        importMedia(file, folder.filePath("notes.pdf"), AssetKind::Pdf, progress).orThrow()};
    project.exercises = {
        {.id = {4},
         .title = "Quiz",
         .attempts = 2,
         .questions = {questionOf(Single, {{{}, "<b>right</b>", 1, "Just so."}, {{}, "wrong"}}),
                       questionOf(Multiple, {{{}, "one", 1}, {{}, "two", 1}, {{}, "three"}}),
                       questionOf(TrueFalse, {{{}, "True", 1}, {{}, "False"}}), questionOf(Short, {{{}, "门户", 1}}),
                       questionOf(Numeric, {{.credit = 1, .value = 2.5}}),
                       questionOf(Matching, {{.text = "g", .match = "walked"}, {.text = "h", .match = "to go"}}),
                       questionOf(Essay, {}), questionOf(Code, {})}}};
    const Scene studio = project.scenes[1];
    changeObject(project, studio.id, studio.first<Bookshelf>()->id, [&](Object& object) {
        QList<Book>& books = object.as<Bookshelf>()->books;
        for (quint64 i = 1; i < 80; ++i)
            books.append({{100 + i}, "Volume " + QString::number(i), project.assets[1].id});
        books.append({{2}, "Film", project.assets[0].id});
    });
    changeObject(project, studio.id, studio.first<PracticeTable>()->id, [&](Object& object) {
        PracticeTable& table = *object.as<PracticeTable>();
        table.books = {{{3}, "Notes on portals", project.assets[1].id}};
        table.exercises = {{4}};
        table.pathLab = true;
    });
    const auto classmate =
        std::ranges::find(studio.objects, "Classmate", [](const ObjectPtr& object) { return object->name; });
    project.tasks = {
        {.id = {7},
         .title = "First task",
         .goal = "Learn it all.",
         .passMark = 80,
         .steps = {{.id = {30}, .kind = StepKind::Watch, .book = {2}},
                   {.id = {31}, .kind = StepKind::Read, .book = {3}},
                   {.id = {32}, .kind = StepKind::Talk, .person = classmate->id()},
                   {.id = {33}, .kind = StepKind::Visit, .studio = studio.id, .place = studio.first<Bookshelf>()->id},
                   {.id = {34}, .kind = StepKind::Practise, .exercise = {4}}}}};
    project.achievements = standardAchievements();
    saveProject(file).orThrow();
    return file;
}

/// A player on that course, whose profiles lie in a folder of the test's own.
class StudyPlayer {
protected:
    void start(bool remembers, SceneId scene = {}) {
        m_player.reset();
        m_player = std::make_unique<Player>(
            Course{.file = m_file, .remembers = remembers, .profiles = m_folder.filePath("students")});
        m_player->setQuality(Quality::Low);
        m_player->resize(1280, 720);
        m_player->show();
        m_player->activateWindow();
        m_player->router().enter(scene);
        drive::arrive(*m_player);
    }

    void signIn(const QString& id) const {
        drive::type(drive::find<QLineEdit>("name"), "Ann");
        drive::type(drive::find<QLineEdit>("studentId"), id);
        if (shows("ownAccount")) drive::press("ownAccount");
        drive::press("signIn");
        drive::waitUntil("the profile", [this] { return !m_player->learner().isGuest(); });
    }

    /// Lets the scene run faster than the clock until then.
    void hurry(const char* what, const std::function<bool()>& done) const {
        drive::waitUntil(what, [&] {
            for (int frame = 0; frame < 10 && m_player->router().screen() && !m_player->cards().isOpen() && !done();
                 ++frame)
                m_player->router().screen()->advance(0.05F);
            return done();
        });
    }

    bool shows(const char* name) const {
        return std::ranges::any_of(m_player->findChildren<QWidget*>(name), &QWidget::isVisible);
    }

    Standing standing() const { return m_player->learner().standing(m_player->learner().project().tasks[0]); }

    QTemporaryDir m_folder;
    ProjectFile m_file = studyCourseIn(m_folder.path());
    std::unique_ptr<Player> m_player;
};

} // namespace quad

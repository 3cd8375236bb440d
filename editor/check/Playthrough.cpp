#include "editor/check/Playthrough.h"

#include "editor/check/Problems.h"
#include "editor/check/SimulatedWalker.h"
#include "runtime/learning/Draws.h"
#include "runtime/learning/Learner.h"
#include "runtime/mediafiles/VideoFacts.h"

#include <QPdfDocument>

namespace quad {

namespace {

struct BookLength {
    qint64 units = 1; ///< Milliseconds or pages.
    double seconds = 0;
};

/// A page takes half a minute for its pictures, and its text 1,000 characters a minute.
Result<BookLength> lengthOfBook(const ProjectFile& file, const Book& book) {
    const BookKind kind = file.project.kindOf(book);
    if (kind == BookKind::Page || kind == BookKind::Link || kind == BookKind::File)
        return BookLength{1, 30 + 60 * double(book.text.size()) / 1000};
    const QString path = file.pathOf(*file.project.asset(book.file));
    if (isRecording(kind)) {
        if (const Status playable = kind == BookKind::Video ? checkPlayable(path) : Status(); !playable)
            return playable.error();
        const auto facts = kind == BookKind::Video ? probeVideo(path) : probeSound(path);
        if (!facts) return facts.error();

        return BookLength{std::max<qint64>(1, facts->milliseconds), double(facts->milliseconds) / 1000};
    }
    QPdfDocument pdf(nullptr);
    const QPdfDocument::Error error = pdf.load(path);
    if (error == QPdfDocument::Error::IncorrectPassword) return BookLength();
    if (error != QPdfDocument::Error::None || pdf.pageCount() < 1) return Error{path, Tr::tr("The file is damaged.")};
    const int sampled = std::min(pdf.pageCount(), 12);
    double characters = 0;
    for (int i = 0; i < sampled; ++i) characters += double(pdf.getAllText(i * pdf.pageCount() / sampled).text().size());
    return BookLength{pdf.pageCount(), pdf.pageCount() * (30 + 60 * characters / sampled / 1000)};
}

class SimulatedStudent {
public:
    SimulatedStudent(ModelLibrary& library, const ProjectFile& file, const Checked& checked, Progress& progress)
        : m_file(file), m_learner(withEverythingOpen(file.project)), m_project(m_learner.project()),
          m_walker(library, file, checked, progress), m_progress(progress) {
        m_learner.setClock([this, start = QDateTime::currentSecsSinceEpoch()] { return start + Moment(elapsed()); });
        m_learner.become({{Tr::tr("Simulated student"), "simulated"}}, nullptr);
    }

    Playthrough run() {
        QHash<TaskId, PlayedTask> played;
        for (bool more = true; std::exchange(more, false);)
            for (const Task& task : m_project.tasks) {
                if (played.contains(task.id) || m_learner.standing(task).status() != TaskStatus::Available) continue;
                m_progress.report(0.5F * float(played.size()) / float(m_project.tasks.size()),
                                  Tr::tr("Playing “%1”").arg(task.title));
                const double before = elapsed();
                const Status done = guarded({}, [&] { play(task); });
                m_progress.throwIfCancelled();
                if (!done) fail(task, done.error().message());
                played[task.id] = {task.id, bool(done), 60 * std::ceil((elapsed() - before) / 60)};
                more = true;
            }
        for (const Task& task : m_project.tasks) {
            if (!played.contains(task.id))
                fail(task, Tr::tr("It waits for “%1”.").arg(m_learner.standing(task).waitingFor().first()->title));
            m_outcome.tasks << played.value(task.id, {task.id});
        }
        tour();
        m_outcome.result = m_learner.result();
        return m_outcome;
    }

private:
    double elapsed() const { return m_studying + m_walker.seconds(); }

    void fail(const Task& task, const QString& cause) {
        m_outcome.problems.append(
            {.message = Tr::tr("“%1” cannot be finished. %2").arg(task.title, cause), .task = task.id});
    }

    /// Goes to the first of them that can be reached.
    Site goToAny(const QList<Site>& sites, const QString& ifNone) {
        Status arrived = Error{{}, ifNone};
        for (const Site& site : sites) {
            if (!site || !(arrived = m_walker.goTo(site))) continue;
            m_learner.visited(site.studio->id, site.object ? site.object->id : ObjectId());
            return site;
        }
        refuse(arrived.error().cause);
    }

    void play(const Task& task) {
        goToAny(m_learner.syllabus().giversOf(task), Tr::tr("Nobody gives it."));
        m_learner.take(task.id);
        for (const Step& step : task.steps) {
            if (m_learner.standing(task).doneAt(step)) continue;
            const Status done = guarded({}, [&] { perform(step); });
            if (!done && step.required) refuse(done.error().message());
        }
        const Standing standing = m_learner.standing(task);
        if (const Score best = bestScoreIn(m_project, task); !best.reaches(task.passMark))
            refuse(Tr::tr("The best answers earn %1%, and the pass mark is %2%.")
                       .arg(best.wholePercent())
                       .arg(task.passMark));
        if (const Step* left = standing.nextStep())
            refuse(Tr::tr("This step does not count when it is done: %1").arg(m_learner.syllabus().titleOf(*left)));
    }

    void perform(const Step& step) {
        const Syllabus& syllabus = m_learner.syllabus();
        const Exercise* exercise = step.applies("exercise") ? m_project.exercise(step.exercise) : nullptr;
        const Site site = goToAny(exercise ? syllabus.sitesOf(exercise->id) : QList{syllabus.siteOf(step)},
                                  Tr::tr("There is nowhere to do this step: %1").arg(syllabus.titleOf(step)));
        if (step.kind == StepKind::Talk) {
            m_walker.talkTo(*site.object).orThrow();
            m_learner.talkedTo(step.person);
        } else if (exercise) {
            for (const Question& question : drawQuestions(*exercise, m_learner.seedFor(exercise->id))) {
                Response response = bestResponse(question);
                if (isTeacherMarked(question.type)) response.text = Tr::tr("An answer by the simulated student.");
                m_learner.answer(exercise->id, response).orThrow();
                m_studying += kindOf(question.type).secondsToAnswer();
            }
            m_learner.finishAttempt(exercise->id).orThrow();
        } else if (step.applies("book")) {
            const Book& book = *syllabus.book(step.book);
            if (book.isEmpty() || (book.file && !m_project.asset(book.file)))
                refuse(Tr::tr("“%1” has no file attached.").arg(book.title));
            const BookLength length = lengthOfBook(m_file, book).orThrow();
            m_studying += length.seconds;
            m_learner.saw(book.id, {0, length.units}, length.units);
        }
    }

    /// Every receptionist and station, whether or not a task leads there.
    void tour() {
        for (const Scene& scene : m_project.scenes) {
            m_progress.report(0.5F +
                                  0.5F * float(&scene - m_project.scenes.constData()) / float(m_project.scenes.size()),
                              Tr::tr("Walking round “%1”").arg(scene.name));
            if (!m_walker.canEnter(scene)) continue;
            for (const ObjectPtr& object : scene.objects) {
                if (!object->station() && !(object->as<Character>() && object->as<Character>()->receptionist)) continue;
                if (const Status arrived = m_walker.goTo({&scene, &*object}); !arrived)
                    m_outcome.problems << problemWith(scene, *object, Severity::Error, arrived.error().cause);
            }
        }
    }

    const ProjectFile& m_file;
    Learner m_learner;
    const Project& m_project;
    SimulatedWalker m_walker;
    Progress& m_progress;
    double m_studying = 0;
    Playthrough m_outcome;
};

} // namespace

double Playthrough::seconds() const {
    return std::accumulate(tasks.begin(), tasks.end(), 0.0,
                           [](double sum, const PlayedTask& task) { return sum + task.seconds; });
}

Result<Playthrough> playThrough(ModelLibrary& library, const ProjectFile& file, const Checked& checked,
                                Progress& progress) {
    return guarded(file.path, [&] {
        Playthrough outcome = SimulatedStudent(library, file, checked, progress).run();
        outcome.problems.removeIf([&](const Problem& problem) {
            return std::ranges::count(checked.problems, problem.message, &Problem::message) > 0;
        });
        return outcome;
    });
}

QString durationInWords(double seconds) {
    const auto minutes = qint64(std::ceil(seconds / 60));
    return minutes < 60 ? Tr::tr("%1 min").arg(minutes) : Tr::tr("%1 h %2 min").arg(minutes / 60).arg(minutes % 60);
}

} // namespace quad

#pragma once

#include "editor/grades/Summary.h"
#include "editor/publish/AnswerKeys.h"
#include "tests/learning/Courses.h"

namespace quad {

/// As `export --exam` hands it out.
inline Project inExamMode(Project project) {
    project.edition.exam = true;
    return withoutTeachersOwn(project);
}

/// The small course, and students who work through it. The quiz has 1 + 3 automatic points and an essay of 5.
struct SmallClass : SmallCourse {
    static constexpr Moment termStart = 1800000000;

    struct Answers {
        bool choice = true;
        QString word = "portal";
        QString essay = "Because.";
    };

    /// One attempt for each of `attempts`, a minute apart. `played` is the project as the student had it.
    HandIn resultOf(const QString& id, const QString& name, const QList<Answers>& attempts, Moment start = termStart,
                    const Project* played = nullptr) const {
        Learner learner(played ? *played : project);
        learner.become({{name, id}}, nullptr);
        Moment now = start;
        learner.setClock([&now] { return now; });
        study(learner);
        for (const Answers& given : attempts) {
            now += 60;
            learner.answer(quiz, {.key = question(0).id, .chosen = {question(0).answers[given.choice ? 0 : 1].id}})
                .orThrow();
            learner.answer(quiz, {.key = question(1).id, .text = given.word}).orThrow();
            learner.answer(quiz, {.key = question(2).id, .text = given.essay}).orThrow();
            learner.finishAttempt(quiz).orThrow();
        }
        return learner.result();
    }

    HandIn perfect(const QString& id, const QString& name) const { return resultOf(id, name, {Answers()}); }

    StudentGrades grade(const HandIn& result) const { return gradeSubmission(project, {{}, result.record}); }

    StudentGrades gradeAs(const QString& id, const QString& name, const HandIn& result) const {
        return gradeSubmission(project, {{studentKeyOf(id, name), id, name}, result.record});
    }

    Gradebook load(const QString& folder, const TeacherMarks& marks = {}) const {
        Progress progress;
        return loadGradebook({{}, project}, {folder}, marks.corrections(), progress).orThrow();
    }
};

} // namespace quad

#pragma once

#include "runtime/learning/Learner.h"

namespace quad {

inline Question questionOf(QuestionType type, QList<Answer> answers, float points = 1) {
    for (Answer& answer : answers) answer.id = AnswerId::generate();
    return {QuestionId::generate(), type, {}, "A question", points, answers};
}

/// One studio with a video, a PDF, a quiz, a receptionist and a zone; a task that uses them all, and one after it.
struct SmallCourse {
    Project project{.name = "Small"};
    SceneId studio{1};
    BookId video{2}, pdf{3};
    ExerciseId quiz{4};
    ObjectId person{5}, zone{6};
    TaskId first{7}, second{8};

    SmallCourse() {
        project.assets = {{{20}, AssetKind::Video}, {{21}, AssetKind::Pdf}};
        PracticeTable table;
        table.books = {{video, "Film", {20}}, {pdf, "Notes", {21}}};
        table.exercises = {quiz};
        project.scenes = {{.id = studio,
                           .name = "Studio",
                           .objects = {Object{.id = {22}, .data = table},
                                       Object{.id = person, .name = "Desk", .data = Character{.receptionist = true}},
                                       Object{.id = zone, .data = TriggerZone()}}}};
        project.exercises = {{.id = quiz,
                              .title = "Quiz",
                              .attempts = 2,
                              .questions = {questionOf(QuestionType::Single, {{{}, "yes", 1}, {{}, "no"}}),
                                            questionOf(QuestionType::Short, {{{}, "portal", 1}}, 3),
                                            questionOf(QuestionType::Essay, {}, 5)}}};
        project.tasks = {
            {.id = first,
             .title = "First",
             .passMark = 75,
             .steps = {{.id = {30}, .kind = StepKind::Watch, .book = video},
                       {.id = {31}, .kind = StepKind::Read, .book = pdf},
                       {.id = {32}, .kind = StepKind::Talk, .person = person},
                       {.id = {33}, .kind = StepKind::Visit, .studio = studio, .place = zone, .required = false},
                       {.id = {34}, .kind = StepKind::Practise, .exercise = quiz}}},
            {.id = second,
             .title = "Second",
             .prerequisites = {first},
             .steps = {{.id = {35}, .kind = StepKind::Visit, .studio = studio}}}};
        project.achievements = standardAchievements();
    }

    const Question& question(int index) const { return project.exercises[0].questions[index]; }

    void study(Learner& learner) const {
        learner.take(first);
        learner.saw(video, {0, 9000}, 9000);
        learner.saw(pdf, {0, 10}, 10);
        learner.talkedTo(person);
    }
};

} // namespace quad

#pragma once

#include "runtime/model/Project.h"

namespace quad {

/// As many as a project file may list.
constexpr int maxTasks = 1000, maxExercises = 5000, maxOnAStation = 1000;

/// Before a task or an exercise is added: fixes the id on which students' progress hangs, and gives a project that has
/// neither yet the standard achievements.
void beginCourse(Project& project);
TaskId addTask(Project& project);
/// Also takes it out of prerequisites.
void removeTask(Project& project, TaskId task);
TaskId duplicateTask(Project& project, TaskId task);

bool hasReceptionist(const Project& project);
/// Near where students arrive in `studio`, or else in the first studio.
void addReceptionist(Project& project, SceneId studio = {});

/// It goes on the first practice table of `studio`, or else of the project.
ExerciseId addExercise(Project& project, SceneId studio);
/// Off every other table. With none, it is on no table.
void moveExercise(Project& project, ExerciseId exercise, ObjectId table);
/// Also takes it off tables. Steps that need it stay, for the check to point out.
void removeExercise(Project& project, ExerciseId exercise);
ExerciseId duplicateExercise(Project& project, ExerciseId exercise);

/// With blank answers to fill in.
Question newQuestion(QuestionType type);
/// Keeps the answers that still make sense.
void changeType(Question& question, QuestionType type);
/// Returns its number. It is not yet in the question's text.
int addBlank(Question& question, BlankType type);
/// Also from the text, whose later blanks get new numbers.
void removeBlank(Question& question, int number);
Question withNewIds(Question question);

} // namespace quad

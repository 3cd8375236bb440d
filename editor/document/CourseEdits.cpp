#include "editor/document/CourseEdits.h"

#include "editor/document/Edits.h"
#include "runtime/learning/questions/ClozeKind.h"
#include "runtime/learning/questions/QuestionKind.h"

namespace quad {

namespace {

template <class T>
QString unusedTitle(const QString& wanted, const QList<T>& items) {
    QStringList titles;
    for (const T& item : items) titles << item.title;
    return unusedName(wanted, titles);
}

void changeTables(Project& project, const std::function<void(PracticeTable&)>& change) {
    for (Scene& scene : project.scenes)
        for (qsizetype i = 0; i < scene.objects.size(); ++i) {
            if (!scene.objects.at(i)->as<PracticeTable>()) continue;
            Object table = *scene.objects.at(i);
            change(*table.as<PracticeTable>());
            scene.objects[i] = table;
        }
}

} // namespace

void beginCourse(Project& project) {
    project.edition.course = project.courseId();
    if (project.tasks.isEmpty() && project.exercises.isEmpty() && project.achievements.isEmpty())
        project.achievements = standardAchievements();
}

TaskId addTask(Project& project) {
    beginCourse(project);
    project.tasks.append({TaskId::generate(), unusedTitle(Tr::tr("Task"), project.tasks)});
    return project.tasks.last().id;
}

void removeTask(Project& project, TaskId id) {
    project.tasks.removeIf([id](const Task& task) { return task.id == id; });
    for (Task& task : project.tasks) task.prerequisites.removeAll(id);
}

TaskId duplicateTask(Project& project, TaskId id) {
    Task copy = *project.task(id);
    copy.id = TaskId::generate();
    copy.title = unusedTitle(copy.title, project.tasks);
    for (Step& step : copy.steps) step.id = StepId::generate();
    project.tasks << copy;
    return copy.id;
}

bool hasReceptionist(const Project& project) {
    return std::ranges::any_of(project.scenes, [](const Scene& scene) {
        return std::ranges::any_of(scene.objects, [](const ObjectPtr& object) {
            return object->as<Character>() && object->as<Character>()->receptionist;
        });
    });
}

void addReceptionist(Project& project, SceneId studio) {
    const Scene* home = nullptr;
    for (const Scene& scene : std::as_const(project.scenes))
        if (!scene.isMap() && (!home || scene.id == studio)) home = &scene;
    if (!home) return;
    const Object arrival = home->first<Spawn>() ? *home->first<Spawn>() : Object();
    float bearing = arrival.rotation.y() + 60;
    const auto inTheWay = [&](const ObjectPtr& other) {
        return other->as<Character>() && (other->position - arrival.position - facing(bearing) * 2.3F).length() < 1.2F;
    };
    for (int turns = 0; turns < 3 && std::ranges::any_of(home->objects, inTheWay); ++turns) bearing -= 40;
    addObject(project, home->id,
              {.name = labelOf(Preset::Receptionist),
               .position = arrival.position + facing(bearing) * 2.3F,
               .rotation = {0, std::remainder(bearing + 180, 360.0F), 0},
               .data = characterPreset(Preset::Receptionist, {kitModel("person-receptionist")})});
}

ExerciseId addExercise(Project& project, SceneId studio) {
    beginCourse(project);
    const ExerciseId id = ExerciseId::generate();
    project.exercises.append({id, unusedTitle(Tr::tr("Exercise"), project.exercises)});
    const Scene* home = nullptr;
    for (const Scene& scene : std::as_const(project.scenes))
        if (!scene.isMap() && scene.first<PracticeTable>() && (!home || scene.id == studio)) home = &scene;
    if (home && home->first<PracticeTable>()->as<PracticeTable>()->exercises.size() < maxOnAStation)
        changeObject(project, home->id, home->first<PracticeTable>()->id,
                     [id](Object& table) { table.as<PracticeTable>()->exercises << id; });
    return id;
}

void moveExercise(Project& project, ExerciseId id, ObjectId table) {
    changeTables(project, [id](PracticeTable& other) { other.exercises.removeAll(id); });
    for (const Scene& scene : QList(project.scenes))
        changeObject(project, scene.id, table, [id](Object& object) {
            if (auto* its = object.as<PracticeTable>(); its && its->exercises.size() < maxOnAStation)
                its->exercises << id;
        });
}

void removeExercise(Project& project, ExerciseId id) {
    project.exercises.removeIf([id](const Exercise& exercise) { return exercise.id == id; });
    changeTables(project, [id](PracticeTable& table) { table.exercises.removeAll(id); });
}

ExerciseId duplicateExercise(Project& project, ExerciseId id) {
    Exercise copy = *project.exercise(id);
    copy.id = ExerciseId::generate();
    copy.title = unusedTitle(copy.title, project.exercises);
    for (Question& question : copy.questions) question = withNewIds(question);
    project.exercises << copy;
    changeTables(project, [&](PracticeTable& table) {
        if (table.exercises.contains(id) && table.exercises.size() < maxOnAStation) table.exercises << copy.id;
    });
    return copy.id;
}

Question newQuestion(QuestionType type) {
    Question question{QuestionId::generate(), QuestionType::Description};
    changeType(question, type);
    return question;
}

void changeType(Question& question, QuestionType type) {
    using enum QuestionType;
    const QuestionType before = std::exchange(question.type, type);
    if (before == type) return;
    if (!kindOf(before).hasWordedAnswers() || !kindOf(type).hasWordedAnswers()) question.answers.clear();
    for (Answer& answer : question.answers) {
        if (type != Matching) answer.match.clear();
        answer.wildcard = false;
    }
    if (!question.applies("starter")) question.starter.clear();
    if (!question.applies("unit")) question.unit.clear();
    question.otherUnits.clear();
    question.blanks.clear();
    question.scoring = Scoring::Usual;
    question.caseSensitive = false;
    if (question.answers.isEmpty()) question.answers = kindOf(type).startingAnswers();
}

int addBlank(Question& question, BlankType type) {
    Blank blank{AnswerId::generate(), type};
    blank.answers = kindOf(questionOfBlank(blank).type).startingAnswers();
    question.blanks << blank;
    return int(question.blanks.size());
}

void removeBlank(Question& question, int number) {
    const auto sign = [](int blank) { return QString("[blank %1]").arg(blank); };
    question.prompt.remove(sign(number));
    for (int later = number + 1; later <= question.blanks.size(); ++later)
        question.prompt.replace(sign(later), sign(later - 1));
    question.blanks.removeAt(number - 1);
}

Question withNewIds(Question question) {
    question.id = QuestionId::generate();
    changeEachValue<AnswerId>(question, [](AnswerId& id) { id = AnswerId::generate(); });
    return question;
}

} // namespace quad

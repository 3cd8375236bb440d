#include "editor/document/CourseEdits.h"
#include "editor/document/Edits.h"
#include "editor/import/questions/GiftWriter.h"
#include "editor/ui/course/Pages.h"
#include "editor/ui/dialogs/Dialogs.h"
#include "editor/ui/forms/AnswerEditors.h"
#include "runtime/base/Files.h"
#include "runtime/player/study/ExerciseSheet.h"

#include <QMenu>
#include <QRegularExpression>

namespace quad {

ExercisesPage::ExercisesPage(Workspace& workspace) : ListPage(workspace) {
    auto* uses = new QMenu(this);
    for (const bool assessed : {false, true})
        uses->addAction(assessed ? Tr::tr("Assessed: the answer keys stay with you")
                                 : Tr::tr("Practice: students see their marks at once"),
                        this, [=, this] {
                            if (project().exercises.size() >= maxExercises) return;
                            edit(Tr::tr("Add an exercise"), [=, this](Project& changed) {
                                const ExerciseId added = addExercise(changed, m_workspace.document.selection().scene);
                                findById(changed.exercises, added)->assessed = assessed;
                                return added.value;
                            });
                        });
    QPushButton* add = makeButton(Tr::tr("Add an exercise"), "addExercise", this, [] {});
    connect(add, &QPushButton::clicked, uses, [=] { uses->popup(add->mapToGlobal(add->rect().bottomLeft())); });
    auto* types = new QMenu(this);
    for (size_t i = 0; i < choices(QuestionType()).size(); ++i)
        types->addAction(labelOf(QuestionType(i)), this,
                         [this, i] { addQuestions(Tr::tr("Add a question"), {newQuestion(QuestionType(i))}); });
    QPushButton* question = makeButton(Tr::tr("Add a question"), "addQuestion", this, [] {});
    connect(question, &QPushButton::clicked, types,
            [=] { types->popup(question->mapToGlobal(question->rect().bottomLeft())); });
    question->setProperty("role", "primary");
    assemble("exerciseList",
             {add, question, makeButton(Tr::tr("Import a question bank…"), "importQuestions", this, [this] {
                  choosePaths(
                      this, Tr::tr("Import a question bank…"), Wanted::File,
                      Tr::tr("Question banks (*.gift *.txt *.csv *.tsv *.aiken)") + ";;" + Tr::tr("All files (*)"),
                      [this](const QStringList& paths) {
                          previewQuestionBank(this, paths.first(),
                                              [this, title = titleOfFile(paths.first())](
                                                  const QList<Question>& questions, bool assessed) {
                                                  addQuestions(Tr::tr("Import questions"), questions, title, assessed);
                                              });
                      });
              })});
}

ExerciseId ExercisesPage::chosenExercise() const {
    for (const Exercise& exercise : project().exercises)
        if (exercise.id.value == m_chosen || findById(exercise.questions, QuestionId{m_chosen})) return exercise.id;
    return {};
}

void ExercisesPage::addQuestions(const QString& label, const QList<Question>& questions, const QString& title,
                                 bool assessed) {
    edit(label, [&](Project& changed) {
        Exercise* exercise = findById(changed.exercises, chosenExercise());
        // A bank becomes an exercise of its own, unless an empty one was waiting for it.
        if (!exercise || (!title.isEmpty() && !exercise->questions.isEmpty()) ||
            exercise->questions.size() + questions.size() > maxQuestions) {
            const ExerciseId added = addExercise(changed, m_workspace.document.selection().scene);
            exercise = findById(changed.exercises, added);
            if (!title.isEmpty()) exercise->title = title;
        }
        exercise->assessed = exercise->assessed || assessed;
        exercise->questions << questions;
        return title.isEmpty() ? questions.first().id.value : exercise->id.value;
    });
}

QList<ListPage::Row> ExercisesPage::rows() const {
    static const QRegularExpression markup(R"(!\[[^\]]*\]\([^)]*\)|\*\*|`|\\(?=\W))");
    QList<Row> listed;
    for (const Exercise& exercise : project().exercises) {
        listed.append({exercise.id.value,
                       project().isAssessed(exercise) ? Tr::tr("%1 (assessed)").arg(exercise.title) : exercise.title});
        int number = 0;
        for (const Question& question : exercise.questions) {
            const QString words =
                question.title.isEmpty() ? question.prompt.left(200).remove(markup).simplified() : question.title;
            listed.append({question.id.value,
                           QString::number(++number) + ". " + (words.isEmpty() ? labelOf(question.type) : words),
                           true});
        }
    }
    return listed;
}

void ExercisesPage::fillForExercise(Form& form, const Lens<Exercise>& lens) {
    Document& document = m_workspace.document;
    const ExerciseId id = lens.find()->id;
    const auto tables = [&document] {
        QList<Site> sites;
        for (const Scene& scene : document.project().scenes)
            for (const ObjectPtr& object : scene.objects)
                if (object->as<PracticeTable>()) sites.append({&scene, &*object});
        return sites;
    };
    form.addHeading(Tr::tr("Exercise"));
    addFields(form, lens);
    form.addHeading(Tr::tr("On these practice tables"));
    form.dependOn([tables] {
        QString shape;
        for (const Site& site : tables()) shape += site.object->id.toString() + Syllabus::nameOf(site);
        return shape;
    });
    if (tables().isEmpty()) form.addNote(Tr::tr("Place a practice table in a studio first."));
    for (const Site& site : tables()) {
        const SceneId studio = site.studio->id;
        const ObjectId table = site.object->id;
        form.addTick(
            Syllabus::nameOf(site),
            [=, &document] {
                const Object* object =
                    document.project().scene(studio) ? document.project().scene(studio)->find(table) : nullptr;
                return object && object->as<PracticeTable>()->exercises.contains(id);
            },
            [=, &document](bool on) {
                document.edit(Tr::tr("Move an exercise"), [&](Project& changed, Selection&) {
                    changeObject(changed, studio, table, [&](Object& object) {
                        QList<ExerciseId>& offered = object.as<PracticeTable>()->exercises;
                        offered.removeAll(id);
                        if (on) offered << id;
                    });
                });
            });
    }
    form.addRow(makeButton(Tr::tr("Export as GIFT…"), "exportGift", &form, [this, lens] {
        choosePaths(
            this, Tr::tr("Export as GIFT…"), Wanted::NewName, "GIFT (*.txt *.gift)",
            [this, lens](const QStringList& paths) {
                if (!lens.find()) return;
                const GiftExport gift = toGift(lens.find()->questions);
                if (const Status saved = writeFile(paths.first(), gift.file); !saved)
                    return showError(this, Tr::tr("Export as GIFT…"), saved.error());
                if (gift.warnings.isEmpty()) return;
                constexpr qsizetype shown = 8;
                QMessageBox* box = showMessage(this, Tr::tr("Export as GIFT…"),
                                               Tr::tr("The file is saved, but %n question(s) will differ in Moodle.",
                                                      nullptr, int(gift.warnings.size())) +
                                                   "\n\n" + gift.warnings.mid(0, shown).join("\n\n"));
                if (gift.warnings.size() > shown) box->setDetailedText(gift.warnings.join("\n\n"));
            },
            QDir::home().filePath(safeFileName(lens.find()->title) + ".txt"));
    }));
}

void ExercisesPage::fill(Form& form) {
    const ExerciseId id = chosenExercise();
    if (!id)
        return form.addNote(Tr::tr("Write questions here, or import them from a Moodle GIFT, Aiken or CSV file. "
                                   "Students answer them at a practice table."));
    const Lens<Exercise> exercise =
        projectLens(m_workspace.document).into([id](auto* whole) { return findById(whole->exercises, id); });
    if (id.value == m_chosen) return fillForExercise(form, exercise);
    const Lens<Question> lens =
        exercise.into([chosen = QuestionId{m_chosen}](auto* whole) { return findById(whole->questions, chosen); });
    const Lens<QuestionType> type{[stored = lens.member(&Question::type)] { return stored.find(); },
                                  [lens](const QString& label, const std::function<void(QuestionType&)>& change) {
                                      lens.modify(label, [&](Question& question) {
                                          QuestionType wanted = question.type;
                                          change(wanted);
                                          changeType(question, wanted);
                                      });
                                  }};
    Options<QuestionType> types;
    for (const Choice& choice : choices(QuestionType()))
        types.append({Tr::tr(choice.label), QuestionType(types.size())});
    form.addHeading(Tr::tr("Question"));
    addChoice({form, {.key = "type", .label = Tr::later("Kind")}}, type, [types] { return types; });
    addField(form, lens, &Question::prompt);
    addField(form, lens, &Question::points);
    addField(form, lens, &Question::unit);
    addField(form, lens, &Question::starter);
    addAnswerEditors(form, lens);
    addField(form, lens, &Question::feedback);
    addField(form, lens, &Question::title);
}

QWidget* ExercisesPage::preview(Learner& learner) {
    const Exercise* exercise = learner.project().exercise(chosenExercise());
    if (!exercise) return new QWidget;
    auto* sheet = new ExerciseSheet(learner, m_workspace.document.file(), *exercise);
    sheet->actAsPreview();
    sheet->showQuestion({m_chosen});
    return sheet;
}

quint64 ExercisesPage::duplicate(Project& changed) const {
    const ExerciseId id = chosenExercise();
    if (id.value == m_chosen)
        return changed.exercises.size() < maxExercises ? duplicateExercise(changed, id).value : m_chosen;
    QList<Question>& questions = findById(changed.exercises, id)->questions;
    if (questions.size() >= maxQuestions) return m_chosen;
    const Question* original = findById(questions, QuestionId{m_chosen});
    const Question copy = withNewIds(*original);
    questions.insert(original - questions.constData() + 1, copy);
    return copy.id.value;
}

void ExercisesPage::remove(Project& changed) const {
    const ExerciseId id = chosenExercise();
    if (id.value == m_chosen) return removeExercise(changed, id);
    findById(changed.exercises, id)->questions.removeIf([this](const Question& question) {
        return question.id.value == m_chosen;
    });
}

void ExercisesPage::shift(Project& changed, int by) const {
    shiftIn(findById(changed.exercises, chosenExercise())->questions, QuestionId{m_chosen}, by);
    shiftIn(changed.exercises, ExerciseId{m_chosen}, by);
}

} // namespace quad

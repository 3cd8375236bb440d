#include "editor/document/CourseEdits.h"
#include "editor/document/Edits.h"
#include "editor/import/questions/MoodleXmlWriter.h"
#include "editor/ui/course/Pages.h"
#include "editor/ui/dialogs/Dialogs.h"
#include "editor/ui/forms/AnswerEditors.h"
#include "runtime/base/Files.h"
#include "runtime/learning/Draws.h"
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
                                if (assessed) findById(changed.exercises, added)->makeAssessed();
                                return added.value;
                            });
                        });
    QPushButton* add = makeButton(Tr::tr("Add an exercise"), "addExercise", this, [] {});
    connect(add, &QPushButton::clicked, uses, [=] { uses->popup(add->mapToGlobal(add->rect().bottomLeft())); });
    auto* types = new QMenu(this);
    for (size_t i = 0; i < choices(QuestionType()).size(); ++i)
        types->addAction(labelOf(QuestionType(i)), this, [this, i] { addQuestion(QuestionType(i)); });
    QPushButton* question = makeButton(Tr::tr("Add a question"), "addQuestion", this, [] {});
    connect(question, &QPushButton::clicked, types,
            [=] { types->popup(question->mapToGlobal(question->rect().bottomLeft())); });
    question->setProperty("role", "primary");
    assemble("exerciseList",
             {add, question, makeButton(Tr::tr("Import a question bank…"), "importQuestions", this, [this] {
                  choosePaths(
                      this, Tr::tr("Import a question bank…"), Wanted::File,
                      Tr::tr("Question banks (*.xml *.zip *.imscc *.mbz *.xlsx *.gift *.txt *.csv *.tsv *.aiken)") +
                          ";;" + Tr::tr("All files (*)"),
                      [this](const QStringList& paths) { importBank(paths.first()); });
              })});
}

ExerciseId ExercisesPage::chosenExercise() const {
    for (const Exercise& exercise : project().exercises)
        if (exercise.id.value == m_chosen || findById(exercise.questions, QuestionId{m_chosen})) return exercise.id;
    return {};
}

void ExercisesPage::addQuestion(QuestionType type) {
    edit(Tr::tr("Add a question"), [&](Project& changed) {
        Exercise* exercise = findById(changed.exercises, chosenExercise());
        if (!exercise || exercise->questions.size() >= maxQuestions) {
            const ExerciseId added = addExercise(changed, m_workspace.document.selection().scene);
            exercise = findById(changed.exercises, added);
        }
        return exercise->questions.emplaceBack(newQuestion(type)).id.value;
    });
}

void ExercisesPage::importBank(const QString& path) {
    const auto add = [this, title = titleOfFile(path)](const BankChoice& choice, const QList<Asset>& pictures) {
        edit(Tr::tr("Import questions"), [&](Project& changed) {
            changed.assets << pictures;
            // A bank becomes an exercise of its own, unless an empty one was waiting for it.
            ExerciseId id = chosenExercise();
            if (!id || !changed.exercise(id)->questions.isEmpty()) {
                id = addExercise(changed, {});
                findById(changed.exercises, id)->title = title;
            }
            Exercise& exercise = *findById(changed.exercises, id);
            if (choice.assessed && !exercise.assessed) exercise.makeAssessed();
            exercise.questions = choice.bank.questions;
            exercise.draws = choice.bank.draws;
            moveExercise(changed, id, choice.table);
            return id.value;
        });
    };
    previewQuestionBank(this, m_workspace.document, path, [this, add](const BankChoice& choice) {
        const QList<AssetId> wanted = Project{.exercises = {{.questions = choice.bank.questions}}}.usedAssets();
        if (wanted.isEmpty()) return add(choice, {});
        m_workspace.busy->run(
            Tr::tr("Import questions"),
            [=, file = m_workspace.document.file()](Progress& progress) {
                return choice.bank.pictures->copyInto(file, wanted, progress);
            },
            [=, this](const Result<QList<Asset>>& pictures) {
                if (!pictures) return showError(this, Tr::tr("Import questions"), pictures.error());
                add(choice, *pictures);
            });
    });
}

void ExercisesPage::exportBank(const Lens<Exercise>& lens, bool asXml) {
    const QString title = asXml ? Tr::tr("Export as Moodle XML…") : Tr::tr("Export as GIFT…");
    const auto write = [=, this](const QStringList& paths) {
        if (!lens.find()) return;
        const BankExport made = (asXml ? toMoodleXml : toGift)(lens.find()->questions, m_workspace.document.file());
        if (const Status saved = writeFile(paths.first(), made.file); !saved)
            return showError(this, title, saved.error());
        if (made.warnings.isEmpty()) return;
        constexpr qsizetype shown = 8;
        const QString summary =
            Tr::tr("The file is saved, but %n question(s) will differ in Moodle.", nullptr, int(made.warnings.size()));
        QMessageBox* box = showMessage(this, title, summary + "\n\n" + made.warnings.mid(0, shown).join("\n\n"));
        if (made.warnings.size() > shown) box->setDetailedText(made.warnings.join("\n\n"));
    };
    choosePaths(this, title, Wanted::NewName, asXml ? "Moodle XML (*.xml)" : "GIFT (*.txt *.gift)", write,
                QDir::home().filePath(safeFileName(lens.find()->title) + (asXml ? ".xml" : ".txt")));
}

QList<ListPage::Row> ExercisesPage::rows() const {
    QList<Row> listed;
    for (const Exercise& exercise : project().exercises) {
        listed.append({exercise.id.value,
                       project().isAssessed(exercise) ? Tr::tr("%1 (assessed)").arg(exercise.title) : exercise.title});
        int number = 0;
        for (const Question& question : exercise.questions) {
            const QString words =
                question.title.isEmpty() ? briefText(question.prompt, Syntax::Markdown, 80) : question.title;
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
    form.addRow(sideBySide(
        {makeButton(Tr::tr("Export as Moodle XML…"), "exportMoodleXml", &form,
                    [this, lens] { exportBank(lens, true); }),
         makeButton(Tr::tr("Export as GIFT…"), "exportGift", &form, [this, lens] { exportBank(lens, false); })}));
}

void ExercisesPage::fill(Form& form) {
    const ExerciseId id = chosenExercise();
    if (!id)
        return form.addNote(
            Tr::tr("Write questions here, or import them from Moodle, Canvas, Blackboard or a spreadsheet. "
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
    const int pointsRow = form.rowCount();
    addField(form, lens, &Question::points);
    // A draw gives its own points.
    form.showRowsWhile(pointsRow, [exercise, lens] {
        return lens.find() && isAsked(lens.find()->type) && !drawOf(*exercise.find(), *lens.find());
    });
    addField(form, lens, &Question::unit);
    addField(form, lens, &Question::starter);
    addAnswerEditors(form, lens);
    addField(form, lens, &Question::caseSensitive);
    addField(form, lens, &Question::feedback);
    addField(form, lens, &Question::scoring);
    addField(form, lens, &Question::category);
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

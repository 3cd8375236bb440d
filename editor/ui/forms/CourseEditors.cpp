#include "editor/ui/forms/CourseEditors.h"

#include "runtime/learning/Syllabus.h"

namespace quad {

namespace {

template <class IdType, class Item>
Options<IdType> titlesOf(const QList<Item>& items, const QString& none) {
    Options<IdType> options;
    if (!none.isEmpty()) options.append({none, {}});
    for (const Item& item : items) options.append({item.title, item.id});
    return options;
}

template <class IdType>
void addTicks(const FieldRow& row, const Lens<QList<IdType>>& lens, const std::function<Options<IdType>()>& options,
              const QString& ifNone) {
    row.form.dependOn([options] {
        QString shape;
        for (const auto& [label, id] : options()) shape += label + id.toString();
        return shape;
    });
    row.form.addHeading(Tr::tr(row.field.label));
    if (options().isEmpty()) row.form.addNote(ifNone);
    for (const auto& [label, option] : options())
        row.form.addTick(
            label, [lens, id = option] { return lens.find() && lens.find()->contains(id); },
            [lens, field = row.field, id = option](bool on) {
                QList<IdType> ids = *lens.find();
                ids.removeAll(id);
                if (on) ids << id;
                lens.set(field, ids);
            });
}

} // namespace

void addEditor(const FieldRow& row, const Lens<TaskId>& lens) {
    addChoice(row, lens, [&form = row.form] { return titlesOf<TaskId>(form.project().tasks, Tr::tr("Any task")); });
}

void addEditor(const FieldRow& row, const Lens<ExerciseId>& lens) {
    addChoice(row, lens,
              [&form = row.form] { return titlesOf<ExerciseId>(form.project().exercises, Tr::tr("Choose…")); });
}

void addEditor(const FieldRow& row, const Lens<SceneId>& lens) {
    addChoice(row, lens, [&form = row.form, field = row.field] {
        Options<SceneId> options{{*field.none ? Tr::tr(field.none) : Tr::tr("Choose…"), {}}};
        for (const Scene& scene : form.project().scenes)
            if (!scene.isMap() || field.edit != Edit::Inside) options.append({scene.name, scene.id});
        return options;
    });
}

void addEditor(const FieldRow& row, const Lens<BookId>& lens) {
    addChoice(row, lens, [&form = row.form, step = row.context.step] {
        const Syllabus syllabus(form.project());
        const bool video = step.find() && step.find()->kind == StepKind::Watch;
        Options<BookId> options{{{}, {}}};
        // A step is named after what its book really is, so the other kind may be chosen too.
        for (const bool fitting : {true, false})
            for (const Scene& scene : syllabus.project().scenes)
                for (const ObjectPtr& object : scene.objects)
                    for (const Book& book : object->station() ? object->station()->books : QList<Book>())
                        if ((syllabus.isRecording(book) == video) == fitting)
                            options.append({book.title + "  ·  " + scene.name, book.id});
        options.first().first = options.size() > 1 ? Tr::tr("Choose…") : Tr::tr("First attach one to a bookshelf");
        return options;
    });
}

void addEditor(const FieldRow& row, const Lens<QList<ExerciseId>>& lens) {
    addTicks<ExerciseId>(
        row, lens, [&form = row.form] { return titlesOf<ExerciseId>(form.project().exercises, {}); },
        Tr::tr("Write exercises under Course in the toolbar."));
}

void addEditor(const FieldRow& row, const Lens<QList<TaskId>>& lens) {
    addTicks<TaskId>(
        row, lens,
        [&form = row.form, lens] {
            QList<Task> others;
            for (const Task& task : form.project().tasks)
                if (&task.prerequisites != lens.find()) others << task;
            return titlesOf<TaskId>(others, {});
        },
        Tr::tr("There is no other task."));
}

} // namespace quad

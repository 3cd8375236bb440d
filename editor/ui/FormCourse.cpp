#include "editor/ui/Dialogs.h"
#include "editor/ui/Form.h"
#include "editor/ui/MediaImport.h"
#include "runtime/base/Pictures.h"
#include "runtime/learning/Syllabus.h"
#include "runtime/media/PdfPane.h"
#include "runtime/media/VideoPane.h"
#include "runtime/player/Hud.h"
#include "runtime/player/study/BookModels.h"

#include <QCheckBox>
#include <QDateEdit>

namespace quad {

namespace {

template <class IdType, class Item>
Form::Options<IdType> titlesOf(const QList<Item>& items, const QString& none) {
    Form::Options<IdType> options;
    if (!none.isEmpty()) options.append({none, {}});
    for (const Item& item : items) options.append({item.title, item.id});
    return options;
}

} // namespace

void Form::add(const Lens<QDate>& lens, const Field& field) {
    auto* box = new QCheckBox;
    auto* edit = new Unscrolled<QDateEdit>;
    edit->setDate(QDate::currentDate().addDays(14));
    box->setAccessibleName(Tr::tr(field.label));
    edit->setAccessibleName(Tr::tr(field.label));
    edit->setCalendarPopup(true);
    edit->setKeyboardTracking(false);
    connect(box, &QCheckBox::clicked, this, [=](bool on) { lens.set(field, on ? edit->date() : QDate()); });
    connect(edit, &QDateEdit::dateChanged, this, [=](QDate date) { lens.set(field, date); });
    m_refreshers.emplace_back([=] {
        const QSignalBlocker quiet(edit);
        const QDate date = lens.find() ? *lens.find() : QDate();
        box->setChecked(date.isValid());
        edit->setEnabled(date.isValid());
        if (date.isValid()) edit->setDate(date);
    });
    addRow(field, sideBySide({box, edit}));
}

void Form::add(const Lens<TaskId>& lens, const Field& field) {
    addChoice(lens, field,
              [this] { return titlesOf<TaskId>(m_workspace.document.project().tasks, Tr::tr("Any task")); });
}

void Form::add(const Lens<ExerciseId>& lens, const Field& field) {
    addChoice(lens, field,
              [this] { return titlesOf<ExerciseId>(m_workspace.document.project().exercises, Tr::tr("Choose…")); });
}

void Form::add(const Lens<SceneId>& lens, const Field& field) {
    addChoice(lens, field, [this] {
        Options<SceneId> options{{Tr::tr("Choose…"), {}}};
        for (const Scene& scene : m_workspace.document.project().scenes)
            if (scene.walkable()) options.append({scene.name, scene.id});
        return options;
    });
}

void Form::add(const Lens<BookId>& lens, const Field& field) {
    addChoice(lens, field, [this, step = m_step] {
        const Syllabus syllabus(m_workspace.document.project());
        const bool video = step.find() && step.find()->kind == StepKind::Watch;
        Options<BookId> options{{{}, {}}};
        // A step is named after what its book really is, so the other kind may be chosen too.
        for (const bool fitting : {true, false})
            for (const Scene& scene : syllabus.project().scenes)
                for (const ObjectPtr& object : scene.objects)
                    for (const Book& book : object->station() ? object->station()->books : QList<Book>())
                        if ((syllabus.isVideo(book) == video) == fitting)
                            options.append({book.title + "  ·  " + scene.name, book.id});
        options.first().first = options.size() > 1 ? Tr::tr("Choose…") : Tr::tr("First attach one to a bookshelf");
        return options;
    });
}

Form::Options<ObjectId> Form::courseObjects(const Field& field, const Step* step) const {
    const bool giver = field.edit == Edit::Giver, person = field.key == QLatin1String("person");
    Options<ObjectId> options{{giver    ? Tr::tr("Any receptionist")
                               : person ? Tr::tr("Choose…")
                                        : Tr::tr("Anywhere in it"),
                               {}}};
    for (const Scene& scene : m_workspace.document.project().scenes)
        for (const ObjectPtr& object : scene.objects) {
            const Character* character = object->as<Character>();
            if (giver || person ? character && (person || character->receptionist)
                                : step && scene.id == step->studio && (object->station() || object->as<TriggerZone>()))
                options.append({giver || person ? Syllabus::nameOf({&scene, &*object}) : object->name, object.id()});
        }
    return options;
}

template <class IdType>
void Form::addTicks(const Lens<QList<IdType>>& lens, const Field& field,
                    const std::function<Options<IdType>()>& options, const QString& ifNone) {
    dependOn([options] {
        QString shape;
        for (const auto& [label, id] : options()) shape += label + id.toString();
        return shape;
    });
    addHeading(Tr::tr(field.label));
    if (options().isEmpty()) addRow(wrappedLabel(ifNone, "note"));
    for (const auto& [label, option] : options())
        addTick(
            label, [lens, id = option] { return lens.find() && lens.find()->contains(id); },
            [lens, field, id = option](bool on) {
                QList<IdType> ids = *lens.find();
                on ? ids.append(id) : void(ids.removeAll(id));
                lens.set(field, ids);
            });
}

void Form::addTick(const QString& label, const std::function<bool()>& ticked, const std::function<void(bool)>& tick) {
    auto* box = new QCheckBox(QString(label).replace('&', "&&"));
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(box, &QCheckBox::clicked, this, tick);
    m_refreshers.emplace_back([=] { box->setChecked(ticked()); });
    addRow(box);
}

void Form::add(const Lens<QList<ExerciseId>>& lens, const Field& field) {
    addTicks<ExerciseId>(
        lens, field, [this] { return titlesOf<ExerciseId>(m_workspace.document.project().exercises, {}); },
        Tr::tr("Write exercises under Course in the toolbar."));
}

void Form::add(const Lens<QList<TaskId>>& lens, const Field& field) {
    addTicks<TaskId>(
        lens, field,
        [this, lens] {
            QList<Task> others;
            for (const Task& task : m_workspace.document.project().tasks)
                if (&task.prerequisites != lens.find()) others << task;
            return titlesOf<TaskId>(others, {});
        },
        Tr::tr("There is no other task."));
}

void Form::addBookPreview(const Lens<Book>& lens) {
    const Document& document = m_workspace.document;
    const auto pathOf = [&document](AssetId id) {
        return document.project().asset(id) ? document.file().pathOf(*document.project().asset(id)) : QString();
    };
    const auto isVideo = [&document](const Book& book) {
        return Syllabus({.assets = document.project().assets}).isVideo(book);
    };
    auto* cover = new QLabel;
    cover->setAccessibleName(Tr::tr("Cover"));
    m_refreshers.emplace_back([=, shown = std::optional<Book>()]() mutable {
        const Book* book = lens.find();
        if (!book || std::exchange(shown, *book) == *book) return;
        const auto own = readPicture(pathOf(book->cover), 256);
        cover->setPixmap(QPixmap::fromImage((own ? *own : generatedCover(book->title, isVideo(*book)))
                                                .scaled(70, 98, Qt::KeepAspectRatio, Qt::SmoothTransformation)));
    });
    addRow(sideBySide({cover, makeButton(Tr::tr("Preview"), "previewBook", this, [=, this] {
                           const Book book = *lens.find();
                           auto* dialog = new QDialog(window());
                           dialog->setAttribute(Qt::WA_DeleteOnClose);
                           dialog->setWindowTitle(book.title);
                           dialog->setStyleSheet(styleSheetNamed("player"));
                           auto* video = isVideo(book) ? new VideoPane(pathOf(book.file)) : nullptr;
                           if (video && book.captions) video->setCaptions(pathOf(book.captions));
                           (new QVBoxLayout(dialog))
                               ->addWidget(video ? static_cast<QWidget*>(video) : new PdfPane(pathOf(book.file)));
                           dialog->resize(1000, 640);
                           dialog->open();
                       })}));
}

QWidget* Form::pictureButton(const Lens<QString>& lens, const Field& field) {
    QPushButton* button = makeButton(
        Tr::tr("Add a picture…"), "addPicture", this, [=, &workspace = m_workspace, parent = QPointer(this)] {
            choosePaths(parent->window(), Tr::tr("Add a picture…"), Wanted::File,
                        fileFilter(labelOf(AssetKind::Picture), {AssetKind::Picture}),
                        [=, &workspace](const QStringList& paths) {
                            importInto(workspace, paths.first(), AssetKind::Picture, [=](const Asset& asset) {
                                if (lens.find())
                                    lens.set(field,
                                             (*lens.find() + "\n\n" + pictureMarkdown(asset.name, asset.id)).trimmed());
                            });
                        });
        });
    button->setProperty("role", "link");
    return button;
}

} // namespace quad

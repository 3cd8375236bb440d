#include "editor/ui/Form.h"

#include "editor/import/AssetImport.h"
#include "editor/ui/Dialogs.h"
#include "editor/ui/Theme.h"
#include "runtime/assets/kit/Kit.h"
#include "runtime/player/Hud.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QToolButton>
#include <QWheelEvent>

namespace quad {

namespace {
/// Leaves the wheel to the panel, so that scrolling past a field does not change it.
template <class Editor>
struct Unscrolled : Editor {
    Unscrolled() {
        this->setFocusPolicy(Qt::StrongFocus);
        this->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

struct NumberBox : Unscrolled<QDoubleSpinBox> {
    QString textFromValue(double value) const override {
        return locale().toString(value, 'g', 7).remove(locale().groupSeparator());
    }
};

struct ParagraphEdit : QPlainTextEdit {
    std::function<void()> finished;

    void focusOutEvent(QFocusEvent* event) override {
        QPlainTextEdit::focusOutEvent(event);
        finished();
    }
};

QWidget* sideBySide(std::initializer_list<QWidget*> widgets) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    for (QWidget* widget : widgets) layout->addWidget(widget, qobject_cast<QToolButton*>(widget) ? 0 : 1);
    return row;
}

template <class T>
Lens<T> itemOf(const Lens<QList<T>>& list, qsizetype index) {
    return list.into([index](auto* items) { return index < items->size() ? &(*items)[index] : nullptr; });
}

/// Imports the chosen files, and adds a book for each.
void attachBooks(Workspace& workspace, const Lens<QList<Book>>& books, const QStringList& paths) {
    for (const QString& path : paths)
        workspace.busy->run(
            Tr::tr("Copying %1").arg(QFileInfo(path).fileName()),
            [file = workspace.document.file(), path](Progress& progress) { return importMedia(file, path, progress); },
            [&workspace, books](const Result<Asset>& asset) {
                if (!asset)
                    return showError(workspace.busy->window(), Tr::tr("This cannot be attached"), asset.error());
                Document& document = workspace.document;
                emit document.interrupting();
                document.history().beginMacro(Tr::tr("Attach %1").arg(asset->name));
                document.edit({}, [&](Project& project, Selection&) { project.assets << *asset; });
                books.modify({}, [&](QList<Book>& list) { list.append({BookId::generate(), asset->name, asset->id}); });
                document.history().endMacro();
            });
}
} // namespace

Form::Form(Workspace& workspace) : m_workspace(workspace), m_layout(new QFormLayout(this)) {
    m_layout->setContentsMargins(12, 4, 12, 12);
    m_layout->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
}

void Form::refresh() {
    for (const auto& refresher : m_refreshers) refresher();
}

template <class T>
void Form::watch(const Lens<T>& lens, QWidget* editor,
                 const std::type_identity_t<std::function<void(const T&)>>& show) {
    // Only a changed value is shown again, so that other edits leave half-typed text alone.
    m_refreshers.emplace_back([=, shown = std::optional<T>()]() mutable {
        const T* value = lens.find();
        if (!value || shown == *value) return;
        const QSignalBlocker quiet(editor);
        show(shown.emplace(*value));
    });
}

void Form::addHeading(const QString& text) {
    addRow(plainLabel(text, "heading"));
}

void Form::addRow(const Field& field, QWidget* editor, bool unitInLabel) {
    QLabel* label = plainLabel(unitInLabel && *field.unit ? QString("%1 (%2)").arg(Tr::tr(field.label), field.unit)
                                                          : Tr::tr(field.label));
    editor->setObjectName(field.key);
    editor->setAccessibleName(label->text());
    for (QWidget* part : {static_cast<QWidget*>(label), editor})
        part->setToolTip(*field.tip ? "<p>" + Tr::tr(field.tip).toHtmlEscaped() + "</p>" : QString());
    m_layout->addRow(label, editor);
    if (field.edit == Edit::Advanced) addRow(wrappedLabel(Tr::tr(field.tip), "note"));
}

void Form::add(const Lens<bool>& lens, const Field& field) {
    auto* box = new QCheckBox;
    connect(box, &QCheckBox::toggled, this, [=](bool on) { lens.set(field, on); });
    watch(lens, box, [box](bool on) { box->setChecked(on); });
    addRow(field, box);
}

template <class T>
QWidget* Form::numberBox(const Lens<T>& lens, const Field& field, bool withUnit) {
    auto* box = new NumberBox;
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    box->setKeyboardTracking(false);
    box->setDecimals(std::is_integral_v<T> ? 0 : 3);
    box->setRange(field.min, field.max);
    box->setSingleStep(std::is_integral_v<T> || field.unit == QString("°") ? 1 : 0.1);
    if (withUnit && *field.unit) box->setSuffix(' ' + Tr::tr(field.unit));
    connect(box, &QDoubleSpinBox::valueChanged, this, [=](double value) { lens.set(field, T(value)); });
    watch(lens, box, [box](T value) { box->setValue(value); });
    return box;
}

void Form::add(const Lens<int>& lens, const Field& field) {
    addRow(field, numberBox(lens, field, true));
}

void Form::add(const Lens<float>& lens, const Field& field) {
    addRow(field, numberBox(lens, field, true));
}

QWidget* Form::vectorBoxes(const Lens<QVector3D>& lens, const Field& field) {
    const auto axis = [&](int i, const QString& name) {
        QWidget* box =
            numberBox(lens.into([i](const QVector3D* v) { return &(*const_cast<QVector3D*>(v))[i]; }), field, false);
        box->setAccessibleName(Tr::tr(field.label) + ' ' + name);
        box->setToolTip(name);
        return box;
    };
    return sideBySide({axis(0, "X"), axis(1, Tr::tr("Y (up)")), axis(2, "Z")});
}

void Form::add(const Lens<QVector3D>& lens, const Field& field) {
    addRow(field, vectorBoxes(lens, field), true);
}

void Form::add(const Lens<QString>& lens, const Field& field) {
    if (field.edit == Edit::Clip) {
        const ShapePtr shape = m_workspace.library->find(m_workspace.document.file(), m_clipSource);
        if (!shape || shape->model().clips.empty()) return;
        QList<std::pair<QString, QString>> options{{Tr::tr("None"), {}}};
        for (const Clip& clip : shape->model().clips) options.append({clip.name, clip.name});
        addChoice(lens, field, options);
    } else if (field.edit == Edit::Paragraph) {
        auto* edit = new ParagraphEdit;
        edit->setFixedHeight(72);
        edit->setTabChangesFocus(true);
        edit->finished = [=] {
            if (edit->document()->isModified()) lens.set(field, edit->toPlainText());
        };
        watch(lens, edit, [edit](const QString& text) { edit->setPlainText(text); });
        addRow(field, edit);
    } else {
        auto* edit = new QLineEdit;
        connect(edit, &QLineEdit::editingFinished, this, [=] {
            if (edit->isModified()) lens.set(field, edit->text());
        });
        watch(lens, edit, [edit](const QString& text) {
            edit->setText(text);
            edit->setCursorPosition(0);
        });
        addRow(field, edit);
    }
}

void Form::add(const Lens<QColor>& lens, const Field& field) {
    QPushButton* button = makeButton({}, "", this, [=, this] {
        auto* dialog = new QColorDialog(*lens.find(), this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QColorDialog::colorSelected, this,
                [=](const QColor& colour) { lens.set(field, QColor(colour.rgb())); });
        dialog->open();
    });
    watch(lens, button, [button](const QColor& colour) {
        button->setIcon(swatch(colour));
        button->setText(colour.name());
    });
    addRow(field, button);
}

void Form::addCombo(const Field& field, const QStringList& labels, const std::function<int()>& current,
                    const std::function<void(int)>& choose) {
    auto* combo = new Unscrolled<QComboBox>;
    combo->setPlaceholderText(Tr::tr("Missing"));
    combo->addItems(labels);
    connect(combo, &QComboBox::activated, this, choose);
    m_refreshers.emplace_back([=] { combo->setCurrentIndex(current()); });
    addRow(field, combo);
}

void Form::add(const Lens<ModelRef>& lens, const Field& field) {
    QList<std::pair<QString, ModelRef>> options;
    for (const Asset& asset : m_workspace.document.project().assets)
        if (asset.kind == AssetKind::Model) options.append({asset.name, {asset.id, {}}});
    // Pieces of the same group first: a college is most likely swapped for another college.
    const KitPiece* present = findKitPiece(lens.find()->kit);
    for (const bool alike : {true, false})
        for (const KitPiece& piece : kitPieces())
            if (alike == (present && piece.group == present->group))
                options.append({Tr::tr(piece.label), kitModel(piece.name)});
    addChoice(lens, field, options);
}

void Form::add(const Lens<AssetId>& lens, const Field& field) {
    QList<std::pair<QString, AssetId>> options;
    for (const Asset& asset : m_workspace.document.project().assets)
        if (asset.kind != AssetKind::Model) options.append({QFileInfo(asset.path).fileName(), asset.id});
    addChoice(lens, field, options);
}

void Form::add(const Lens<CollegeId>& lens, const Field& field) {
    QList<std::pair<QString, CollegeId>> options{{Tr::tr("None"), {}}};
    for (const College& college : m_workspace.document.project().colleges) options.append({college.name, college.id});
    addChoice(lens, field, options);
}

template <class T>
QWidget* Form::withRemoveButton(QWidget* editor, const Lens<QList<T>>& list, qsizetype index) {
    auto* button = new QToolButton;
    button->setIcon(icon("delete"));
    button->setToolTip(Tr::tr("Remove"));
    button->setAccessibleName(button->toolTip());
    connect(button, &QToolButton::clicked, this, [=] {
        list.modify(Tr::tr("Remove"), [&](QList<T>& items) {
            if (index < items.size()) items.removeAt(index);
        });
    });
    return sideBySide({editor, button});
}

void Form::add(const Lens<QList<Book>>& lens, const Field& field) {
    addHeading(Tr::tr(field.label));
    for (qsizetype i = 0; i < lens.find()->size(); ++i) {
        addRow(withRemoveButton(plainLabel(Tr::tr("Item %1").arg(i + 1), "note"), lens, i));
        addFields(itemOf(lens, i));
    }
    addRow(makeButton(Tr::tr("Attach a video or PDF…"), "attach", this, [lens, &workspace = m_workspace] {
        choosePaths(workspace.busy->window(), Tr::tr("Attach a video or PDF"), Wanted::Files,
                    fileFilter(Tr::tr("Videos and PDFs"), {AssetKind::Video, AssetKind::Pdf}),
                    [lens, &workspace](const QStringList& paths) { attachBooks(workspace, lens, paths); });
    }));
}

void Form::add(const Lens<QList<PatrolPoint>>& lens, const Field& field) {
    addHeading(Tr::tr(field.label));
    if (lens.find()->isEmpty())
        addRow(wrappedLabel(Tr::tr("Choose Route in the toolbar, then click the floor."), "note"));
    for (qsizetype i = 0; i < lens.find()->size(); ++i)
        m_layout->addRow(
            Tr::tr("Point %1").arg(i + 1),
            withRemoveButton(vectorBoxes(itemOf(lens, i).member(&PatrolPoint::position), {.label = field.label}), lens,
                             i));
}

void Form::add(const Lens<QList<QVector3D>>& lens, const Field& field) {
    addHeading(Tr::tr(field.label));
    addRow(wrappedLabel(lens.find()->isEmpty() ? Tr::tr("Choose Zone in the toolbar, then drag across the floor.")
                                               : Tr::tr(field.tip),
                        "note"));
    if (!lens.find()->isEmpty())
        addRow(makeButton(Tr::tr("Clear the zone"), "clearZone", this, [=] { lens.set(field, {}); }));
}

} // namespace quad

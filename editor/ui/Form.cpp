#include "editor/ui/Form.h"

#include "editor/ui/Dialogs.h"
#include "editor/ui/Theme.h"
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

QString unitOf(const Field& field) {
    // Field tables name their units bare, so they are marked for translation here.
    [[maybe_unused]] constexpr std::array units{Tr::later("m"), Tr::later("s"), Tr::later("m/s"), Tr::later("m/s²"),
                                                Tr::later("°/s")};
    return Tr::tr(field.unit);
}

} // namespace

struct NumberBox : Unscrolled<QDoubleSpinBox> {
    using QDoubleSpinBox::lineEdit;
    bool mixed = false;

    QString textFromValue(double value) const override {
        return mixed ? "…" : locale().toString(value, 'g', 7).remove(locale().groupSeparator());
    }
};

namespace {

struct ParagraphEdit : QPlainTextEdit {
    std::function<void()> finished;

    void focusOutEvent(QFocusEvent* event) override {
        QPlainTextEdit::focusOutEvent(event);
        finished();
    }
};

} // namespace

QWidget* sideBySide(std::initializer_list<QWidget*> widgets) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    for (QWidget* widget : widgets)
        layout->addWidget(widget, qobject_cast<QToolButton*>(widget) || qobject_cast<QCheckBox*>(widget) ? 0 : 1);
    return row;
}

QToolButton* iconButton(const QString& iconName, const QString& tip, QObject* receiver,
                        const std::function<void()>& action) {
    auto* button = new QToolButton;
    button->setObjectName(iconName + "Item");
    button->setIcon(icon(iconName));
    button->setToolTip(tip);
    button->setAccessibleName(tip);
    QObject::connect(button, &QToolButton::clicked, receiver, action);
    return button;
}

Form::Form(Workspace& workspace) : m_workspace(workspace), m_layout(new QFormLayout(this)) {
    m_layout->setContentsMargins(12, 4, 12, 12);
    m_layout->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
}

void Form::refresh() {
    for (const auto& refresher : m_refreshers) refresher();
}

template <class T>
void Form::watch(const Lens<T>& lens, QWidget* editor,
                 const std::type_identity_t<std::function<void(const T&, bool)>>& show) {
    // Only a changed value is shown again, so that other edits leave half-typed text alone.
    m_refreshers.emplace_back([=, shown = std::optional<std::pair<T, bool>>()]() mutable {
        const T* value = lens.find();
        if (!value) return;
        const std::pair now(*value, lens.mixed());
        if (std::exchange(shown, now) == now) return;
        const QSignalBlocker quiet(editor);
        show(now.first, now.second);
    });
}

void Form::showRowsWhile(int first, const std::function<bool()>& shown) {
    m_refreshers.emplace_back([=, this, end = m_layout->rowCount(), was = true]() mutable {
        if (std::exchange(was, shown()) == was) return;
        for (int row = first; row < end; ++row) m_layout->setRowVisible(row, was);
    });
}

void Form::addHeading(const QString& text) {
    addRow(plainLabel(text, "heading"));
}

bool Form::addFold(const QString& key, const QString& text) {
    const bool open = m_workspace.opened.value(key, -1) == 0;
    QPushButton* button = makeButton(text, qPrintable(key), this, [=, this] {
        m_workspace.opened[key] = open ? -1 : 0;
        refolded();
    });
    button->setProperty("role", "row");
    button->setIcon(icon(open ? "down" : "right"));
    addRow(button);
    dependOn([=, this] { return QString::number(m_workspace.opened.value(key, -1)); });
    return open;
}

void Form::addRow(const Field& field, QWidget* editor, bool unitInLabel) {
    QLabel* label = plainLabel(unitInLabel && *field.unit ? QString("%1 (%2)").arg(Tr::tr(field.label), unitOf(field))
                                                          : Tr::tr(field.label));
    editor->setObjectName(field.key);
    editor->setAccessibleName(label->text());
    for (QWidget* part : {static_cast<QWidget*>(label), editor})
        part->setToolTip(*field.tip ? "<p>" + Tr::tr(field.tip).toHtmlEscaped() + "</p>" : QString());
    m_layout->addRow(label, editor);
    if (field.edit == Edit::Advanced && *field.tip) addRow(wrappedLabel(Tr::tr(field.tip), "note"));
}

void Form::add(const Lens<bool>& lens, const Field& field) {
    auto* box = new QCheckBox;
    connect(box, &QCheckBox::clicked, this, [=](bool on) { lens.set(field, on); });
    watch(lens, box, [box](bool on, bool mixed) {
        box->setCheckState(mixed ? Qt::PartiallyChecked : on ? Qt::Checked : Qt::Unchecked);
        box->setTristate(mixed);
    });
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
    if (field.key == QLatin1String("storeys")) box->setSpecialValueText(Tr::tr("As designed"));
    if (field.key == QLatin1String("attempts")) box->setSpecialValueText(Tr::tr("Any number"));
    if (withUnit && *field.unit) box->setSuffix(' ' + unitOf(field));
    connect(box, &QDoubleSpinBox::valueChanged, this, [=](double value) { lens.set(field, T(value)); });
    // Typing the first object's own value changes nothing in the box, but must still reach the others.
    connect(box->lineEdit(), &QLineEdit::textEdited, this, [box] { box->mixed = false; });
    connect(box, &QDoubleSpinBox::editingFinished, this, [=] {
        if (!box->mixed && lens.mixed()) lens.set(field, T(box->value()));
    });
    watch(lens, box, [box](T value, bool mixed) {
        box->mixed = mixed;
        box->setValue(value);
    });
    return box;
}

void Form::add(const Lens<int>& lens, const Field& field) {
    addRow(field, numberBox(lens, field, true));
}

void Form::add(const Lens<float>& lens, const Field& field) {
    addRow(field, numberBox(lens, field, true));
}

void Form::add(const Lens<std::optional<float>>& lens, const Field& field) {
    auto* box = new QCheckBox;
    box->setAccessibleName(Tr::tr(field.label));
    QWidget* number = numberBox(lens.into([](auto* value) { return *value ? &**value : nullptr; }), field, true);
    connect(box, &QCheckBox::clicked, this, [=](bool on) { lens.set(field, on ? std::optional(0.0F) : std::nullopt); });
    watch(lens, box, [=](const std::optional<float>& value, bool) {
        box->setChecked(value.has_value());
        number->setEnabled(value.has_value());
    });
    addRow(field, sideBySide({box, number}));
}

void Form::add(const Lens<QVector3D>& lens, const Field& field) {
    const auto axis = [&](int i, const QString& name) {
        QWidget* box =
            numberBox(lens.into([i](const QVector3D* v) { return &(*const_cast<QVector3D*>(v))[i]; }), field, false);
        box->setAccessibleName(Tr::tr(field.label) + ' ' + name);
        box->setToolTip(name);
        return box;
    };
    addRow(field, sideBySide({axis(0, "X"), axis(1, Tr::tr("Y (up)")), axis(2, "Z")}), true);
}

void Form::add(const Lens<QString>& lens, const Field& field) {
    if (field.edit == Edit::Clip) return addClip(lens, field);
    if (field.edit == Edit::Paragraph || field.edit == Edit::Markdown) {
        auto* edit = new ParagraphEdit;
        edit->setFixedHeight(field.key == QLatin1String("prompt") ? 110 : 64);
        edit->setTabChangesFocus(true);
        edit->finished = [=] {
            if (edit->document()->isModified()) lens.set(field, edit->toPlainText());
        };
        connect(edit, &QPlainTextEdit::textChanged, this, [=, this] {
            if (edit->hasFocus()) m_workspace.document.noteTyping(edit, edit->finished);
        });
        watch(lens, edit, [edit](const QString& text, bool mixed) {
            // What was just typed keeps its cursor.
            if (mixed || edit->toPlainText() != text) edit->setPlainText(mixed ? QString() : text);
            edit->document()->setModified(false);
        });
        addRow(field, edit);
        if (field.edit == Edit::Markdown) m_layout->addRow(QString(), pictureButton(lens, field));
        return;
    }
    auto* edit = new QLineEdit;
    const auto store = [=] {
        if (edit->isModified()) lens.set(field, edit->text());
    };
    connect(edit, &QLineEdit::editingFinished, this, store);
    connect(edit, &QLineEdit::textEdited, this, [=, this] { m_workspace.document.noteTyping(edit, store); });
    watch(lens, edit, [edit](const QString& text, bool mixed) {
        edit->setPlaceholderText(mixed ? Tr::tr("Mixed") : QString());
        if (!mixed && edit->text() == text) return edit->setModified(false);
        edit->setText(mixed ? QString() : text);
        edit->setCursorPosition(0);
    });
    addRow(field, edit);
}

void Form::add(const Lens<QColor>& lens, const Field& field) {
    QPushButton* button = makeButton({}, "", this, [=, this] {
        auto* dialog = new QColorDialog(lens.find()->isValid() ? *lens.find() : QColor(Qt::white), this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QColorDialog::colorSelected, this,
                [=](const QColor& colour) { lens.set(field, QColor(colour.rgb())); });
        dialog->open();
    });
    watch(lens, button, [button](const QColor& colour, bool mixed) {
        button->setIcon(colour.isValid() && !mixed ? swatch(colour) : QIcon());
        button->setText(mixed ? Tr::tr("Mixed") : colour.isValid() ? colour.name() : Tr::tr("As designed"));
    });
    addRow(field, button);
}

void Form::addCombo(const Field& field, const std::function<Listing()>& listing,
                    const std::function<void(int)>& choose) {
    auto* combo = new Unscrolled<QComboBox>;
    combo->setMaxVisibleItems(20);
    connect(combo, &QComboBox::activated, this, [=](int index) {
        choose(index);
        combo->setCurrentIndex(listing().current);
    });
    m_refreshers.emplace_back([=, shown = std::optional<Listing>()]() mutable {
        const Listing now = listing();
        if (const auto before = std::exchange(shown, now); !before || before->labels != now.labels) {
            combo->clear();
            combo->addItems(now.labels);
        }
        combo->setPlaceholderText(now.mixed ? Tr::tr("Mixed") : Tr::tr("Missing"));
        combo->setCurrentIndex(now.current);
    });
    addRow(field, combo);
}

} // namespace quad

#include "editor/ui/forms/ValueEditors.h"

#include "editor/ui/dialogs/Dialogs.h"
#include "editor/ui/shell/Theme.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QDateEdit>
#include <QDoubleSpinBox>
#include <QLineEdit>

namespace quad {

namespace {

struct NumberBox : Unscrolled<QDoubleSpinBox> {
    using QDoubleSpinBox::lineEdit;
    bool mixed = false;

    QString textFromValue(double value) const override {
        return mixed ? "…" : locale().toString(value, 'g', 7).remove(locale().groupSeparator());
    }
};

template <class T>
QWidget* makeNumberBox(const FieldRow& row, const Lens<T>& lens, bool withUnit) {
    const Field field = row.field;
    auto* box = new NumberBox;
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    box->setKeyboardTracking(false);
    box->setDecimals(std::is_integral_v<T> ? 0 : 3);
    box->setRange(field.min, field.max);
    box->setSingleStep(std::is_integral_v<T> || field.unit == QString("°") ? 1 : 0.1);
    if (*field.none) box->setSpecialValueText(Tr::tr(field.none));
    if (withUnit && *field.unit) box->setSuffix(' ' + unitOf(field));
    QObject::connect(box, &QDoubleSpinBox::valueChanged, box, [=](double value) { lens.set(field, T(value)); });
    // Typing the first object's own value changes nothing in the box, but must still reach the others.
    QObject::connect(box->lineEdit(), &QLineEdit::textEdited, box, [box] { box->mixed = false; });
    QObject::connect(box, &QDoubleSpinBox::editingFinished, box, [=] {
        if (!box->mixed && lens.mixed()) lens.set(field, T(box->value()));
    });
    watchValue(row.form, lens, box, [box](T value, bool mixed) {
        box->mixed = mixed;
        box->setValue(value);
    });
    return box;
}

} // namespace

void addEditor(const FieldRow& row, const Lens<bool>& lens) {
    auto* box = new QCheckBox;
    QObject::connect(box, &QCheckBox::clicked, box, [lens, field = row.field](bool on) { lens.set(field, on); });
    watchValue(row.form, lens, box, [box](bool on, bool mixed) {
        box->setCheckState(mixed ? Qt::PartiallyChecked : on ? Qt::Checked : Qt::Unchecked);
        box->setTristate(mixed);
    });
    row.form.addRow(row.field, box);
}

void addEditor(const FieldRow& row, const Lens<int>& lens) {
    row.form.addRow(row.field, makeNumberBox(row, lens, true));
}

void addEditor(const FieldRow& row, const Lens<float>& lens) {
    row.form.addRow(row.field, makeNumberBox(row, lens, true));
}

void addEditor(const FieldRow& row, const Lens<std::optional<float>>& lens) {
    auto* box = new QCheckBox;
    box->setAccessibleName(Tr::tr(row.field.label));
    QWidget* number = makeNumberBox(row, lens.into([](auto* value) { return *value ? &**value : nullptr; }), true);
    QObject::connect(box, &QCheckBox::clicked, box,
                     [lens, field = row.field](bool on) { lens.set(field, on ? std::optional(0.0F) : std::nullopt); });
    watchValue(row.form, lens, box, [=](const std::optional<float>& value, bool) {
        box->setChecked(value.has_value());
        number->setEnabled(value.has_value());
    });
    row.form.addRow(row.field, sideBySide({box, number}));
}

void addEditor(const FieldRow& row, const Lens<QVector3D>& lens) {
    const auto axis = [&](int i, const QString& name) {
        QWidget* box =
            makeNumberBox(row, lens.into([i](const QVector3D* v) { return &(*const_cast<QVector3D*>(v))[i]; }), false);
        box->setAccessibleName(Tr::tr(row.field.label) + ' ' + name);
        box->setToolTip(name);
        return box;
    };
    row.form.addRow(row.field, sideBySide({axis(0, "X"), axis(1, Tr::tr("Y (up)")), axis(2, "Z")}), true);
}

void addEditor(const FieldRow& row, const Lens<QColor>& lens) {
    QPushButton* button = makeButton({}, "", &row.form, [lens, field = row.field, form = &row.form] {
        auto* dialog = new QColorDialog(lens.find()->isValid() ? *lens.find() : QColor(Qt::white), form);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        QObject::connect(dialog, &QColorDialog::colorSelected, form,
                         [=](const QColor& colour) { lens.set(field, QColor(colour.rgb())); });
        dialog->open();
    });
    watchValue(row.form, lens, button, [button](const QColor& colour, bool mixed) {
        button->setIcon(colour.isValid() && !mixed ? swatch(colour) : QIcon());
        button->setText(mixed ? Tr::tr("Mixed") : colour.isValid() ? colour.name() : Tr::tr("As designed"));
    });
    row.form.addRow(row.field, button);
}

/// It is typed in this computer's zone, and stored with that zone's offset.
void addEditor(const FieldRow& row, const Lens<QDateTime>& lens) {
    const Field field = row.field;
    auto* box = new QCheckBox;
    auto* edit = new Unscrolled<QDateTimeEdit>;
    QLabel* zone = plainLabel({}, "note");
    const bool opening = field.key == QLatin1String("opens");
    edit->setDateTime({QDate::currentDate().addDays(opening ? 1 : 14), opening ? QTime(9, 0) : QTime(23, 59)});
    box->setAccessibleName(Tr::tr(field.label));
    edit->setAccessibleName(Tr::tr(field.label));
    edit->setCalendarPopup(true);
    edit->setKeyboardTracking(false);
    const auto typed = [edit] { return edit->dateTime().toOffsetFromUtc(edit->dateTime().offsetFromUtc()); };
    QObject::connect(box, &QCheckBox::clicked, &row.form,
                     [=](bool on) { lens.set(field, on ? typed() : QDateTime()); });
    QObject::connect(edit, &QDateTimeEdit::dateTimeChanged, &row.form, [=] { lens.set(field, typed()); });
    row.form.onRefresh([=] {
        const QSignalBlocker quiet(edit);
        const QDateTime time = lens.find() ? *lens.find() : QDateTime();
        box->setChecked(time.isValid());
        edit->setEnabled(time.isValid());
        if (time.isValid()) edit->setDateTime(time.toLocalTime());
        zone->setText(time.isValid() && time.timeSpec() == Qt::LocalTime ? Tr::tr("students' own time")
                                                                         : typed().timeZoneAbbreviation());
    });
    row.form.addRow(row.field, sideBySide({box, edit, zone}));
}

} // namespace quad

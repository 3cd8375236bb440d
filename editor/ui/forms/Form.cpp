#include "editor/ui/forms/Form.h"

#include "editor/ui/dialogs/Dialogs.h"
#include "editor/ui/shell/Theme.h"
#include "runtime/widgets/Labels.h"

#include <QCheckBox>

namespace quad {

QString unitOf(const Field& field) {
    // Field tables name their units bare, so they are marked for translation here.
    [[maybe_unused]] constexpr std::array units{Tr::later("m"),    Tr::later("s"),   Tr::later("m/s"),
                                                Tr::later("m/s²"), Tr::later("°/s"), Tr::later("min")};
    return Tr::tr(field.unit);
}

Form::Form(Workspace& workspace) : m_workspace(workspace), m_layout(new QFormLayout(this)) {
    m_layout->setContentsMargins(12, 4, 12, 12);
    m_layout->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
}

void Form::refresh() {
    for (const auto& refresher : m_refreshers) refresher();
}

void Form::dependOn(const std::function<QString()>& shape) {
    m_shapes.emplace_back(shape, shape());
}

bool Form::stale() const {
    return std::ranges::any_of(m_shapes, [](const auto& shape) { return shape.first() != shape.second; });
}

void Form::addNote(const QString& text) {
    addRow(wrappedLabel(text, "note"));
}

void Form::addTick(const QString& label, const std::function<bool()>& ticked, const std::function<void(bool)>& tick) {
    auto* box = new QCheckBox(QString(label).replace('&', "&&"));
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(box, &QCheckBox::clicked, this, tick);
    m_refreshers.emplace_back([=] { box->setChecked(ticked()); });
    addRow(box);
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

} // namespace quad

#include "editor/ui/forms/FoldingList.h"

#include "editor/ui/dialogs/Dialogs.h"
#include "editor/ui/shell/Theme.h"
#include "runtime/widgets/Labels.h"

namespace quad {

void addFoldingList(const FieldRow& row, const FoldingList& list) {
    Form& form = row.form;
    const QString key = row.field.key;
    const qsizetype size = list.size();
    QHash<QString, int>& unfolded = form.workspace().opened;
    const auto unfold = [key, &unfolded](qsizetype index) { unfolded[key] = int(index); };
    form.dependOn([list, key, &unfolded] { return QString("%1 %2").arg(list.size()).arg(unfolded.value(key, -1)); });
    if (*row.field.label) form.addHeading(Tr::tr(row.field.label));
    if (size == 0 && *row.field.tip) form.addNote(Tr::tr(row.field.tip));
    for (qsizetype i = 0; i < size; ++i) {
        const bool open = unfolded.value(key, -1) == i;
        QPushButton* title = makeButton({}, qPrintable(key + QString::number(i + 1)), &form, [=, &form] {
            unfold(open ? -1 : i);
            form.refolded();
        });
        title->setProperty("role", "row");
        title->setIcon(icon(open ? "down" : "right"));
        title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        form.onRefresh([=] {
            if (i >= list.size()) return;
            const int room = list.summaryWidth - (open ? 60 : 0);
            title->setText(
                buttonText(title->fontMetrics().elidedText(list.summary(i).simplified(), Qt::ElideRight, room)));
        });
        const auto mover = [&](const char* name, const QString& tip, qsizetype to) {
            QToolButton* button = iconButton(name, tip, &form, [=] {
                unfold(to);
                list.swap(i, to);
            });
            button->setEnabled(to >= 0 && to < size);
            return button;
        };
        QToolButton* remove = iconButton("delete", Tr::tr("Remove"), &form, [=] {
            unfold(-1);
            list.remove(i);
        });
        if (!open) {
            form.addRow(sideBySide({title, remove}));
            continue;
        }
        form.addRow(sideBySide(
            {title, mover("up", Tr::tr("Move up"), i - 1), mover("down", Tr::tr("Move down"), i + 1), remove}));
        list.addEditors(i);
    }
    if (list.adder.isEmpty() || double(size) >= row.field.max) return;
    QPushButton* button = makeButton(list.adder, qPrintable("add-" + key), &form, [=] {
        unfold(size);
        list.append();
    });
    button->setProperty("role", "row");
    button->setIcon(icon("add"));
    form.addRow(button);
}

} // namespace quad

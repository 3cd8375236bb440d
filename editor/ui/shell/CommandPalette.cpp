#include "editor/ui/shell/CommandPalette.h"

#include "runtime/base/Tr.h"
#include "runtime/widgets/Labels.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>

namespace quad {

namespace {

/// Passes the keys that move through a list on to it.
struct PaletteField : QLineEdit {
    QTreeWidget* list = nullptr;

    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down || event->key() == Qt::Key_PageUp ||
            event->key() == Qt::Key_PageDown)
            QCoreApplication::sendEvent(list, event);
        else
            QLineEdit::keyPressEvent(event);
    }
};

} // namespace

void showCommandPalette(QWidget* window, const std::vector<PaletteEntry>& entries) {
    auto* popup = new QDialog(window, Qt::Popup);
    popup->setAttribute(Qt::WA_DeleteOnClose);
    popup->setObjectName("commandPalette");
    auto* field = new PaletteField;
    auto* list = field->list = new QTreeWidget;
    field->setObjectName("command");
    field->setPlaceholderText(Tr::tr("Type a command, a studio or something to place"));
    list->setColumnCount(2);
    list->setHeaderHidden(true);
    list->setRootIsDecorated(false);
    list->setFocusPolicy(Qt::NoFocus);
    list->header()->resizeSection(0, 330);
    auto* layout = new QVBoxLayout(popup);
    layout->addWidget(field);
    QLabel* nothing = plainLabel({}, "note");
    nothing->setWordWrap(true);
    nothing->setAlignment(Qt::AlignCenter);
    layout->addWidget(list, 1);
    layout->addWidget(nothing, 1);

    const auto fill = [=] {
        const QString typed = field->text().simplified();
        list->clear();
        for (const bool leading : {true, false})
            for (size_t i = 0; i < entries.size(); ++i) {
                const QString all = entries[i].text + ' ' + entries[i].detail;
                if (leading != all.startsWith(typed, Qt::CaseInsensitive) ||
                    !std::ranges::all_of(typed.split(' '),
                                         [&](const QString& word) { return all.contains(word, Qt::CaseInsensitive); }))
                    continue;
                auto* item = new QTreeWidgetItem(list, {entries[i].text, entries[i].detail});
                item->setData(0, Qt::UserRole, int(i));
                item->setForeground(1, list->palette().placeholderText());
            }
        list->setCurrentItem(list->topLevelItem(0));
        nothing->setText(
            Tr::tr("Nothing matches “%1”. Try fewer words; some commands need a selection.").arg(typed.left(60)));
        list->setVisible(list->currentItem() != nullptr);
        nothing->setVisible(!list->currentItem());
    };
    const auto run = [=] {
        if (!list->currentItem()) return;
        popup->close();
        entries[list->currentItem()->data(0, Qt::UserRole).toUInt()].run();
    };
    QObject::connect(field, &QLineEdit::textChanged, popup, fill);
    QObject::connect(field, &QLineEdit::returnPressed, popup, run);
    QObject::connect(list, &QTreeWidget::itemClicked, popup, run);
    fill();
    popup->setGeometry({window->mapToGlobal(QPoint(window->width() / 2 - 290, 90)), QSize(580, 380)});
    popup->show();
    field->setFocus();
}

} // namespace quad

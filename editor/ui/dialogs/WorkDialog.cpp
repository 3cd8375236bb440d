#include "editor/ui/dialogs/WorkDialog.h"

#include "editor/ui/dialogs/Dialogs.h"

#include <QDir>

namespace quad {

WorkDialog::WorkDialog(QWidget* parent, const QString& title, const QString& verb)
    : QDialog(parent), message(wrappedLabel({})),
      close(makeButton(Tr::tr("Cancel"), "close", this, [this] { reject(); })),
      go(makeButton(verb, "go", this, [this] { action(); })) {
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(560);
    go->setDefault(true);
    message->setObjectName("message");
    message->setTextInteractionFlags(Qt::TextSelectableByMouse);
    outcome->addWidget(message);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(busy, 1);
    buttons->addStretch();
    buttons->addWidget(close);
    buttons->addWidget(go);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 20, 20, 16);
    layout->setSpacing(12);
    layout->addLayout(form);
    layout->addLayout(outcome);
    layout->addStretch();
    layout->addLayout(buttons);
    connect(this, &QDialog::rejected, busy, &BusyBar::abandon);
}

void WorkDialog::showEvent(QShowEvent* event) {
    // Qt opens a dialog at no more than two thirds of the screen, even where its rows then overlap.
    growToFit();
    QDialog::showEvent(event);
}

QLineEdit* WorkDialog::addPath(const QString& label, const QString& path,
                               const std::function<void(QLineEdit*)>& browse) {
    auto* edit = new QLineEdit(QDir::toNativeSeparators(path));
    edit->setObjectName("folder");
    edit->setAccessibleName(label);
    auto* row = new QHBoxLayout;
    row->addWidget(edit, 1);
    row->addWidget(makeButton(Tr::tr("Browse…"), "browse", this, [=] { browse(edit); }));
    form->addRow(label, row);
    return edit;
}

QLineEdit* WorkDialog::addFolder(const QString& label, const QString& path) {
    return addPath(label, path, [this](QLineEdit* edit) {
        choosePaths(this, windowTitle(), Wanted::Folder, {},
                    [edit](const QStringList& paths) { edit->setText(QDir::toNativeSeparators(paths.first())); });
    });
}

void WorkDialog::say(const QString& text) {
    constexpr int shown = 8;
    QStringList lines = text.split('\n');
    if (const int more = int(lines.size()) - shown; more > 1)
        lines = lines.mid(0, shown) << Tr::tr("And %n more.", nullptr, more);
    message->setMinimumHeight(0);
    message->setText(lines.join('\n'));
    message->setMinimumHeight(message->heightForWidth(message->width()));
    growToFit();
}

void WorkDialog::growToFit() {
    layout()->activate();
    resize(width(), std::max(height(), layout()->totalHeightForWidth(width())));
}

QString typedPath(const QLineEdit* edit) {
    const QString text = QDir::fromNativeSeparators(edit->text().trimmed());
    return QDir::home().filePath(text == "~" || text.startsWith("~/") ? text.mid(2) : text);
}

} // namespace quad

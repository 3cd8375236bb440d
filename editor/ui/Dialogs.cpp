#include "editor/ui/Dialogs.h"

#include "editor/import/AssetImport.h"
#include "runtime/player/Cards.h"

#include <QFileDialog>

namespace quad {

QMessageBox* showMessage(QWidget* parent, const QString& title, const QString& text, QMessageBox::Icon kind) {
    auto* box = new QMessageBox(kind, title, {}, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    const QStringList lines = text.split('\n');
    box->setText(lines.mid(0, 14).join('\n'));
    if (lines.size() > 14) box->setDetailedText(text);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
    return box;
}

void showError(QWidget* parent, const QString& title, const Error& error) {
    if (!error.cancelled) showMessage(parent, title, error.message());
}

void choosePaths(QWidget* parent, const QString& title, Wanted wanted, const QString& filter,
                 const std::function<void(const QStringList&)>& chosen, const QString& suggestion) {
    static QString lastFolder = QDir::homePath();
    auto* dialog = new QFileDialog(parent, title, suggestion.isEmpty() ? lastFolder : suggestion, filter);
    constexpr std::array modes{QFileDialog::ExistingFiles, QFileDialog::ExistingFile, QFileDialog::Directory,
                               QFileDialog::AnyFile};
    dialog->setFileMode(modes[size_t(wanted)]);
    if (wanted == Wanted::NewName) dialog->setAcceptMode(QFileDialog::AcceptSave);
    if (!suggestion.isEmpty()) dialog->setDefaultSuffix(QFileInfo(suggestion).suffix());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::accepted, parent, [dialog, chosen] {
        lastFolder = dialog->directory().path();
        chosen(dialog->selectedFiles());
    });
    dialog->open();
}

QString fileFilter(const QString& label, std::initializer_list<AssetKind> kinds) {
    QStringList patterns;
    for (const AssetKind kind : kinds)
        for (const QString& suffix : suffixesOf(kind)) patterns << "*." + suffix;
    return label + " (" + patterns.join(' ') + ");;" + Tr::tr("All files (*)");
}

QLabel* wrappedLabel(const QString& text, const char* role) {
    return wrappedText(text, role);
}

QPushButton* makeButton(const QString& text, const char* name, QObject* receiver, const std::function<void()>& action) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, receiver, action);
    return button;
}

} // namespace quad

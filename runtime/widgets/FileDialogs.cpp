#include "runtime/widgets/FileDialogs.h"

#include <QFileDialog>
#include <QStandardPaths>

namespace quad {

namespace {
QString firstFolder() {
    const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    return documents.exists() ? documents.path() : QDir::homePath();
}
} // namespace

void choosePaths(QWidget* parent, const QString& title, Wanted wanted, const QString& filter,
                 const std::function<void(const QStringList&)>& chosen, const QString& suggestion) {
    static QString lastFolder = firstFolder();
    auto* dialog = new QFileDialog(parent, title,
                                   suggestion.isEmpty() ? lastFolder : QDir(lastFolder).filePath(suggestion), filter);
    constexpr std::array modes{QFileDialog::ExistingFiles, QFileDialog::ExistingFile, QFileDialog::Directory,
                               QFileDialog::AnyFile};
    dialog->setFileMode(modes[size_t(wanted)]);
    if (wanted == Wanted::NewName) dialog->setAcceptMode(QFileDialog::AcceptSave);
    if (wanted == Wanted::NewName) dialog->setDefaultSuffix(QFileInfo(suggestion).suffix());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::accepted, parent, [dialog, chosen] {
        lastFolder = dialog->directory().path();
        chosen(dialog->selectedFiles());
    });
    dialog->open();
}

void askWhereToSave(QWidget* parent, const QString& title, const QString& filter, const QString& name,
                    const std::function<void(const QString&)>& chosen) {
    choosePaths(
        parent, title, Wanted::NewName, filter, [chosen](const QStringList& paths) { chosen(paths.first()); }, name);
}

} // namespace quad

#include "editor/ui/course/KeyDialogs.h"

#include "editor/identity/CourseVault.h"
#include "editor/ui/dialogs/Dialogs.h"

namespace quad {

namespace {
QString keyFilter() {
    return Tr::tr("Signing keys (*.qkey)");
}
} // namespace

void askToSaveKey(QWidget* parent, Document& document) {
    const auto save = [parent, &document](const QStringList& paths) {
        Status saved = document.project().edition.sample ? document.becomeNewCourse() : Status();
        if (saved) saved = CourseVault(document.file()).saveKeyFile(paths.first());
        if (!saved) return showError(parent, Tr::tr("Signing key"), saved.error());
        showMessage(
            parent, Tr::tr("Signing key"),
            Tr::tr("The key is saved. Whoever has this file can send updates to your students, so give it only to "
                   "a co-teacher."),
            QMessageBox::Information);
    };
    choosePaths(parent, Tr::tr("Save the signing key…"), Wanted::NewName, keyFilter(), save,
                QDir::home().filePath(safeFileName(document.project().name) + ".qkey"));
}

void askToAddKey(QWidget* parent, const ProjectFile& file, const std::function<void()>& added) {
    choosePaths(parent, Tr::tr("Take in a signing key…"), Wanted::File, keyFilter(), [=](const QStringList& paths) {
        if (const Status taken = CourseVault(file).addKeyFile(paths.first()); !taken)
            return showError(parent, Tr::tr("Signing key"), taken.error());
        if (added) return added();
        showMessage(parent, Tr::tr("Signing key"), Tr::tr("Your exports of this course are now signed with that key."),
                    QMessageBox::Information);
    });
}

} // namespace quad

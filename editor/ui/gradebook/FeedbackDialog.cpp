#include "editor/ui/gradebook/FeedbackDialog.h"

#include "editor/grades/FeedbackExport.h"
#include "editor/ui/dialogs/Dialogs.h"
#include "editor/ui/dialogs/WorkDialog.h"

#include <QCheckBox>

namespace quad {

void askToReturnFeedback(QWidget* parent, const MarkingDesk& desk, const QDir& folder) {
    auto* dialog = new WorkDialog(parent, Tr::tr("Return feedback…"), Tr::tr("Save"));
    dialog->form->addRow(wrappedLabel(Tr::tr("Each student gets one file with their own marks, your comments and any "
                                             "extra time. They open it in the player."),
                                      "note"));
    auto *forMoodle = new QCheckBox(Tr::tr("One zip, for Moodle's “Upload multiple feedback files”")),
         *reveal = new QCheckBox(Tr::tr("Also show students the right answers"));
    forMoodle->setObjectName("forMoodle");
    reveal->setObjectName("revealKeys");
    forMoodle->setChecked(std::ranges::any_of(desk.book.students, [](const StudentGrades& student) {
        return student.sender.files.join(' ').contains("_assignsubmission_");
    }));
    QLineEdit* place = dialog->addFolder(
        Tr::tr("Save in"), folder.filePath(safeFileName(Tr::tr("%1 feedback").arg(desk.file.project.name))));
    dialog->form->addRow(forMoodle);
    dialog->form->addRow(reveal);
    dialog->action = [=] {
        const QString path =
            forMoodle->isChecked() ? QDir(typedPath(place)).filePath("feedback.zip") : typedPath(place);
        dialog->perform(
            [=, revealKeys = reveal->isChecked()](Progress& progress) {
                QDir().mkpath(QFileInfo(path).path());
                return writeFeedback(desk.file, desk.book, desk.marks, path, revealKeys, progress);
            },
            [=](const FeedbackWritten& written) {
                dialog->close->setText(Tr::tr("Close"));
                dialog->say(
                    (QStringList{
                         Tr::tr("Feedback files: %1, in %2").arg(written.files).arg(QDir::toNativeSeparators(path))} +
                     written.passedOver)
                        .join('\n'));
            });
    };
    dialog->open();
}

} // namespace quad

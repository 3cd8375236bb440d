#include "editor/ui/gradebook/LrsDialog.h"

#include "editor/grades/GradeDelivery.h"
#include "editor/ui/dialogs/Dialogs.h"
#include "editor/ui/dialogs/WorkDialog.h"
#include "editor/ui/shell/Theme.h"

namespace quad {

void showLrsDialog(QWidget* parent, const ProjectFile& file, const Gradebook& book, const TeacherMarks& marks) {
    auto* dialog = new WorkDialog(parent, Tr::tr("Send to a Learning Record Store"), Tr::tr("Send"));
    const auto field = [dialog](const QString& label, const char* name, const QString& text, const QString& hint = {}) {
        auto* edit = new QLineEdit(text);
        edit->setObjectName(name);
        edit->setPlaceholderText(hint);
        dialog->form->addRow(label, edit);
        return edit;
    };
    const QLineEdit* address = field(Tr::tr("xAPI endpoint"), "lrsEndpoint",
                                     editorSettings().value("lrs/endpoint").toString(), "https://lrs.example.edu/xapi");
    const QLineEdit* site =
        field(Tr::tr("Site of the student ids"), "lrsHome", editorSettings().value("lrs/home").toString(),
              Tr::tr("Optional, such as your Moodle's address"));
    const QLineEdit* key = field(Tr::tr("Client key"), "lrsKey", qEnvironmentVariable(lrsKeyVariable));
    QLineEdit* secret = field(Tr::tr("Client secret"), "lrsSecret", qEnvironmentVariable(lrsSecretVariable));
    secret->setEchoMode(QLineEdit::Password);
    dialog->form->addRow(wrappedLabel(Tr::tr("Names, ids and scores are sent, but no answers. The key and the secret "
                                             "are not saved. Sending again does no harm."),
                                      "note"));
    dialog->action = [=] {
        const auto endpoint = parseLrsEndpoint(address->text());
        const auto home = endpoint ? parseHomePage(site->text(), *endpoint) : endpoint;
        if (!home) return dialog->say(home.error().cause);
        const Lrs lrs{*endpoint, key->text().trimmed(), secret->text().trimmed()};
        if (lrs.key.isEmpty() || lrs.secret.isEmpty())
            return dialog->say(Tr::tr("Type the key and the secret that the store gave you."));
        editorSettings().setValue("lrs/endpoint", address->text().trimmed());
        editorSettings().setValue("lrs/home", site->text().trimmed());
        dialog->perform([file, book, marks, lrs, homePage = *home](
                            Progress& progress) { return deliverGrades(lrs, file, book, marks, homePage, progress); },
                        [dialog](const Delivery& delivery) {
                            dialog->say(delivery.inWords());
                            dialog->close->setText(Tr::tr("Close"));
                        });
    };
    dialog->open();
}

} // namespace quad

#include "editor/ui/dialogs/Dialogs.h"

#include "editor/import/AssetImport.h"
#include "editor/import/media/MediaIntake.h"

namespace quad {

QMessageBox* showMessage(QWidget* parent, const QString& title, const QString& text, QMessageBox::Icon kind,
                         const QString& details) {
    auto* box = new QMessageBox(kind, title, {}, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setDetailedText(details);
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

QString fileFilter(const QString& label, std::initializer_list<AssetKind> kinds) {
    QStringList patterns;
    for (const AssetKind kind : kinds)
        for (const QString& suffix : suffixesOf(kind)) patterns << "*." + suffix;
    return label + " (" + patterns.join(' ') + ");;" + Tr::tr("All files (*)");
}

QPushButton* makeButton(const QString& text, const char* name, QObject* receiver, const std::function<void()>& action) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, receiver, action);
    return button;
}

} // namespace quad

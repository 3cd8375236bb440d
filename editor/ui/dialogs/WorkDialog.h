#pragma once

#include "editor/ui/shell/BusyBar.h"

#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace quad {

/// A form with a place for problems, a progress bar, and Cancel and Go buttons.
struct WorkDialog : QDialog {
    WorkDialog(QWidget* parent, const QString& title, const QString& verb);

    /// A path with a Browse button.
    QLineEdit* addPath(const QString& label, const QString& path, const std::function<void(QLineEdit*)>& browse);
    QLineEdit* addFolder(const QString& label, const QString& path);
    /// The dialog grows to hold it, up to a few lines.
    void say(const QString& text);
    /// After a wrapped text has changed.
    void growToFit();

    template <class Work, class Done>
    void perform(Work work, Done done) {
        go->setEnabled(false);
        message->clear();
        busy->run(windowTitle(), work, [=, this](const auto& result) {
            go->setEnabled(true);
            if (result)
                done(*result);
            else
                say(result.error().cancelled ? result.error().cause : result.error().message());
        });
    }

    std::function<void()> action;
    QFormLayout* form = new QFormLayout;
    QVBoxLayout* outcome = new QVBoxLayout; ///< The message, and whatever goes under it.
    QLabel* message;
    BusyBar* busy = new BusyBar;
    QPushButton *close, *go;

protected:
    void showEvent(QShowEvent* event) override;
};

/// What was typed as a path, with "~" and relative paths taken from the home folder.
QString typedPath(const QLineEdit* edit);

} // namespace quad

#include "editor/ui/dialogs/Dialogs.h"
#include "editor/ui/dialogs/ProjectDialogs.h"
#include "editor/ui/shell/EditorWindow.h"
#include "editor/ui/shell/Theme.h"
#include "runtime/platform/Process.h"
#include "runtime/player/shell/Startup.h"

#include <QApplication>
#include <QCommandLineParser>

#include <cstdio>

int main(int argc, char** argv) {
    using namespace quad;
    prepareProcess();
    prepareWindowedProgram();
    const auto application =
        haveDisplay() ? std::make_unique<QApplication>(argc, argv) : std::make_unique<QCoreApplication>(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Builds 3D campuses."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("PROJECT", Tr::tr("A project's folder or file."), "[PROJECT]");
    parser.addOption({"sample", Tr::tr("Opens your own copy of the sample.")});
    const auto complain = [](const QString& message) {
        std::fprintf(stderr, "quadrangle-editor: %s\n", qUtf8Printable(message));
    };
    if (!parser.parse(QCoreApplication::arguments()) || parser.positionalArguments().size() > 1) {
        complain(parser.errorText().isEmpty() ? Tr::tr("Name one project.") : parser.errorText());
        return 2;
    }
    parser.process(*application);
    if (!haveDisplay()) {
        complain(Tr::tr("There is no display, so the editor cannot open. The command line works without one: see "
                        "quadrangle --help."));
        return 1;
    }
    dressApplication();
    applyEditorTheme();

    const QString path = parser.positionalArguments().value(0);
    const auto file = parser.isSet("sample") ? openSample()
                      : path.isEmpty()       ? Result<ProjectFile>(Error())
                                             : openProject(path);
    if (file) {
        EditorWindow::open(*file);
    } else {
        QWidget* welcome = makeWelcome(EditorWindow::open);
        welcome->show();
        if (!file.error().cause.isEmpty()) {
            complain(file.error().message());
            showError(welcome, Tr::tr("The project cannot be opened"), file.error());
        }
    }
    return QApplication::exec();
}

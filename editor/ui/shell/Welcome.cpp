#include "editor/document/Autosave.h"
#include "editor/publish/Templates.h"
#include "editor/ui/courseimport/CourseImportDialog.h"
#include "editor/ui/dialogs/Dialogs.h"
#include "editor/ui/dialogs/ProjectDialogs.h"
#include "editor/ui/maps/MapDialogs.h"
#include "editor/ui/shell/Theme.h"
#include "runtime/assets/Thumbnail.h"
#include "runtime/assets/kit/Kit.h"
#include "runtime/widgets/Labels.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QToolButton>

namespace quad {

namespace {

QLayout* makeTemplateTiles(QWidget* welcome, const ProjectOpened& opened) {
    auto* row = new QHBoxLayout;
    for (const auto& [which, piece] :
         {std::pair(Template::Starter, "college-hall"), std::pair(Template::Lab, "desk-double"),
          std::pair(Template::Library, "bookshelf"), std::pair(Template::Seminar, "whiteboard")}) {
        auto* tile = new QToolButton;
        tile->setObjectName(keyOf(which));
        tile->setProperty("role", "tile");
        tile->setText(which == Template::Starter ? Tr::tr("Starter campus") : labelOf(which));
        tile->setIcon(QPixmap::fromImage(pictureOf(*kitShape(piece), kitShape(piece)->bounds(), 24, 192)));
        tile->setIconSize({112, 96});
        tile->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        QObject::connect(tile, &QToolButton::clicked, welcome, [=, kind = which] {
            Progress unwatched;
            deliverProject(welcome, createProject(untitledFolder(), kind, unwatched), opened);
        });
        row->addWidget(tile);
    }
    return row;
}

QWidget* makeRecentList(QWidget* welcome, const ProjectOpened& opened) {
    const QStringList unsaved = projectsToRecover();
    QStringList paths = unsaved + recentProjects();
    paths.removeDuplicates();
    if (paths.isEmpty()) return wrappedLabel(Tr::tr("Projects that you open are listed here."), "note");
    auto* list = new QListWidget;
    list->setObjectName("recent");
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setTextElideMode(Qt::ElideMiddle);
    for (const QString& path : std::as_const(paths)) {
        const QString detail = unsaved.contains(path) ? Tr::tr("Has unsaved work to recover")
                                                      : QDir::toNativeSeparators(QFileInfo(path).path());
        new QListWidgetItem(icon(unsaved.contains(path) ? "warning" : "map"),
                            QFileInfo(path).completeBaseName() + "   –   " + detail, list);
    }
    const auto open = [=](QListWidgetItem* item) {
        if (welcome->isVisible()) deliverProject(welcome, openProject(paths[list->row(item)]), opened);
    };
    QObject::connect(list, &QListWidget::itemClicked, welcome, open);
    QObject::connect(list, &QListWidget::itemActivated, welcome, open);
    return list;
}

} // namespace

QStringList recentProjects() {
    QStringList paths = editorSettings().value("recent").toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

void rememberProject(const QString& path) {
    QStringList paths = QStringList{path} + recentProjects();
    paths.removeDuplicates();
    editorSettings().setValue("recent", paths.mid(0, 8));
}

QWidget* makeWelcome(const ProjectOpened& opened) {
    auto* welcome = new QWidget;
    welcome->setAttribute(Qt::WA_DeleteOnClose);
    welcome->setWindowTitle("Quadrangle");
    const ProjectOpened leave = [=](const ProjectFile& file) {
        opened(file);
        welcome->close();
    };
    QLabel* title = plainLabel("Quadrangle");
    title->setStyleSheet("font-size: 28px; font-weight: 600");
    QPushButton* create = makeButton(Tr::tr("New project…"), "new", welcome, [=] { askForNewProject(welcome, leave); });
    QPushButton* course =
        makeButton(Tr::tr("Import a course…"), "importCourse", welcome, [=] { askToImportCourse(welcome, leave); });
    course->setProperty("role", "primary");
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(course);
    buttons->addWidget(create);
    buttons->addWidget(
        makeButton(Tr::tr("Open a project…"), "open", welcome, [=] { askToOpenProject(welcome, leave); }));
    buttons->addWidget(
        makeButton(Tr::tr("Import a map…"), "importMap", welcome, [=] { askToImportMap(welcome, leave); }));
    buttons->addWidget(makeButton(Tr::tr("Explore the sample"), "sample", welcome,
                                  [=] { deliverProject(welcome, openSample(), leave); }));
    auto* layout = new QVBoxLayout(welcome);
    layout->setContentsMargins(40, 28, 40, 32);
    layout->setSpacing(10);
    layout->addWidget(title);
    layout->addWidget(plainLabel(Tr::tr("Build a campus that your students can walk into."), "note"));
    layout->addLayout(buttons);
    layout->addWidget(plainLabel(Tr::tr("Or start at once, and name it later"), "heading"));
    layout->addLayout(makeTemplateTiles(welcome, leave));
    layout->addWidget(plainLabel(Tr::tr("Recent"), "heading"));
    layout->addWidget(makeRecentList(welcome, leave));
    return welcome;
}

} // namespace quad

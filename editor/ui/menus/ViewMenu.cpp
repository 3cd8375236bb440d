#include "editor/ui/menus/ViewMenu.h"

#include "editor/ui/shell/Theme.h"
#include "runtime/base/Languages.h"

#include <QActionGroup>
#include <QToolButton>

namespace quad {

ViewActions fillViewMenu(EditorWindow& window, QMenu* menu) {
    Commands& commands = window.commands();
    QToolBar& viewBar = window.area().bar();
    ToolSettings& settings = *window.workspace().settings;
    const auto dropDown = [&viewBar](QMenu* shown, const char* iconName) {
        auto* button = new QToolButton;
        button->setObjectName(iconName + QString("Menu"));
        button->setText(shown->title());
        button->setIcon(icon(iconName));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        QObject::connect(button, &QToolButton::clicked, shown,
                         [=] { shown->popup(button->mapToGlobal(button->rect().bottomLeft())); });
        return viewBar.addWidget(button);
    };
    const Commands::Condition selecting = [&window] { return !window.view().tool().usesBrush(); };

    auto* modes = new QActionGroup(&window);
    const std::array<std::pair<const char*, QString>, 3> gizmos{
        {{"move", Tr::tr("Move")}, {"rotate", Tr::tr("Rotate")}, {"scale", Tr::tr("Scale")}}};
    for (size_t i = 0; i < gizmos.size(); ++i) {
        QAction* made = commands.addToggle(menu, gizmos[i].first, gizmos[i].second, Qt::Key_1 + int(i), i == 0,
                                           [&window, i, &settings](bool on) {
                                               if (on) settings.gizmo = GizmoMode(i);
                                               window.view().setTool(nullptr);
                                           });
        made->setToolTip(QString("%1 (%2)").arg(made->text()).arg(i + 1));
        viewBar.addAction(modes->addAction(made));
        commands.showWhile(made, selecting);
    }
    QMenu* snap = menu->addMenu(Tr::tr("Snap"));
    commands.addToggle(snap, "snapGrid", Tr::tr("To the grid"), {}, settings.snapToGrid,
                       [&settings](bool on) { settings.snapToGrid = on; });
    commands.addToggle(snap, "snapAngles", Tr::tr("To angles of 15°"), {}, settings.snapAngles,
                       [&settings](bool on) { settings.snapAngles = on; });
    commands.addToggle(snap, "snapSurface", Tr::tr("To floors and walls"), {}, settings.snapToSurface,
                       [&settings](bool on) { settings.snapToSurface = on; });
    commands.showWhile(dropDown(snap, "snap"), selecting);

    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    QAction* barGap = viewBar.addWidget(gap);

    menu->addSeparator();
    QMenu* look = menu->addMenu(Tr::tr("Look"));
    QAction* frame =
        commands.add(look, "frame", Tr::tr("Frame the selection"), Qt::Key_F, [&window] { window.view().frame(); });
    using View = Navigator::View;
    for (const auto& [name, text, key, view] :
         {std::tuple("perspective", Tr::tr("In perspective"), Qt::Key_P, View::Perspective),
          std::tuple("above", Tr::tr("From above"), Qt::Key_T, View::Top),
          std::tuple("front", Tr::tr("From the front"), Qt::Key_Y, View::Front),
          std::tuple("side", Tr::tr("From the side"), Qt::Key_U, View::Side)})
        commands.add(look, name, text, key, [&window, chosen = view] { window.view().look(chosen); });
    look->addSeparator();
    commands.addToggle(look, "fly", Tr::tr("Fly: drag to look, W A S D Q E to move"), Qt::SHIFT | Qt::Key_F, false,
                       [&window](bool on) { window.view().navigator().setFlying(on); });
    commands.addToggle(look, "grid", Tr::tr("Grid"), Qt::Key_G, false,
                       [&window](bool on) { window.view().setGridShown(on); });
    commands.addToggle(look, "ranges", Tr::tr("Characters' ranges"), {}, true,
                       [&window](bool on) { window.view().setRangesShown(on); });
    dropDown(look, "eye");

    QMenu* qualities = menu->addMenu(Tr::tr("Quality"));
    auto* qualityGroup = new QActionGroup(&window);
    for (const Quality quality : {Quality::Auto, Quality::Low, Quality::Medium, Quality::High})
        qualityGroup->addAction(commands.addToggle(qualities, "quality", labelOf(quality), {}, quality == Quality::Auto,
                                                   [&window, quality](bool on) {
                                                       if (on) window.view().setQuality(quality);
                                                   }));
    commands.addToggle(menu, "lightTheme", Tr::tr("Light theme"), {}, editorTheme() == Theme::Light,
                       [](bool on) { setEditorTheme(on ? Theme::Light : Theme::Dark); });
    // Named in English too, for whoever cannot read the language that is on.
    QMenu* languages =
        menu->addMenu(presentLanguage() == "en" ? Tr::tr("Language") : Tr::tr("Language") + " (Language)");
    for (const Language& language : knownLanguages()) {
        QAction* choice = commands.add(languages, "language", language.name, {}, [&window, code = language.code] {
            window.commitTyping();
            window.keeper().whenSaved([&window, code] {
                const auto saved = openProject(window.document().file().path);
                chooseLanguage(code);
                window.replaceWith(saved ? *saved : window.document().file());
            });
        });
        if (language.code == chosenLanguage()) choice->setIcon(icon("done"));
    }
    QMenu* panels = menu->addMenu(Tr::tr("Panels"));
    for (const auto& dock : window.panels().docks()) {
        panels->addAction(dock->toggleViewAction());
        dock->toggleViewAction()->setData(panels->title());
        commands.adopt(dock->toggleViewAction());
    }
    commands.add(menu, "resetLayout", Tr::tr("Reset the layout"), {}, [&window] { window.resetLayout(); });
    return {frame, barGap};
}

} // namespace quad

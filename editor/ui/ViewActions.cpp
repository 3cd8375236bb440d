#include "editor/ui/EditorWindow.h"
#include "editor/ui/Theme.h"
#include "runtime/base/Languages.h"
#include "runtime/player/Player.h"

#include <QActionGroup>
#include <QDockWidget>
#include <QToolBar>

namespace quad {

void EditorWindow::makeViewActions(QMenu* menu) {
    ToolSettings& settings = *m_workspace.settings;
    const auto toggle = [this](QMenu* parent, const char* name, const QString& text, const QKeySequence& keys, bool on,
                               const std::function<void(bool)>& set) {
        QAction* made = action(parent, name, text, keys, [] {});
        made->setCheckable(true);
        made->setChecked(on);
        connect(made, &QAction::toggled, this, set);
        return made;
    };
    const auto dropDown = [this](QMenu* shown, const char* iconName) {
        auto* button = new QToolButton;
        button->setObjectName(iconName + QString("Menu"));
        button->setText(shown->title());
        button->setIcon(icon(iconName));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        connect(button, &QToolButton::clicked, shown,
                [=] { shown->popup(button->mapToGlobal(button->rect().bottomLeft())); });
        return m_viewBar->addWidget(button);
    };
    const Condition selecting = [this] { return !m_view->tool().usesBrush(); };

    auto* modes = new QActionGroup(this);
    const std::array<std::pair<const char*, QString>, 3> gizmos{
        {{"move", Tr::tr("Move")}, {"rotate", Tr::tr("Rotate")}, {"scale", Tr::tr("Scale")}}};
    for (size_t i = 0; i < gizmos.size(); ++i) {
        QAction* made =
            toggle(menu, gizmos[i].first, gizmos[i].second, Qt::Key_1 + int(i), i == 0, [this, i, &settings](bool on) {
                if (on) settings.gizmo = GizmoMode(i);
                m_view->setTool(nullptr);
            });
        made->setToolTip(QString("%1 (%2)").arg(made->text()).arg(i + 1));
        m_viewBar->addAction(modes->addAction(made));
        m_shownWhile.emplace_back(made, selecting);
    }
    QMenu* snap = menu->addMenu(Tr::tr("Snap"));
    toggle(snap, "snapGrid", Tr::tr("To the grid"), {}, settings.snapToGrid,
           [&settings](bool on) { settings.snapToGrid = on; });
    toggle(snap, "snapAngles", Tr::tr("To angles of 15°"), {}, settings.snapAngles,
           [&settings](bool on) { settings.snapAngles = on; });
    toggle(snap, "snapSurface", Tr::tr("To floors and walls"), {}, settings.snapToSurface,
           [&settings](bool on) { settings.snapToSurface = on; });
    m_shownWhile.emplace_back(dropDown(snap, "snap"), selecting);
    makeBrushOptions();
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_viewBar->addWidget(gap)->setObjectName("viewGap");

    menu->addSeparator();
    QMenu* look = menu->addMenu(Tr::tr("Look"));
    action(look, "frame", Tr::tr("Frame the selection"), Qt::Key_F, [this] { m_view->frame(); });
    using View = Navigator::View;
    for (const auto& [name, text, key, view] :
         {std::tuple("perspective", Tr::tr("In perspective"), Qt::Key_P, View::Perspective),
          std::tuple("above", Tr::tr("From above"), Qt::Key_T, View::Top),
          std::tuple("front", Tr::tr("From the front"), Qt::Key_Y, View::Front),
          std::tuple("side", Tr::tr("From the side"), Qt::Key_U, View::Side)})
        action(look, name, text, key, [this, chosen = view] { m_view->look(chosen); });
    look->addSeparator();
    toggle(look, "fly", Tr::tr("Fly: drag to look, W A S D Q E to move"), Qt::SHIFT | Qt::Key_F, false,
           [this](bool on) { m_view->navigator().setFlying(on); });
    toggle(look, "grid", Tr::tr("Grid"), Qt::Key_G, false, [this](bool on) { m_view->setGridShown(on); });
    toggle(look, "ranges", Tr::tr("Characters' ranges"), {}, true, [this](bool on) { m_view->setRangesShown(on); });
    dropDown(look, "eye");

    QMenu* qualities = menu->addMenu(Tr::tr("Quality"));
    auto* qualityGroup = new QActionGroup(this);
    for (const Quality quality : {Quality::Auto, Quality::Low, Quality::Medium, Quality::High})
        qualityGroup->addAction(
            toggle(qualities, "quality", labelOf(quality), {}, quality == Quality::Auto, [this, quality](bool on) {
                if (on) m_view->setQuality(quality);
            }));
    toggle(menu, "lightTheme", Tr::tr("Light theme"), {}, editorTheme() == Theme::Light,
           [](bool on) { setEditorTheme(on ? Theme::Light : Theme::Dark); });
    // Named in English too, for whoever cannot read the language that is on.
    QMenu* languages =
        menu->addMenu(presentLanguage() == "en" ? Tr::tr("Language") : Tr::tr("Language") + " (Language)");
    for (const Language& language : knownLanguages()) {
        QAction* choice = action(languages, "language", language.name, {}, [this, code = language.code] {
            commitTyping();
            m_keeper->whenSaved([this, code] {
                const auto saved = openProject(document().file().path);
                chooseLanguage(code);
                replaceWith(saved ? *saved : document().file());
            });
        });
        if (language.code == chosenLanguage()) choice->setIcon(icon("done"));
    }
    QMenu* panels = menu->addMenu(Tr::tr("Panels"));
    for (QDockWidget* dock : findChildren<QDockWidget*>()) {
        panels->addAction(dock->toggleViewAction());
        dock->toggleViewAction()->setData(panels->title());
        m_actions.emplace_back(dock->toggleViewAction(), nullptr);
    }
    action(menu, "resetLayout", Tr::tr("Reset the layout"), {}, [this] { restoreState(m_firstLayout); });
}

} // namespace quad

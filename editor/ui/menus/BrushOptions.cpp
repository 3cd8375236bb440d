#include "editor/ui/menus/BrushOptions.h"

#include "editor/ui/shell/Theme.h"
#include "runtime/assets/kit/Builder.h"

#include <QActionGroup>
#include <QSlider>

namespace quad {

void addBrushOptions(EditorWindow& window, QAction* before, QAction* paint) {
    Commands& commands = window.commands();
    QToolBar& viewBar = window.area().bar();
    ToolSettings& settings = *window.workspace().settings;
    const Commands::Condition brushing = [&window] { return window.view().tool().usesBrush(); };
    const auto slider = [&](const char* name, const QString& label, int least, int most, float unit, float& value) {
        auto* made = new QSlider(Qt::Horizontal);
        made->setObjectName(name);
        made->setAccessibleName(label);
        made->setRange(least, most);
        made->setValue(int(value / unit));
        made->setFixedWidth(110);
        QObject::connect(made, &QSlider::valueChanged, &window,
                         [&value, unit](int steps) { value = float(steps) * unit; });
        commands.showWhile(viewBar.insertWidget(before, plainLabel("  " + label + ' ')), brushing);
        commands.showWhile(viewBar.insertWidget(before, made), brushing);
    };
    slider("brushSize", Tr::tr("Brush size"), 3, 50, 1, settings.brushRadius);
    slider("brushStrength", Tr::tr("Strength"), 1, 20, 0.05F, settings.brushStrength);
    auto* colours = new QActionGroup(&window);
    using namespace palette;
    for (const auto& [colour, name] :
         {std::pair(sand, Tr::tr("Sand")), std::pair(leaf, Tr::tr("Meadow")), std::pair(forest, Tr::tr("Forest")),
          std::pair(pineWood, Tr::tr("Earth")), std::pair(stone, Tr::tr("Stone")),
          std::pair(blossom, Tr::tr("Flowers")), std::pair(white, Tr::tr("Snow"))}) {
        QAction* choice = colours->addAction(swatch(colour), {});
        QObject::connect(choice, &QAction::triggered, &window,
                         [&settings, chosen = colour] { settings.brushColour = chosen; });
        viewBar.insertAction(before, choice);
        choice->setToolTip(name);
        choice->setCheckable(true);
        choice->setChecked(colour == sand);
        commands.showWhile(choice, [paint] { return paint->isChecked(); });
    }
}

} // namespace quad

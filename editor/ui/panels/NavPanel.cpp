#include "editor/ui/panels/NavPanel.h"

#include "editor/ui/dialogs/Dialogs.h"
#include "editor/ui/forms/FormPanel.h"
#include "runtime/widgets/Labels.h"

#include <QCheckBox>
#include <QComboBox>

namespace quad {

NavPanel::NavPanel(Workspace& workspace, LiveBake& bake)
    : m_workspace(workspace), m_bake(bake), m_summary(wrappedLabel({})), m_problems(wrappedLabel({}, "problem")),
      m_legend(new QLabel),
      m_export(makeButton(Tr::tr("Export the navmesh as OBJ…"), "exportObj", this, [this] { exportObj(); })) {
    m_summary->setObjectName("navSummary");
    m_problems->setObjectName("navProblems");
    m_legend->setWordWrap(true);
    auto* top = new QVBoxLayout;
    top->setContentsMargins(12, 12, 12, 0);
    for (QWidget* part : std::initializer_list<QWidget*>{m_summary, m_problems, makeViewOptions(), m_legend, m_export})
        top->addWidget(part);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(top);
    layout->addWidget(makeSettings());
    layout->addStretch();
    connect(&bake, &LiveBake::changed, this, &NavPanel::showState);
    showState();
}

QWidget* NavPanel::makeViewOptions() {
    auto* options = new QWidget;
    auto* grid = new QGridLayout(options);
    grid->setContentsMargins({});
    auto* colouring = new QComboBox;
    colouring->setObjectName("colouring");
    colouring->setAccessibleName(Tr::tr("Colour by"));
    for (const Choice& choice : choices(NavColouring())) colouring->addItem(Tr::tr(choice.label));
    const auto change = [this](auto member, auto value) {
        NavView view = m_bake.view();
        view.*member = value;
        m_bake.setView(view);
        if (!m_bake.enabled()) m_bake.setEnabled(true);
    };
    connect(colouring, &QComboBox::activated, this,
            [=](int index) { change(&NavView::colouring, NavColouring(index)); });
    grid->addWidget(plainLabel(Tr::tr("Show"), "heading"), 0, 0);
    grid->addWidget(colouring, 1, 0, 1, 2);
    int place = 4;
    for (const auto& [member, label] :
         {std::pair(&NavView::polygons, Tr::tr("Polygons")), std::pair(&NavView::portals, Tr::tr("Portals")),
          std::pair(&NavView::tiles, Tr::tr("Tiles", "of a navmesh")),
          std::pair(&NavView::tightSpots, Tr::tr("Tight doorways"))}) {
        auto* box = new QCheckBox(label);
        box->setChecked(m_bake.view().*member);
        connect(box, &QCheckBox::toggled, this, [change, option = member](bool on) { change(option, on); });
        grid->addWidget(box, place / 2, place % 2);
        ++place;
    }
    return options;
}

QWidget* NavPanel::makeSettings() {
    Document& document = m_workspace.document;
    const auto fill = [&document](Form& form) {
        if (!document.scene()) return;
        const Lens<NavSettings> lens = sceneLens(document, document.scene()->id).member(&Scene::navigation);
        form.addHeading(Tr::tr("Who walks here"));
        auto* presets = new QWidget;
        auto* row = new QHBoxLayout(presets);
        row->setContentsMargins({});
        row->addWidget(makeButton(Tr::tr("Indoor preset"), "indoor", &form,
                                  [lens] { lens.set({.label = Tr::later("Navigation")}, NavSettings::indoor()); }));
        row->addWidget(makeButton(Tr::tr("Outdoor preset"), "outdoor", &form,
                                  [lens] { lens.set({.label = Tr::later("Navigation")}, NavSettings::outdoor()); }));
        form.addRow(presets);
        addFields(form, lens);
        if (form.addFold("advanced", Tr::tr("Advanced"))) addFields(form, lens, {}, isAdvancedField);
    };
    return new FormPanel(
        m_workspace, [&document] { return QStringList{document.selection().scene.toString()}; }, fill);
}

void NavPanel::showState() {
    const LiveBake::State& state = m_bake.state();
    const Scene* scene = m_workspace.document.scene();
    if (state.mesh) {
        const NavSummary summary = summarise(*state.mesh);
        m_summary->setText(Tr::tr("%1 m² can be walked on, in %2 polygons. The navmesh follows your edits.")
                               .arg(summary.area, 0, 'f', 0)
                               .arg(summary.polygons));
    } else {
        m_summary->setText(!scene              ? Tr::tr("Add a map or a studio first.")
                           : !m_bake.enabled() ? Tr::tr("Press Bake in the toolbar to see where people can walk.")
                           : scene->objects.isEmpty()
                               ? Tr::tr("There is nothing to walk on yet. Choose Room in the toolbar.")
                           : state.problems.isEmpty() ? Tr::tr("Baking…")
                                                      : Tr::tr("There is no navmesh."));
    }
    m_problems->setText(state.problems.join('\n'));
    m_problems->setVisible(!state.problems.isEmpty());
    QStringList legend;
    for (const auto& [colour, text] : state.picture.legend)
        legend << QString("<span style='color:%1'>■</span> %2").arg(colour.name(), text.toHtmlEscaped());
    m_legend->setText(legend.join("<br>"));
    m_export->setEnabled(state.mesh != nullptr);
}

void NavPanel::exportObj() {
    const QString suggestion = m_workspace.document.file().folder().filePath(
        safeFileName(m_workspace.document.scene()->name) + "-navmesh.obj");
    choosePaths(
        this, Tr::tr("Export the navmesh"), Wanted::NewName, Tr::tr("Wavefront OBJ (*.obj)"),
        [this, mesh = m_bake.state().mesh](const QStringList& paths) {
            if (const Status written = writeFile(paths.first(), navToObj(*mesh)); !written)
                showError(this, Tr::tr("The navmesh cannot be exported"), written.error());
        },
        suggestion);
}

} // namespace quad

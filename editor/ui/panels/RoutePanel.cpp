#include "editor/ui/panels/RoutePanel.h"

#include "editor/ui/dialogs/Dialogs.h"
#include "editor/ui/forms/Controls.h"
#include "editor/ui/reports/RouteSheet.h"
#include "runtime/widgets/Labels.h"

#include <QCompleter>
#include <QFormLayout>
#include <QLineEdit>

namespace quad {

namespace {
QComboBox* makePlaceBox(const char* name) {
    auto* box = new Unscrolled<QComboBox>;
    box->setObjectName(name);
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->lineEdit()->setPlaceholderText(Tr::tr("A name or a room number"));
    box->completer()->setFilterMode(Qt::MatchContains);
    box->completer()->setCompletionMode(QCompleter::PopupCompletion);
    // The name comes first, and a long text would otherwise show only its end.
    QObject::connect(
        box, &QComboBox::activated, box, [box] { box->lineEdit()->home(false); }, Qt::QueuedConnection);
    return box;
}
} // namespace

RoutePanel::RoutePanel(Workspace& workspace, LiveCheck& check, SceneView& view)
    : m_workspace(workspace), m_check(check), m_view(view), m_from(makePlaceBox("routeFrom")),
      m_to(makePlaceBox("routeTo")), m_directions(wrappedLabel({})),
      m_save(makeButton(Tr::tr("Save a route sheet…"), "routeSheet", this, [this] { saveSheet(); })) {
    m_directions->setObjectName("routeDirections");
    auto* layout = new QFormLayout(this);
    layout->setContentsMargins({});
    layout->addRow(plainLabel(Tr::tr("The way between two places"), "heading"));
    layout->addRow(Tr::tr("From"), m_from);
    layout->addRow(Tr::tr("To"), m_to);
    layout->addRow(m_directions);
    layout->addRow(m_save);
    for (const QComboBox* box : {m_from, m_to})
        connect(box, &QComboBox::currentIndexChanged, this, &RoutePanel::findRoute);
    connect(&check, &LiveCheck::checked, this, &RoutePanel::takePlaces);
    connect(&workspace.document, &Document::selectionChanged, this, &RoutePanel::draw);
    connect(&view, &SceneView::storeyChanged, this, &RoutePanel::draw);
    showRoute();
}

void RoutePanel::setProfile(Profile profile) {
    m_profile = profile;
    findRoute();
}

const Place* RoutePanel::chosen(const QComboBox* box) const {
    return m_routes && box->currentIndex() >= 0 ? &m_routes->places()[size_t(box->currentIndex())] : nullptr;
}

void RoutePanel::takePlaces() {
    if (!isVisible() || !m_check.result().routes) return;
    const std::array before{chosen(m_from), chosen(m_to)};
    const RouteFinderPtr former = std::exchange(m_routes, m_check.result().routes);
    QStringList names;
    for (const Place& place : m_routes->places()) names << (place.name + "  ·  " + place.address()).simplified();
    for (QComboBox* box : {m_from, m_to}) {
        const QSignalBlocker quiet(box);
        const Place *old = before[box == m_to], *same = old ? m_routes->place(old->id) : nullptr;
        box->clear();
        box->addItems(names);
        box->setCurrentIndex(same ? int(same - m_routes->places().data()) : -1);
    }
    findRoute();
}

void RoutePanel::findRoute() {
    const Place *from = chosen(m_from), *to = chosen(m_to);
    m_finding.abandon();
    m_route = {};
    if (from && to)
        m_finding.start([routes = m_routes, from, to,
                         profile = m_profile](Progress&) { return routes->route(from->spots, *to, profile); },
                        [this](const Result<Itinerary>& route) {
                            m_route = route.valueOrDefault();
                            showRoute();
                        });
    showRoute();
}

void RoutePanel::showRoute() {
    QStringList lines;
    if (m_route) lines << m_route.summary();
    if (m_route.status == RouteStatus::Unverified)
        lines << Tr::tr("Nobody has confirmed that a wheelchair can pass everywhere on this way.");
    for (qsizetype i = 0; i < m_route.directions.size(); ++i)
        lines << QString("%1. ").arg(i + 1) + m_route.directions[i];
    if (!m_route && !m_finding.running() && chosen(m_from) && chosen(m_to))
        lines << Tr::tr("There is no way. Problems says why.");
    m_directions->setText(lines.join('\n'));
    m_directions->setVisible(!lines.isEmpty());
    m_save->setEnabled(bool(m_route));
    draw();
}

void RoutePanel::draw() {
    Overlay overlay;
    for (const RouteLeg& leg : m_route.legs)
        if (isVisible() && leg.scene == m_workspace.document.selection().scene)
            overlay.stroke(leg.points, ink::link, 4);
    m_view.toolContext().keepToStorey(overlay);
    m_view.setOverlay(RouteLayer, overlay);
}

void RoutePanel::saveSheet() {
    const QString title = Tr::tr("Save a route sheet");
    askWhereToSave(window(), title, Tr::tr("PDF (*.pdf)"), safeFileName(chosen(m_to)->name) + ".pdf",
                   [=, this, routes = m_routes, from = chosen(m_from), to = chosen(m_to), route = m_route,
                    profile = m_profile](const QString& path) {
                       if (const Status saved = writeRouteSheet(routes->campus(), *from, *to, route, profile, path);
                           !saved)
                           showError(window(), title, saved.error());
                   });
}

} // namespace quad

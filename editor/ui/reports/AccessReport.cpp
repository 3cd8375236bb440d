#include "editor/ui/reports/AccessReport.h"

#include "editor/check/AccessProblems.h"
#include "editor/check/Checker.h"
#include "editor/import/courses/SectionNames.h"
#include "editor/ui/dialogs/Dialogs.h"
#include "editor/ui/reports/PdfReport.h"

#include <QLocale>

namespace quad {

namespace {

enum class Access { None, WithSteps, Unconfirmed, StepFree };

struct PlaceAccess {
    Access access;
    QString name, address, remark, order;
};

struct AccessSurvey {
    std::vector<PlaceAccess> places;
    QStringList causes;
    std::map<QString, int> guesses; ///< With the number of places that are reached by each.
};

/// Its length, the entrance that it takes, and whether it needs a lift.
QString routeInBrief(const Itinerary& route) {
    QStringList parts{route.summary()};
    for (const RouteLeg& leg : route.legs)
        if (leg.exit && !leg.exit->from.name.isEmpty()) parts << leg.exit->from.name;
    if (route.uses.contains(Climb::Lift)) parts << Tr::tr(LiftShaft::kind.label);
    return parts.join(" · ");
}

/// Those that only one place depends on are left to the editor's list of guesses.
QList<QStringList> busiestGuesses(const AccessSurvey& found) {
    constexpr size_t most = 20;
    std::vector<std::pair<QString, int>> guesses(found.guesses.begin(), found.guesses.end());
    std::ranges::stable_sort(guesses, std::greater(), &std::pair<QString, int>::second);
    QList<QStringList> rows;
    for (const auto& [guess, places] : std::span(guesses).first(std::min(most, guesses.size())))
        if (places > 1) rows.append({guess, QString::number(places)});
    return rows;
}

AccessSurvey survey(const RouteFinder& routes, Progress& progress) {
    AccessSurvey found;
    const std::vector<Whereabouts> start = routes.start();
    const QList<Problem> problems = findAccessProblems(routes, {});
    for (const Place& place : routes.places()) {
        progress.report(float(found.places.size()) / float(routes.places().size()), Tr::tr("Finding routes"));
        if (place.object && place.object->as<Spawn>()) continue;
        Itinerary route = routes.route(start, place, Profile::StepFree);
        for (const QString& guess : std::as_const(route.unconfirmed)) ++found.guesses[guess];
        Access access = route.status == RouteStatus::Complete ? Access::StepFree : Access::Unconfirmed;
        if (!route) {
            route = routes.route(start, place, Profile::Walking);
            access = route ? Access::WithSteps : Access::None;
        }
        const auto own = std::ranges::find_if(problems, [&](const Problem& problem) {
            return problem.scene == place.scene->id && problem.object == (place.object ? place.object->id : ObjectId());
        });
        QStringList remarks;
        if (route) remarks << routeInBrief(route);
        if (access <= Access::WithSteps && own != problems.end())
            remarks << Tr::tr("See cause %1.").arg(own - problems.begin() + 1);
        else if (access == Access::WithSteps && isStairwell(place))
            remarks << Tr::tr("It is a stairwell.");
        else if (access <= Access::WithSteps)
            remarks << Tr::tr("The obstacle is on the way there.");
        found.places.push_back(
            {access, place.name, place.address(), remarks.join('\n'),
             naturalOrderOf(QString("%1 %2 %3").arg(place.building).arg(place.storey + 100).arg(place.name))});
    }
    std::ranges::stable_sort(found.places, {}, &PlaceAccess::order);
    for (const Problem& problem : problems)
        found.causes << QString("%1. ").arg(found.causes.size() + 1) + problem.message;
    return found;
}

Status writeAccessReport(const Project& project, const AccessSurvey& found, const QString& path) {
    using Look = PdfReport::Look;
    const NavSettings wheelchair = NavSettings().stepFree();
    const std::array headings{Tr::tr("Cannot be reached: %1"), Tr::tr("Reached only by steps or narrow ways: %1"),
                              Tr::tr("Probably step-free, but not confirmed: %1"), Tr::tr("Step-free: %1")};
    const auto headingOf = [&](size_t access) {
        return headings[access].arg(std::ranges::count(found.places, Access(access), &PlaceAccess::access));
    };
    PdfReport report(Tr::tr("Access report: %1").arg(project.name));
    report.addText(QLocale().toString(QDate::currentDate()), Look::Note);
    report.addText(
        Tr::tr("Routes start where students arrive. Step-free means passable for a wheelchair %L1 m wide, over "
               "thresholds up to %L2 m and slopes up to %L3°. It is worked out from the campus as drawn, not measured "
               "on site.")
            .arg(2 * wheelchair.agentRadius)
            .arg(wheelchair.maxClimb)
            .arg(wheelchair.maxSlope),
        Look::Note);
    if (project.origin.known()) report.addText(project.origin.credit, Look::Note);
    for (size_t access = 0; access < headings.size(); ++access) report.addText(headingOf(access));
    if (!found.causes.isEmpty()) report.addText(Tr::tr("What is in the way"), Look::Heading);
    for (const QString& cause : found.causes) report.addText(cause);
    report.addTable(Tr::tr("Confirm these first"),
                    {{Tr::tr("Not confirmed"), 0.75}, {Tr::tr("Places behind it"), 0.25}}, busiestGuesses(found));
    for (size_t access = 0; access < headings.size(); ++access) {
        QList<QStringList> rows;
        for (const PlaceAccess& place : found.places)
            if (place.access == Access(access)) rows.append({place.name, place.address, place.remark});
        report.addTable(headingOf(access), {{Tr::tr("Place"), 0.18}, {Tr::tr("Where"), 0.4}, {Tr::tr("The way"), 0.42}},
                        rows);
    }
    return report.save(path);
}

} // namespace

void askToSaveAccessReport(Workspace& workspace, QWidget* parent) {
    const QString title = Tr::tr("Save an access report");
    askWhereToSave(parent, title, Tr::tr("PDF (*.pdf)"),
                   safeFileName(Tr::tr("Access report: %1").arg(workspace.document.project().name)) + ".pdf",
                   [&workspace, parent, title](const QString& path) {
                       workspace.busy->run(
                           title,
                           [file = workspace.document.file(), library = workspace.library, bakes = workspace.bakes,
                            path](Progress& progress) {
                               Progress checking(progress, 0, 0.4F), routing(progress, 0.4F, 1);
                               const Checked checked = Checker(bakes).check(*library, file, checking).orThrow();
                               return writeAccessReport(file.project, survey(*checked.routes, routing), path);
                           },
                           [parent, title](const Status& saved) {
                               if (!saved) showError(parent, title, saved.error());
                           });
                   });
}

} // namespace quad

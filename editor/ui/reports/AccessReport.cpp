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
};

AccessSurvey survey(const RouteFinder& routes, Progress& progress) {
    AccessSurvey found;
    const std::vector<Whereabouts> start = routes.start();
    const QList<Problem> problems = findAccessProblems(routes, {});
    for (const Place& place : routes.places()) {
        progress.report(float(found.places.size()) / float(routes.places().size()), Tr::tr("Finding routes"));
        Itinerary route = routes.route(start, place, Profile::StepFree);
        Access access = route.status == RouteStatus::Complete ? Access::StepFree : Access::Unconfirmed;
        if (!route) {
            route = routes.route(start, place, Profile::Walking);
            access = route ? Access::WithSteps : Access::None;
        }
        const auto own = std::ranges::find_if(problems, [&](const Problem& problem) {
            return problem.scene == place.scene->id && problem.object == (place.object ? place.object->id : ObjectId());
        });
        QStringList remarks;
        if (route) remarks << route.summary();
        if (access <= Access::WithSteps && own != problems.end())
            remarks << Tr::tr("See cause %1.").arg(own - problems.begin() + 1);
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
    for (size_t access = 0; access < headings.size(); ++access) {
        bool headed = false;
        for (const PlaceAccess& place : found.places) {
            if (place.access != Access(access)) continue;
            if (!std::exchange(headed, true)) report.addText(headingOf(access), Look::Heading);
            report.addRow({{place.name, 0.36}, {place.address, 0.38}, {place.remark, 0.26}});
        }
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

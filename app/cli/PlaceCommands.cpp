#include "app/cli/Command.h"
#include "editor/bake/ProjectBake.h"
#include "runtime/base/Files.h"
#include "runtime/wayfinding/RouteFinder.h"

#include <QRegularExpression>

namespace quad {

namespace {

QJsonObject placeAsJson(const Campus& campus, const Place& place) {
    QJsonObject json{{"id", place.id.toString()},  {"name", place.name},     {"kind", keyOf(place.kind)},
                     {"building", place.building}, {"storey", place.storey}, {"scene", place.scene->id.toString()}};
    if (const Room* room = place.object ? place.object->as<Room>() : nullptr; room && !room->number.isEmpty())
        json["number"] = room->number;
    const MapOrigin& origin = campus.project().origin;
    if (const auto position = origin.known() ? mapPositionOf(campus, place) : std::nullopt) {
        json["lat"] = std::round(origin.degreesOf(*position).latitude * 1e7) / 1e7;
        json["lon"] = std::round(origin.degreesOf(*position).longitude * 1e7) / 1e7;
    }
    return json;
}

Report listPlaces(const Arguments& arguments, Progress&) {
    const ProjectFile file = openProject(arguments.operand()).orThrow();
    const Campus campus(file.project);
    const std::vector<Place> places = placesOf(campus);
    std::vector<const Place*> listed;
    if (arguments.has("find"))
        listed = PlaceSearch(places).find(arguments.text("find"), [](const Place&) { return 0.0F; });
    else
        std::ranges::transform(places, std::back_inserter(listed), [](const Place& place) { return &place; });
    Report report{{}, {}, file.warnings};
    QJsonArray list;
    for (const Place* place : listed) {
        list << placeAsJson(campus, *place);
        report.lines << place->id.toString().leftJustified(16) + place->name.simplified() + "  –  " +
                            place->address().simplified();
    }
    if (listed.empty()) report.lines << Tr::tr("No place was found.");
    report.json["places"] = list;
    return report;
}

using PlacePair = std::array<const Place*, 2>;

std::vector<PlacePair> pairsAskedFor(const Arguments& arguments, const RouteFinder& finder) {
    QHash<QString, const Place*> byId;
    for (const Place& place : finder.places()) byId[place.id.toString()] = &place;
    const auto find = [&](const QString& id, const QString& file, const QString& where) {
        if (!byId.contains(id.toLower()))
            throw Error{
                file,
                where +
                    Tr::tr("There is no place with the id “%1”. The command “places” lists them.").arg(id.left(40))};
        return byId[id.toLower()];
    };
    if (!arguments.has("queries"))
        return {{find(arguments.text("from"), arguments.operand(), {}),
                 find(arguments.text("to"), arguments.operand(), {})}};
    static const QRegularExpression separators(R"([\s,;"]+)");
    const QString path = arguments.text("queries");
    const QStringList lines =
        QString::fromUtf8(toUtf8(readFile(path, 16 * megabyte).orThrow())).split(QRegularExpression("\r\n|\r|\n"));
    std::vector<PlacePair> pairs;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        const QStringList ids = lines[i].section('#', 0, 0).split(separators, Qt::SkipEmptyParts);
        const QString where = Tr::tr("Line %1: ").arg(i + 1);
        if (ids.isEmpty()) continue;
        if (ids.size() != 2) throw Error{path, where + Tr::tr("It must hold two ids.")};
        pairs.push_back({find(ids[0], path, where), find(ids[1], path, where)});
    }
    return pairs;
}

QJsonObject routeAsJson(const Itinerary& route) {
    QJsonArray uses, legs;
    for (const Climb climb : route.uses) uses << keyOf(climb);
    for (const RouteLeg& leg : route.legs) {
        QJsonArray points;
        for (const QVector3D point : leg.points) points << jsonPoint(point);
        legs << QJsonObject{{"scene", leg.scene.toString()}, {"points", points}};
    }
    return {{"status", keyOf(route.status)},
            {"length", std::round(route.length * 1000) / 1000},
            {"seconds", std::round(route.seconds * 10) / 10},
            {"uses", uses},
            {"directions", QJsonArray::fromStringList(route.directions)},
            {"legs", legs}};
}

Report findRoutes(const Arguments& arguments, Progress& progress) {
    if (arguments.has("queries") == (arguments.has("from") || arguments.has("to")) ||
        arguments.has("from") != arguments.has("to"))
        throw UsageError{Tr::tr("Give either --from and --to, or --queries.")};
    const ProjectFile file = openProject(arguments.operand()).orThrow();
    Report report{{}, {}, file.warnings};
    ModelLibrary library;
    const RouteFinder finder(file, library, [&](SceneId scene, Profile profile) {
        const Result<Baked> baked = loadOrBake(library, file, *file.project.scene(scene), progress, profile);
        progress.throwIfCancelled();
        if (!baked) report.warnings << baked.error().message();
        return baked ? baked->mesh : nullptr;
    });
    const std::vector<PlacePair> pairs = pairsAskedFor(arguments, finder);
    QJsonArray routes;
    for (const auto& [from, to] : pairs) {
        progress.report(float(routes.size()) / float(pairs.size()), Tr::tr("Finding routes"));
        const Itinerary route =
            finder.route(from->spots, *to, arguments.has("step-free") ? Profile::StepFree : Profile::Walking);
        routes << routeAsJson(route);
        report.lines << (route ? keyOf(route.status) + (": " + route.summary()) : QString(keyOf(route.status)));
        if (pairs.size() == 1) report.lines << route.directions;
    }
    report.json["routes"] = routes;
    return report;
}

} // namespace

Command placesCommand() {
    return {"places",
            "PROJECT",
            Tr::tr("Lists everything that a student can ask the way to."),
            {{"find", Tr::tr("Only what matches, with the best first."), "TEXT"}},
            listPlaces};
}

Command routeCommand() {
    return {"route",
            "PROJECT",
            Tr::tr("Finds the way between places, across scenes and storeys."),
            {{"from", Tr::tr("The start."), "ID"},
             {"to", Tr::tr("The goal."), "ID"},
             {"queries", Tr::tr("A file with two ids on each line."), "FILE"},
             {"step-free", Tr::tr("For a wheelchair.")}},
            findRoutes};
}

} // namespace quad

#include "editor/bake/ProjectBake.h"
#include "editor/import/maps/MapImport.h"
#include "editor/import/maps/OsmFile.h"
#include "editor/publish/Templates.h"
#include "runtime/player/screens/WalkScreen.h"
#include "tests/bench/Frames.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"
#include "tests/wayfinding/Campuses.h"

#include <QDir>
#include <QTemporaryDir>

namespace quad {
namespace {

/// A player at 1280 × 720 without smoothing, whose student walks in circles.
class CirclingStudent {
public:
    CirclingStudent(const ProjectFile& file, const std::function<void(Router&)>& go) : player({file}) {
        player.preferenceStore().change([](Preferences& preferences) { preferences.knowsKeys = true; });
        player.resize(1280, 720);
        player.show();
        go(player.router());
        awaitArrival(player);
        player.setAnimating(false);
        player.setEffort(Effort());
        for (int warming = 0; warming < 5; ++warming) walk();
    }

    static constexpr int frames = 9; ///< Five walks make a full circle.

    void walk() {
        player.cards().close();
        player.router().screen()->key(Qt::Key_W, true);
        for (int frame = 0; frame < frames; ++frame) {
            player.router().screen()->orbit({24, 0});
            playFrames(player, 1);
        }
    }

    Player player;
};

double frameSecondsOf(double walkSeconds) {
    return walkSeconds / CirclingStudent::frames;
}

/// Drawn buildings in a square, with a path along every row.
Project townOf(int buildings) {
    constexpr float plot = 40;
    const int side = int(std::ceil(std::sqrt(buildings)));
    const float half = float(side) * plot / 2;
    Project project;
    Scene& map = *project.scene(addScene(project, SceneKind::Map));
    const auto add = [&](const QString& name, QVector3D position, const ObjectData& data) {
        map.objects << Object{.id = ObjectId::generate(), .name = name, .position = position, .data = data};
    };
    add({}, {}, GroundArea{boxCorners(2 * half + plot, 2 * half + plot), {}, Cover::Land});
    add("Start", {-half - 5, 0, -half + 14}, Spawn());
    for (int i = 0; i < buildings; ++i) {
        const std::div_t place = std::div(i, side);
        const QVector3D at(float(place.rem) * plot - half + 15, 0, float(place.quot) * plot - half);
        add(QString("Hall %1").arg(i), at,
            Building{.corners = boxCorners(24, 14), .entrances = {{OpeningKind::Door, 2, 12, 1.8F}}});
        if (place.rem == 0) add({}, {0, 0, at.z() + 14}, Way{{{-half - 5, 0, 0}, {half, 0, 0}}});
    }
    return project;
}

void benchMoreBuildings() {
    std::array<double, 2> seconds{}, megabytes{};
    for (const size_t i : {0, 1}) {
        const QTemporaryDir folder;
        const double before = memoryMegabytes("VmRSS");
        resetPeakMemory();
        seconds[i] = secondsFor([&] {
            Progress progress;
            const ProjectFile file =
                createProject(folder.filePath("town"), townOf(i == 0 ? 100 : 1000), progress).orThrow();
            CirclingStudent(file, [](Router& router) { router.walk(); }).walk();
        });
        megabytes[i] = memoryMegabytes("VmHWM") - before;
    }
    std::printf(
        "1,000 buildings against 100, baked, loaded and walked: %.1fx the time (%.1f s), %.1fx the memory (%.0f MB)\n",
        seconds[1] / seconds[0], seconds[1], megabytes[1] / megabytes[0], megabytes[1]);
}

void benchTrips(const RouteFinder& routes, PlaceKind kind) {
    constexpr int trips = 300;
    std::vector<const Place*> places;
    for (const Place& place : routes.places())
        if (place.kind == kind) places.push_back(&place);
    if (places.size() < 2) return;
    SeededRandom random(1);
    for (const Profile profile : bothProfiles) {
        std::map<RouteStatus, int> counts;
        std::vector<double> times;
        for (int trip = 0; trip < trips; ++trip) {
            const int from = random.below(qsizetype(places.size())),
                      to = (from + 1 + random.below(qsizetype(places.size()) - 1)) % int(places.size());
            times.push_back(
                secondsFor([&] { ++counts[routes.route(places[from]->spots, *places[to], profile).status]; }));
        }
        std::printf("  %d trips between %zu of kind %s, %s: %.1f%% complete, %.1f%% unverified; median %.1f ms, "
                    "slowest %.0f ms\n",
                    trips, places.size(), keyOf(kind), profile == Profile::Walking ? "walking" : "step-free",
                    100.0 * counts[RouteStatus::Complete] / trips, 100.0 * counts[RouteStatus::Unverified] / trips,
                    1000 * medianOf(times), 1000 * std::ranges::max(times));
    }
}

} // namespace

void benchCampus() {
    const QTemporaryDir folder;
    const ProjectFile sample = sampleIn(folder.filePath("sample"));
    const SceneId studio = sample.project.scenes[1].id;
    {
        CirclingStudent indoors(sample, [&](Router&router) { router.enter(studio); }),
            outdoors(sample, [](Router&router) { router.walk(); });
        const auto walks = race(15, {[&] { indoors.walk(); }, [&] { outdoors.walk(); }});
        const double frame = frameSecondsOf(walks[0]);
        std::printf("walking at 1280x720: outdoors %.1f ms, %.2fx a studio (%.1f ms)\n",
                    1000 * frameSecondsOf(walks[1]), walks[1] / walks[0], 1000 * frame);

        Player& player = indoors.player;
        const RouteFinder& routes = *player.wayfinder().routes();
        const Place &from = *routes.search("Seminar Room").at(0), &to = *routes.search("2.05").at(0);
        const auto times = race(15, {[&] { routes.route(from.spots, to, Profile::Walking); },
                                     [&] { routes.route(from.spots, to, Profile::StepFree); }});
        std::printf("a route across the sample: %.2f ms, %.3f of that frame; step-free %.2f ms, %.3f\n",
                    1000 * times[0], times[0] / frame, 1000 * times[1], times[1] / frame);

        const Doorway door = routes.campus().doorways()[routes.campus().doorwaysFrom(to.scene->id).front()];
        const auto timed = [&](const std::function<void()>& go) {
            return [&, go] {
                go();
                awaitArrival(player);
            };
        };
        const auto changes =
            race(7, {timed([&] { player.router().enter(); }), timed([&] { player.router().enter(studio); }),
                     timed([&] { player.router().arriveAt(door.to); }),
                     timed([&] { player.router().arriveAt(door.from); })});
        std::printf(
            "out and in by a door: %.2f s and %.2f s, together %.2fx the changes to the overview and to a studio\n",
            changes[2], changes[3], (changes[2] + changes[3]) / (changes[0] + changes[1]));
    }
    benchMoreBuildings();
}

void benchMaps() {
    const QTemporaryDir folder;
    const QFileInfoList files =
        testData({}).isEmpty() ? QFileInfoList() : QDir(testData("maps")).entryInfoList({"*.osm*"});
    if (files.isEmpty()) std::puts("Needs OpenStreetMap files in the folder maps of QUADRANGLE_TEST_DATA.");
    const ProjectFile sample = sampleIn(folder.filePath("sample"));
    // All are imported before any is drawn, as the graphics driver keeps memory.
    std::vector<ProjectFile> projects;
    for (const QFileInfo& source : files) {
        Progress progress;
        ProjectFile& file = projects.emplace_back();
        memoryMegabytes("VmRSS");
        resetPeakMemory();
        const double whole = secondsFor([&] {
            ImportedMap imported =
                importMap(source.filePath(), surveyMap(source.filePath(), progress).orThrow().whole, progress)
                    .orThrow();
            makeColleges(imported.project, imported.likelyColleges);
            file = createProject(folder.filePath(source.baseName()), imported.project, progress).orThrow();
        });
        const double peak = memoryMegabytes("VmHWM"),
                     bake = secondsFor([&] {
                         ModelLibrary library;
                         const ProjectFile unbaked{folder.filePath("elsewhere/project"), file.project};
                         for (const Scene& scene : file.project.scenes)
                             for (const Profile profile : bothProfiles)
                                 loadOrBake(library, unbaked, scene, progress, profile).orThrow();
                     });
        std::printf("%s: from file to walkable in %.1f s, %.2fx its bakes; peak %.0f MB\n",
                    qPrintable(source.baseName()), whole, whole / bake, peak);
    }
    for (const ProjectFile& file : projects) {
        std::puts(qPrintable(file.folder().dirName()));
        CirclingStudent island(sample, [](Router&router) { router.walk(); }),
            campus(file, [](Router&router) { router.walk(); });
        const auto walks = race(15, {[&] { island.walk(); }, [&] { campus.walk(); }});
        std::printf("  walking at 1280x720: %.1f ms, %.2fx the sample's island\n", 1000 * frameSecondsOf(walks[1]),
                    walks[1] / walks[0]);
        for (const PlaceKind kind : {PlaceKind::Building, PlaceKind::Room})
            benchTrips(*campus.player.wayfinder().routes(), kind);
    }
}

} // namespace quad

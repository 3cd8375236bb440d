#include "runtime/player/Player.h"
#include "runtime/player/SelfTest.h"
#include "tests/bench/Bench.h"
#include "tests/support/Fixtures.h"

#include <QTemporaryDir>

#include <ctime>

namespace quad {

namespace {

void awaitArrival(Player& player) {
    while (player.loading()) waitFor(1);
    player.settle();
    player.renderNow();
}

/// As the tick does it, without the pause that holds it to 60 a second: simulate, draw, and paint with the HUD.
void playFrames(Player& player, int count) {
    for (int i = 0; i < count; ++i) {
        emit player.advancing(1.0F / 30);
        player.drawFrame();
        QCoreApplication::sendPostedEvents();
    }
}

} // namespace

void benchPlayer() {
    const QTemporaryDir folder;
    const ProjectFile sample = sampleIn(folder.filePath("sample"));
    const auto start = race(3, {[&] {
                                runProgram("quadrangle-player", {sample.path, "--screenshot",
                                                                 folder.filePath("map.png"), "--quality", "auto"});
                            }});
    std::printf("from starting the program to a saved picture of the map: %.2f s\n", start[0]);

    resetPeakMemory();
    Player player({sample}), empty({{{}, {.scenes = {{SceneId{1}, SceneKind::Map}}}}});
    for (Player* each : {&empty, &player}) {
        each->changePreferences([](Preferences& preferences) { preferences.knowsKeys = true; });
        each->resize(1280, 720);
        each->show();
    }
    empty.enter();
    awaitArrival(empty);
    empty.setAnimating(false);
    std::vector<std::pair<QString, std::function<void()>>> places;
    for (const Scene& scene : sample.project.scenes)
        places.emplace_back(scene.name, [&player, id = scene.id] { player.enter(id); });
    const College& college = sample.project.colleges.first();
    places.emplace_back(college.name, [&] { player.enterCollege(college.id); });
    places.emplace_back("its corridor", [&] { player.visit(college.id, 1); });
    for (const auto& [name, go] : places) {
        const double change = secondsFor([&, enter = go] {
            enter();
            awaitArrival(player);
        });
        player.setAnimating(false);
        playFrames(player, 60);
        // Held at full size without smoothing: Auto would spend the empty scene's spare time on a finer picture.
        empty.setEffort(Effort());
        const auto times = race(9, {[&] { playFrames(empty, 4); }, [&] { playFrames(player, 4); }});
        std::printf("%-22s %.1f ms a frame, %.2fx an empty scene's %.1f ms, at scale %.2f; entered in %.2f s\n",
                    qUtf8Printable(name), 250 * times[1], times[1] / times[0], 250 * times[0], player.renderScale(),
                    change);
    }
    std::printf("peak memory, with the empty player beside it: %.0f MB\n", memoryMegabytes("VmHWM"));

    empty.hide();
    player.enter();
    awaitArrival(player);
    player.showMinimized();
    waitFor(1000);
    const std::clock_t before = std::clock();
    const double seconds = secondsFor([] { waitFor(5000); });
    std::printf("minimised on the map: %.2f%% of one core\n",
                100 * double(std::clock() - before) / CLOCKS_PER_SEC / seconds);
}

} // namespace quad

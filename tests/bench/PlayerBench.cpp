#include "runtime/player/screens/WalkScreen.h"
#include "runtime/player/shell/Player.h"
#include "runtime/player/shell/SelfTest.h"
#include "tests/bench/Frames.h"
#include "tests/support/Fixtures.h"

#include <QProcess>
#include <QTemporaryDir>

#include <ctime>

namespace quad {

namespace {

/// The student walks in circles, so that the camera, the shadows and the cut-away walls keep changing.
void benchWalking(Player& player, WalkScreen& screen, Player& empty) {
    float walked = 0;
    const auto walk = [&] {
        for (int frame = 0; frame < 4; ++frame) {
            const QVector3D from = screen.simulation().student().position;
            screen.orbit({8, 0});
            playFrames(player, 1);
            walked += (screen.simulation().student().position - from).length();
        }
    };
    screen.key(Qt::Key_W, true);
    for (int warming = 0; warming < 10; ++warming) walk();
    const auto times = race(15, {[&] { playFrames(empty, 4); }, walk});
    screen.releaseKeys();
    std::printf("  walking %.0f m: Auto %.1f ms at scale %.2f of 1280x720, %.2fx empty\n", walked, 250 * times[1],
                player.renderScale(), times[1] / times[0]);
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

#ifdef Q_OS_LINUX
    for (const QString quality : {"auto", "high"}) {
        // Polled, because a child's own accounting starts from this process's size.
        QProcess child;
        child.start(QCoreApplication::applicationDirPath() + "/quadrangle-player",
                    {sample.path, "--self-test", "--quality", quality});
        double peak = 0;
        while (child.state() != QProcess::NotRunning && !child.waitForFinished(10))
            if (QFile status(QString("/proc/%1/status").arg(child.processId())); status.open(QIODevice::ReadOnly))
                peak = std::max(peak,
                                QString(status.readAll()).section("VmHWM:", 1).section("kB", 0, 0).toDouble() / 1024);
        std::printf("the program's peak memory over every scene, PDF and video, at %s: %.0f MB\n", qPrintable(quality),
                    peak);
    }
#endif
    Player player({sample}), empty({{{}, {.scenes = {{SceneId{1}, SceneKind::Map}}}}});
    for (Player* each : {&empty, &player}) {
        each->preferenceStore().change([](Preferences& preferences) { preferences.knowsKeys = true; });
        each->resize(1280, 720);
        each->show();
    }
    empty.router().enter();
    awaitArrival(empty);
    empty.setAnimating(false);
    std::vector<std::pair<QString, std::function<void()>>> places;
    for (const Scene& scene : sample.project.scenes)
        places.emplace_back(scene.name, [&player, id = scene.id] { player.router().enter(id); });
    const College& college = sample.project.colleges.first();
    places.emplace_back(college.name, [&] { player.router().enterCollege(college.id); });
    places.emplace_back("its corridor", [&] { player.router().visit(college.id, 1); });
    for (const auto& [name, go] : places) {
        const double change = secondsFor([&, enter = go] {
            enter();
            awaitArrival(player);
        });
        player.setAnimating(false);
        for (Player* each : {&empty, &player}) playFrames(*each, 60);
        const auto times = race(9, {[&] { playFrames(empty, 4); }, [&] { playFrames(player, 4); }});
        const float scale = player.renderScale();
        // Auto spends spare time on a finer picture, so both are also timed at full size without smoothing.
        for (Player* each : {&empty, &player}) {
            each->setEffort(Effort());
            playFrames(*each, 4);
        }
        const auto plain = race(9, {[&] { playFrames(empty, 4); }, [&] { playFrames(player, 4); }});
        for (Player* each : {&empty, &player}) each->setEffort({});
        std::printf("%-22s Auto %.1f ms at scale %.2f, %.2fx empty (%.1f ms); plain %.1f ms, %.1fx empty (%.1f ms); "
                    "entered in %.2f s\n",
                    qUtf8Printable(name), 250 * times[1], scale, times[1] / times[0], 250 * times[0], 250 * plain[1],
                    plain[1] / plain[0], 250 * plain[0], change);
        if (auto* walk = dynamic_cast<WalkScreen*>(player.router().screen())) benchWalking(player, *walk, empty);
    }

    empty.hide();
    player.router().enter();
    awaitArrival(player);
    player.showMinimized();
    waitFor(1000);
    const std::clock_t before = std::clock();
    const double seconds = secondsFor([] { waitFor(5000); });
    std::printf("minimised on the map: %.2f%% of one core\n",
                100 * double(std::clock() - before) / CLOCKS_PER_SEC / seconds);
}

} // namespace quad

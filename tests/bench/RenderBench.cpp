#include "editor/ui/shell/EditorWindow.h"
#include "runtime/assets/gltf/GltfReader.h"
#include "runtime/assets/kit/Kit.h"
#include "runtime/player/shell/SelfTest.h"
#include "runtime/render/Graphics.h"
#include "tests/bench/Bench.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"

#include <QDirIterator>

#include <assimp/Importer.hpp>

#include <ctime>

namespace quad {

namespace {

/// Every triangle of the placements in one primitive.
ShapePtr asOneMesh(const std::vector<Placement>& placements) {
    Model model = placements[0].shape->model();
    Primitive all{.material = 0};
    for (const Placement& placement : placements)
        for (const Part& part : placement.shape->parts()) {
            const Primitive& p = *part.primitive;
            for (const quint32 index : p.indices) all.indices.push_back(quint32(all.positions.size()) + index);
            for (size_t v = 0; v < p.positions.size(); ++v) {
                all.positions.push_back(placement.transform.map(p.positions[v]));
                all.normals.push_back(placement.transform.mapVector(p.normals[v]));
                all.colours.push_back(p.colours[v]);
            }
        }
    model.meshes = {{"all", {all}}};
    return std::make_shared<const Shape>(model);
}
} // namespace

void benchDrawing() {
    std::printf("%s, 1280x720, Medium\n", qPrintable(*graphicsRenderer()));
    SeededRandom random(1);
    const std::array pieces{"chair", "rock", "pine", "partition"};
    std::vector<Placement> props(2000);
    for (Placement& prop : props)
        prop = {kitShape(pieces[size_t(random.below(pieces.size()))]),
                Trs{{random.between(-80, 80), 0, random.between(-80, 80)},
                    QQuaternion::fromAxisAndAngle(up, random.between(0, 360))}
                    .matrix()};
    const ShapePtr single = asOneMesh(props);
    std::array<Viewport, 3> views;
    views[0].setPlacements({{single, {}}});
    views[1].setPlacements(props);
    views[2].setPlacements(props, false);
    std::vector<std::function<void()>> frames;
    for (Viewport& view : views) {
        view.resize(1280, 720);
        view.setQuality(Quality::Medium);
        Camera camera{{}, 20, 45};
        camera.frame(single->bounds(), view.size()); // all in view, so that culling gives no advantage
        view.setCamera(camera);
        view.renderNow();
        frames.emplace_back([&view] {
            for (int i = 0; i < 5; ++i) view.drawFrame();
        });
    }
    const auto times = race(15, frames);
    std::printf(
        "%zu triangles as one mesh: %.1f ms\n2,000 props: %.2fx that, in %d draws\none entity for each prop: %.2fx\n",
        single->measure().triangles, 200 * times[0], times[1] / times[0], views[1].batchesDrawn(), times[2] / times[0]);
}

void benchLoading() {
    if (testData({}).isEmpty()) return void(std::puts("skipped: QUADRANGLE_TEST_DATA is not set"));
    std::array<double, 2> totals{};
    std::vector<std::pair<double, QString>> ratios;
    for (QDirIterator files(testData("models"), {"*.glb"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString path = files.next();
        Assimp::Importer importer;
        Progress progress;
        if (!importer.ReadFile(qUtf8Printable(path), 0)) continue;
        const auto times = race(
            15, {[&] { readGltf(path, progress).orThrow(); }, [&] { importer.ReadFile(qUtf8Printable(path), 0); }});
        for (size_t i = 0; i < 2; ++i) totals[i] += times[i];
        ratios.emplace_back(times[0] / times[1], files.fileName());
    }
    std::ranges::sort(ratios);
    std::printf(
        "%zu GLB files that assimp can read: %.1f ms, %.2fx assimp's time; median file %.2fx, worst %.2fx (%s)\n",
        ratios.size(), 1e3 * totals[0], totals[0] / totals[1], ratios[ratios.size() / 2].first, ratios.back().first,
        qPrintable(ratios.back().second));
}

void benchIdle() {
    const QTemporaryDir folder;
    const std::unique_ptr<EditorWindow> window(EditorWindow::open(sampleIn(folder.filePath("sample"))));
    window->document().select({window->document().project().scenes[1].id, {}});
    window->bake().setEnabled(true);
    waitFor(5000);
    const std::clock_t before = std::clock();
    const double seconds = secondsFor([] { waitFor(10000); });
    std::printf("an idle editor showing a navmesh: %.2f%% of one core\n",
                100 * double(std::clock() - before) / CLOCKS_PER_SEC / seconds);
}

void benchMemory() {
    const QTemporaryDir folder;
    const std::unique_ptr<EditorWindow> window(EditorWindow::open(sampleIn(folder.filePath("sample"))));
    const QList<Scene> scenes = window->document().project().scenes;
    Player player({window->document().file()});
    player.resize(1280, 720);
    player.show();
    const auto measure = [&](const char* name, Viewport& view, const std::function<void(SceneId)>& enter) {
        view.setQuality(Quality::Medium);
        std::vector<double> megabytes;
        for (int i = 0; i < 112; ++i) {
            enter(scenes[i % scenes.size()].id);
            view.renderNow();
            waitFor(1);
            megabytes.push_back(memoryMegabytes("VmRSS"));
        }
        std::printf("%s: %.0f MB after 12 scene switches, %+.1f MB after 52 more, %+.1f MB after 100 more\n", name,
                    megabytes[11], megabytes[63] - megabytes[11], megabytes[111] - megabytes[11]);
    };
    measure("editor", window->view(), [&](SceneId scene) { window->document().select({scene, {}}); });
    measure("player", player, [&](SceneId scene) { photograph(player, scene).orThrow(); });
}

} // namespace quad

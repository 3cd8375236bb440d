#include "editor/document/Edits.h"
#include "editor/ui/shell/EditorWindow.h"
#include "tests/bench/Bench.h"
#include "tests/support/Fixtures.h"

#include <QApplication>
#include <QTemporaryDir>

namespace quad {

namespace {

QString projectOf(int count, const QString& folder) {
    Scene scene{SceneId{1}, SceneKind::Map, "Grounds"};
    const std::array pieces{"pine", "rock", "bench", "street-lamp"};
    const int columns = int(std::sqrt(count));
    for (int i = 0; i < count; ++i) {
        const int row = i / columns;
        scene.objects << Object{.id = ObjectId::generate(),
                                .name = QString("Prop %1").arg(i),
                                .position = QVector3D(float(i % columns), 0, float(row)) * 6,
                                .data = Prop{kitModel(pieces[size_t(i % 4)])}};
    }
    const ProjectFile file{QString("%1/%2/a.quadrangle").arg(folder).arg(count), {"Bench", {}, {}, {scene}}};
    saveProject(file).orThrow();
    return file.path;
}

/// Everything that follows from an action, panels included, up to the 3D picture.
void finishPanels() {
    for (const QEvent::Type type : {QEvent::LayoutRequest, QEvent::DeferredDelete, QEvent::UpdateRequest})
        QCoreApplication::sendPostedEvents(nullptr, type);
}

} // namespace

void benchEditing() {
    const QTemporaryDir folder;
    constexpr std::array counts{1000, 10000};
    std::array<std::unique_ptr<EditorWindow>, 2> windows;
    std::array<double, 2> opening{}, memory{};
    // The first window also pays for fonts and shaders, so one is opened and closed beforehand.
    for (const int i : {-1, 0, 1}) {
        const QString path = projectOf(i < 0 ? 10 : counts[size_t(i)], folder.path());
        const size_t slot = size_t(std::max(0, i));
        windows[slot].reset();
        const double before = memoryMegabytes("VmRSS");
        opening[slot] = secondsFor([&] {
            windows[slot].reset(EditorWindow::open(openProject(path).orThrow()));
            waitFor(0);
            windows[slot]->view().renderNow();
        });
        while (!windows[slot]->check().settled() || !windows[slot]->view().idle()) waitFor(50);
        memory[slot] = memoryMegabytes("VmRSS") - before;
    }
    std::printf(
        "open to the first picture: %.2f s with 1,000 objects, %.1fx that with 10,000\nmemory: %.0f MB, %.1fx\n",
        opening[0], opening[1] / opening[0], memory[0], memory[1] / memory[0]);

    constexpr std::array names{"select", "edit", "undo", "(drawing) batches after an edit"};
    std::array<std::array<std::vector<double>, 2>, names.size()> times, bare;
    SeededRandom random(1);
    for (int round = 0; round < 61; ++round)
        for (size_t i = 0; i < 2; ++i) {
            EditorWindow& window = *windows[i];
            Document& document = window.document();
            const QVector3D aim = document.scene()->objects[random.below(counts[i])]->position;
            const auto measure = [&](size_t what, const std::function<void()>& work) {
                bare[what][i].push_back(secondsFor(work));
                times[what][i].push_back(bare[what][i].back() + secondsFor(finishPanels));
            };
            measure(0, [&] { window.view().tool().click({{aim + up * 50, -up}, {-99, -99}}); });
            if (!document.selected()) refuse("The click missed");
            measure(1, [&] {
                document.edit("move", [](Project& project, Selection& at) {
                    changeObject(project, at.scene, at.object, [](Object& object) { object.position += up; });
                });
            });
            measure(3, [&] { window.view().catchUp(); });
            measure(2, [&] { document.history().undo(); });
            window.view().catchUp();
        }
    for (size_t what = 0; what < names.size(); ++what)
        std::printf(
            "%s: %.2f ms with 1,000 objects, %.2fx that with 10,000; before the panels repaint, %.2f ms and %.2fx\n",
            names[what], 1e3 * medianOf(times[what][0]), medianOf(times[what][1]) / medianOf(times[what][0]),
            1e3 * medianOf(bare[what][0]), medianOf(bare[what][1]) / medianOf(bare[what][0]));
}

} // namespace quad

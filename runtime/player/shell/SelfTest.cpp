#include "runtime/player/shell/SelfTest.h"

#include "runtime/media/Pdf.h"
#include "runtime/media/Video.h"
#include "runtime/render/Graphics.h"

#include <QEventLoop>
#include <QTemporaryDir>

namespace quad {

Result<QImage> photograph(Player& player, SceneId scene) {
    if (!graphicsRenderer()) return graphicsRenderer().error();
    QEventLoop loop;
    QObject::connect(&player.router(), &Router::entered, &loop, &QEventLoop::quit);
    player.router().enter(scene);
    if (player.router().loading()) loop.exec();
    if (!player.router().problems().isEmpty()) return player.router().problems().first();
    player.router().settle();
    // Even an empty scene has a graded sky.
    const QImage picture = player.renderNow();
    if (picture.isNull() || std::all_of(picture.constBits(), picture.constBits() + picture.sizeInBytes(),
                                        [](uchar byte) { return byte == 0 || byte == 255; }))
        return Error{{}, Tr::tr("The graphics driver drew nothing.")};
    return player.grab().toImage();
}

SelfTestReport selfTest(Player& player) {
    SelfTestReport report{.renderer = graphicsRenderer() ? *graphicsRenderer() : QString()};
    const auto count = [&](const auto& outcome, int& worked) {
        if (outcome)
            ++worked;
        else if (std::ranges::count(report.problems, outcome.error().message(), &Error::message) == 0)
            report.problems << outcome.error();
    };
    const ProjectFile& file = player.course().file;
    for (const Scene& scene : file.project.scenes) count(photograph(player, scene.id), report.scenes);
    for (const College& college : file.project.colleges) count(photograph(player, {college.id.value}), report.colleges);
    player.setAnimating(false);
    const QTemporaryDir scratch;
    if (const auto store = RecordStore::open(scratch.filePath("progress.sqlite")); !store && scratch.isValid())
        report.problems << store.error();
    for (const AssetId id : file.project.usedAssets()) {
        const Asset* asset = file.project.asset(id);
        if (!asset)
            report.problems << Error{file.path, Tr::tr("The project has no file with the id %1.").arg(id.toString())};
        else if (asset->kind == AssetKind::Video)
            count(firstVideoFrame(file.pathOf(*asset)), report.videos);
        else if (asset->kind == AssetKind::Pdf)
            count(guarded(file.pathOf(*asset),
                          [&] {
                              if (Pdf::open(file.pathOf(*asset)).orThrow()->render(0, {300, 400}).isNull())
                                  refuse(Tr::tr("Its first page cannot be drawn."));
                          }),
                  report.pdfs);
    }
    return report;
}

} // namespace quad

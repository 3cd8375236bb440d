#include "runtime/assets/Textures.h"
#include "runtime/package/RecentCourses.h"
#include "runtime/platform/Process.h"
#include "runtime/player/shell/Launcher.h"
#include "runtime/player/shell/SelfTest.h"
#include "runtime/player/shell/Startup.h"
#include "runtime/render/Graphics.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cstdio>

namespace quad {

namespace {
int complain(const QString& message, int status) {
    std::fprintf(stderr, "quadrangle-player: %s\n", qUtf8Printable(message));
    return status;
}

/// The exported folder that this program is in, if any.
QString exportedFolder() {
    const QDir folder(QDir::cleanPath(pathOfThisProgram() + "/../.."));
    return folder.exists("bin/qt.conf") && folder.exists("course") ? folder.path() : QString();
}

int printSelfTest(const SelfTestReport& report) {
    QJsonArray problems;
    for (const Error& error : report.problems) {
        problems.append(error.message());
        complain(error.message(), 1);
    }
    const QJsonObject json{{"ok", problems.isEmpty()},    {"scenes", report.scenes + report.colleges},
                           {"pdfs", report.pdfs},         {"videos", report.videos},
                           {"renderer", report.renderer}, {"problems", problems}};
    std::puts(QJsonDocument(json).toJson(QJsonDocument::Compact).constData());
    return problems.isEmpty() ? 0 : 1;
}

int playUnattended(const QCommandLineParser& parser, const ProjectFile& file, const Launcher::Options& options) {
    Player player({.file = file});
    player.setQuality(options.quality.value_or(Quality::Auto));
    player.setAttribute(Qt::WA_DontShowOnScreen);
    player.resize(options.size);
    player.show();
    if (parser.isSet("self-test")) return printSelfTest(selfTest(player));
    const auto picture = photograph(player, options.scene);
    const Status saved = picture ? writeFile(parser.value("screenshot"), encodePng(*picture)) : picture.error();
    return saved ? 0 : complain(saved.error().message(), 1);
}

int play(const QCommandLineParser& parser, const QString& bundle) {
    const bool unattended = parser.isSet("screenshot") || parser.isSet("self-test");
    const auto qualities = choices(Quality());
    const QString qualityName = parser.isSet("quality")      ? parser.value("quality").toLower()
                                : parser.isSet("screenshot") ? "high"
                                                             : "auto";
    const auto quality =
        std::ranges::find_if(qualities, [&](const Choice& choice) { return qualityName == choice.key; });
    if (quality == qualities.end()) return complain(Tr::tr("--quality must be one of: auto, low, medium, high."), 2);
    const QSize size(parser.value("size").section('x', 0, 0).toInt(), parser.value("size").section('x', 1).toInt());
    if (size.expandedTo({480, 360}).boundedTo({8192, 8192}) != size)
        return complain(Tr::tr("--size must be from 480x360 to 8192x8192."), 2);

    const QString source = parser.positionalArguments().value(0, bundle.isEmpty() ? QString() : bundle + "/course");
    Launcher::Options options{size, {}, {parseIdValue(parser.value("scene")).value_or(0)}};
    if (unattended || parser.isSet("quality")) options.quality = Quality(quality - qualities.begin());
    if (source.isEmpty() && (unattended || parser.isSet("scene")))
        return complain(Tr::tr("Name the project to play."), 2);

    // A file or an address may take a while to open, so the start screen shows its progress.
    std::optional<OpenedCourse> course;
    if (unattended || parser.isSet("scene") || QFileInfo(source).isDir()) {
        Progress unwatched;
        const auto opened = Courses().open(source, unwatched);
        if (!opened && parser.isSet("self-test")) return printSelfTest({.problems = {opened.error()}});
        if (!opened && unattended) return complain(opened.error().message(), 1);
        if (opened) course = unattended ? *opened : Courses().newest(*opened);
    }
    if (course) {
        const ProjectFile& file = course->file;
        for (const QString& warning : file.warnings) complain(warning, 0);
        if (parser.isSet("scene") && !file.project.scene(options.scene) && !file.project.college({options.scene.value}))
            return complain(
                Error{source, Tr::tr("There is no scene with the id %1.").arg(parser.value("scene"))}.message(), 1);
        if (unattended) return playUnattended(parser, file, options);
    }
    Launcher launcher(options);
    bool failed = false;
    launcher.startScreen().failed = [&](const Error& error) { failed = complain(error.message(), 1); };
    if (course && bundle.isEmpty()) rememberCourse({source, course->file.project.name});
    if (course)
        launcher.play(*course);
    else
        launcher.start(source);
    const int status = QApplication::exec();
    return failed && !launcher.player() ? 1 : status;
}
} // namespace

} // namespace quad

int main(int argc, char** argv) {
    using namespace quad;
    prepareProcess();
    const QString bundle = exportedFolder();
    prepareWindowedProgram(bundle);
    const auto application =
        haveDisplay() ? std::make_unique<QApplication>(argc, argv) : std::make_unique<QCoreApplication>(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Plays a Quadrangle course."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        "COURSE", Tr::tr("A .qcourse file, its web address, or a project. An exported player opens its own course."),
        "[COURSE]");
    parser.addOptions(
        {{"scene", Tr::tr("Starts in this scene instead of on the map."), "ID"},
         {"screenshot", Tr::tr("Saves a picture of the scene and exits."), "FILE.png"},
         {"quality", Tr::tr("auto, low, medium or high. The default is auto, or high for a screenshot."), "NAME"},
         {"size", Tr::tr("The size of the window or the picture."), "WxH", "1280x720"},
         {"self-test", Tr::tr("Draws every scene, opens every PDF and video, prints the result as JSON and exits.")},
         {"json", Tr::tr("Accepted with --self-test, which always prints JSON.")}});
    if (!parser.parse(QCoreApplication::arguments())) return complain(parser.errorText(), 2);
    parser.process(*application);
    if (parser.positionalArguments().size() > 1) return complain(Tr::tr("Name the project to play."), 2);
    if (!haveDisplay())
        return complain(Tr::tr("There is no display to draw on. Without a desktop, start it through xvfb-run."), 1);
    dressApplication(bundle);
    return play(parser, bundle);
}

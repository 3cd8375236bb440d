#include "editor/publish/ExportNotes.h"

#include "runtime/assets/Textures.h"
#include "runtime/package/CourseFile.h"

namespace quad {

namespace {
QString guideFor(const Project& project, const Bundler& bundler) {
    QStringList paragraphs{
        Tr::tr("%1, version %2").arg(project.name.simplified(), QString::number(project.edition.version)),
        bundler.howToStart(),
        Tr::tr("Click a college on the map, then a studio. Walk with W, A, S and D or the arrow keys, or click the "
               "floor. E uses what is in front of you, Backspace goes back, and F11 fills the screen."),
        Tr::tr("Your progress is kept in your own account on this computer, not in this folder. You can replace the "
               "folder with a newer version of the course and carry on."),
        Tr::tr("To hand in your work, press your name at the top right, save your results, and give the file to your "
               "teacher. F1 opens the manual."),
        project.edition.updateUrl.isEmpty()
            ? Tr::tr("The course does not use the network.")
            : Tr::tr("When it starts, the player looks for a newer version at %1 and asks before downloading it. It "
                     "makes no other use of the network, and works without it.")
                  .arg(project.edition.updateUrl),
        Tr::tr("If something does not work, type %1 in a terminal in this folder: it says what. CREDITS.txt names "
               "those who made the "
               "course's files, and the licences folder holds the terms of the software.")
            .arg(bundler.selfTestCommand())};
    return paragraphs.join("\n\n") + '\n';
}

QString creditsFor(const Project& project) {
    QStringList lines;
    for (const Asset& asset : project.assets)
        if (!asset.credit.trimmed().isEmpty())
            lines << Tr::tr("%1: %2").arg(asset.name.isEmpty() ? QFileInfo(asset.path).fileName() : asset.name,
                                          asset.credit.simplified());
    if (lines.size() < project.assets.size())
        lines << (lines.isEmpty() ? Tr::tr("The course names no makers for its files.")
                                  : Tr::tr("The course names no makers for its other files."));
    if (project.origin.known()) lines.prepend(Tr::tr("%1: %2").arg(Tr::tr("Map data"), project.origin.credit));
    return Tr::tr("Credits for %1").arg(project.name.simplified()) + "\n\n" + lines.join('\n') + "\n\n" +
           Tr::tr("The player and its built-in models are part of Quadrangle; see licences/quadrangle.txt.") + '\n';
}

} // namespace

Status writeExportNotes(const ProjectFile& course, const Bundler& bundler, const QDir& package) {
    return guarded({}, [&] {
        writeFile(package.filePath("README.txt"), guideFor(course.project, bundler).toUtf8()).orThrow();
        writeFile(package.filePath("CREDITS.txt"), creditsFor(course.project).toUtf8()).orThrow();
        writeFile(package.filePath("icon.png"), encodePng(courseIcon(course))).orThrow();
        bundler.addNamedLauncher(course.project.name, package).orThrow();
    });
}

} // namespace quad

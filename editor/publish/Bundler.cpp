#include "editor/publish/Bundler.h"

#include "editor/publish/LinuxBundler.h"
#include "editor/publish/PrebuiltPlayer.h"
#include "editor/publish/WindowsBundler.h"
#include "runtime/base/Files.h"

namespace quad {

namespace {
/// Qt's many packages share one long notice. Each repeat becomes a line that names the first.
void mergeNotices(const QDir& licences) {
    constexpr qsizetype shortestNotice = 200; // bytes; what is shorter is such a line already
    QHash<QByteArray, QString> first;
    for (const QString& name : licences.entryList(QDir::Files, QDir::Name)) {
        const QByteArray text = readFile(licences.filePath(name), 16 * megabyte).orThrow();
        if (text.size() >= shortestNotice && first.contains(text))
            writeFile(licences.filePath(name),
                      Tr::tr("The notice in %1 covers this too.").arg(first[text]).toUtf8() + '\n')
                .orThrow();
        else
            first[text] = name;
    }
}

void markAsProgram(const QString& path) {
    QFile file(path);
    if (!file.setPermissions(file.permissions() | QFile::ExeOwner | QFile::ExeGroup | QFile::ExeOther))
        throw Error{path, Tr::tr("The file cannot be made executable on this disk.")};
}
} // namespace

Status Bundler::available() const {
    const auto folder = findPrebuiltPlayer(*this);
    return folder ? Status() : folder.error();
}

Status Bundler::addNamedLauncher(const QString&, const QDir&) const {
    return {};
}

PlayerFiles Bundler::files() const {
    return filesOfPrebuiltPlayer(findPrebuiltPlayer(*this).orThrow());
}

Status Bundler::bundle(const QDir& package, Progress& progress) const {
    return guarded({}, [&] {
        const PlayerFiles sources = files();
        float done = 0;
        for (const auto& [place, source] : sources) {
            const float share = done++ / float(sources.size());
            progress.report(share, Tr::tr("Copying the player"));
            Progress copying(progress, share, share);
            copyFile(source, package.filePath(place), copying).orThrow();
        }
        writeFile(package.filePath("licences/formulas.txt"), readFile(":/formulas/notice.txt", megabyte).orThrow())
            .orThrow();
        mergeNotices(QDir(package.filePath("licences")));
        for (const QString& place : executables())
            if (sources.contains(place)) markAsProgram(package.filePath(place));
    });
}

Status Bundler::writePrebuiltPlayer(const QString& folder, Progress& progress) const {
    return fillNewFolder(folder, [&](const QDir& target) {
        bundle(target, progress).orThrow();
        copyFile(QString(":/") + playerVersionName, target.filePath(playerVersionName), progress).orThrow();
    });
}

const Bundler& bundlerFor(System system) {
    static const LinuxBundler forLinux;
    static const WindowsBundler forWindows;
    if (system == System::Windows) return forWindows;
    return forLinux;
}

} // namespace quad

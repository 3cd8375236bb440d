#include "editor/ui/dialogs/MediaImport.h"

#include "editor/import/AssetImport.h"
#include "editor/import/media/MediaIntake.h"
#include "editor/ui/dialogs/Dialogs.h"
#include "editor/ui/shell/BusyBar.h"

namespace quad {

void importInto(Workspace& workspace, const QString& path, AssetKind kind,
                const std::function<void(const Asset&)>& use) {
    workspace.busy->run(
        Tr::tr("Copying %1").arg(QFileInfo(path).fileName()),
        [file = workspace.document.file(), path, kind](Progress& progress) {
            return importMedia(file, path, kind, progress);
        },
        [&workspace, use](const Result<Asset>& asset) {
            if (!asset) return showError(workspace.busy->window(), Tr::tr("This cannot be attached"), asset.error());
            Document& document = workspace.document;
            emit document.interrupting();
            document.history().beginMacro(Tr::tr("Attach %1").arg(asset->name));
            document.edit({}, [&](Project& project, Selection&) { project.assets << *asset; });
            use(*asset);
            document.history().endMacro();
        });
}

void convertInProject(Workspace& workspace, AssetId recording) {
    const ProjectFile file = workspace.document.file();
    if (!file.project.asset(recording)) return;
    const Asset old = *file.project.asset(recording);
    workspace.busy->run(
        Tr::tr("Converting %1").arg(old.name),
        [=](Progress& progress) { return importMedia(file, file.pathOf(old), old.kind, progress, old.name); },
        [&workspace, recording](const Result<Asset>& converted) {
            if (!converted) return showError(workspace.busy->window(), Tr::tr("Convert it"), converted.error());
            workspace.document.edit(Tr::tr("Convert it"), [&](Project& project, Selection&) {
                if (Asset* asset = findById(project.assets, recording)) asset->path = converted->path;
            });
        });
}

} // namespace quad

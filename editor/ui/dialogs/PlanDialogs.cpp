#include "editor/ui/dialogs/PlanDialogs.h"

#include "editor/document/Edits.h"
#include "editor/import/AssetImport.h"
#include "editor/import/media/MediaIntake.h"
#include "editor/tools/TwoClickTools.h"
#include "editor/ui/dialogs/Dialogs.h"
#include "runtime/assets/Ground.h"
#include "runtime/assets/Textures.h"
#include "runtime/media/Pdf.h"
#include "runtime/mediafiles/Pictures.h"

#include <QInputDialog>
#include <QPainter>

namespace quad {

namespace {

QInputDialog* numberDialog(QWidget* parent, const QString& title, const QString& question) {
    auto* dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setLabelText(question);
    return dialog;
}

/// On white paper, whatever was clear in it.
Asset storePlan(const ProjectFile& file, const QString& path, const QImage& picture) {
    checkProjectFolder(file).orThrow();
    if (picture.isNull()) throw Error{path, Tr::tr("The page cannot be drawn.")};
    QImage sheet(picture.size(), QImage::Format_RGB32);
    sheet.fill(Qt::white);
    QPainter(&sheet).drawImage(sheet.rect(), picture);
    Asset asset = assetFor(path, AssetKind::Picture);
    asset.source.clear();
    asset.path = unusedPath(file.folder(), "plans", asset.name, "png");
    writeFile(file.pathOf(asset), encodePng(sheet)).orThrow();
    return asset;
}

void layPlan(Workspace& workspace, SceneView& view, const QString& path, const std::function<QImage()>& read) {
    const Scene& scene = *workspace.document.scene();
    const Object plan{.position = up * (scene.first<Terrain>() ? Ground::plateau : view.toolContext().level()),
                      .data = FloorPlan{.width = scene.isMap() ? 300.0F : 40.0F}};
    const SceneIndex::Entry* former = planOnStorey(view.toolContext());
    workspace.busy->run(
        Tr::tr("Copying %1").arg(QFileInfo(path).fileName()),
        [file = workspace.document.file(), path, read](Progress&) { return storePlan(file, path, read()); },
        [&workspace, &view, plan, id = scene.id,
         replaced = former ? former->object.id() : ObjectId()](const Result<Asset>& asset) {
            if (!asset) return showError(view.window(), Tr::tr("The plan cannot be used"), asset.error());
            workspace.document.edit(Tr::tr("Lay a plan"), [&](Project& project, Selection& selection) {
                if (!project.scene(id)) return;
                project.assets << *asset;
                Object laid = plan;
                laid.as<FloorPlan>()->picture = asset->id;
                removeObjects(project, id, {replaced});
                selection = {id, addObject(project, id, laid)};
            });
            view.look(Navigator::View::Top);
            startScalingPlan(view);
        });
}

void layPdf(Workspace& workspace, SceneView& view, const QString& path) {
    const auto pdf = Pdf::open(path);
    if (!pdf) return showError(view.window(), Tr::tr("The plan cannot be used"), pdf.error());
    const auto layPage = [&workspace, &view, path, document = *pdf](int number) {
        layPlan(workspace, view, path, [document, page = number - 1] {
            const QSizeF most(FloorPlan::longestSide, FloorPlan::longestSide);
            return document->render(page, document->pageSize(page).scaled(most, Qt::KeepAspectRatio).toSize());
        });
    };
    if ((*pdf)->pageCount() == 1) return layPage(1);
    QInputDialog* dialog = numberDialog(view.window(), Tr::tr("Lay a plan"), Tr::tr("Which page shows this storey?"));
    dialog->setIntRange(1, (*pdf)->pageCount());
    dialog->setInputMode(QInputDialog::IntInput);
    QObject::connect(dialog, &QInputDialog::intValueSelected, &view, layPage);
    dialog->open();
}

} // namespace

void askForPlan(Workspace& workspace, SceneView& view) {
    choosePaths(view.window(), Tr::tr("Lay a plan"), Wanted::File,
                fileFilter(Tr::tr("PDFs and pictures"), {AssetKind::Pdf, AssetKind::Picture}),
                [&workspace, &view](const QStringList& paths) {
                    const QString& path = paths.first();
                    if (!workspace.document.scene()) return;
                    if (assetKindOf(path) == AssetKind::Pdf)
                        layPdf(workspace, view, path);
                    else
                        layPlan(workspace, view, path,
                                [path] { return readPicture(path, FloorPlan::longestSide).orThrow(); });
                });
}

void startScalingPlan(SceneView& view) {
    const auto ask = [&view](float metres, const std::function<void(float)>& answer) {
        QInputDialog* dialog = numberDialog(view.window(), Tr::tr("Set the plan's scale"),
                                            Tr::tr("How many metres apart are those two points?"));
        dialog->setDoubleRange(0.01, 10000);
        dialog->setDoubleDecimals(2);
        dialog->setDoubleValue(metres);
        QObject::connect(dialog, &QInputDialog::doubleValueSelected, &view, [&view, answer](double real) {
            answer(float(real));
            view.look(Navigator::View::Top);
        });
        dialog->open();
    };
    view.setTool(std::make_unique<PlanScaleTool>(view.toolContext(), ask));
    view.setFocus();
}

} // namespace quad

#include "editor/ui/maps/MapDialogs.h"

#include "editor/import/maps/MapImport.h"
#include "editor/import/maps/MapUpdate.h"
#include "editor/publish/Templates.h"
#include "editor/ui/dialogs/Dialogs.h"
#include "editor/ui/dialogs/WorkDialog.h"
#include "editor/ui/maps/AreaChooser.h"
#include "runtime/widgets/Labels.h"

#include <QListWidget>

namespace quad {

namespace {

void chooseMapFile(QWidget* parent, const std::function<void(const QString&)>& chosen) {
    choosePaths(parent, Tr::tr("Import a map"), Wanted::File,
                Tr::tr("OpenStreetMap data (*.osm *.osm.gz *.osm.bz2 *.pbf *.xml)") + ";;" + Tr::tr("All files (*)"),
                [chosen](const QStringList& paths) { chosen(paths.first()); });
}

void tellOfImport(QWidget* parent, const QString& summary, const QList<LeftOut>& leftOut) {
    QStringList lines;
    for (const LeftOut& item : leftOut) lines << item.name + ": " + item.cause;
    const QString text =
        leftOut.isEmpty()
            ? summary
            : summary + "\n\n" + Tr::tr("Left out, wholly or in part: %1. The details say why.").arg(leftOut.size());
    showMessage(parent, Tr::tr("Import a map"), text, QMessageBox::Information, lines.join('\n'));
}

/// All of a file that can be shown, and what is proposed from it.
struct MapPreview {
    ImportedMap map;
    Box shown, proposed;
};

MapPreview previewOf(const QString& path, Progress& progress) {
    Progress surveying(progress, 0, 0.4F), reading(progress, 0.4F, 1);
    const MapSurvey survey = surveyMap(path, surveying).orThrow();
    const MapOrigin origin = survey.proposed.origin();
    Box shown = survey.whole.inMetres(origin), proposed = survey.proposed.inMetres(origin);
    shown.add(proposed);
    for (Box* box : {&shown, &proposed})
        for (const int axis : {0, 2}) {
            box->low[axis] = std::max(box->low[axis], 1 - widestMap / 2);
            box->high[axis] = std::min(box->high[axis], widestMap / 2 - 1);
        }
    return {importMap(path, GeoBox::of(shown, origin), reading, origin).orThrow(), shown, proposed};
}

class MapImportDialog : public WorkDialog {
public:
    MapImportDialog(QWidget* parent, ProjectOpened opened)
        : WorkDialog(parent, Tr::tr("Import a map"), Tr::tr("Import")), m_opened(std::move(opened)) {
        form->addRow(wrappedLabel(
            Tr::tr(
                "On openstreetmap.org, zoom to your campus, press Export and save the file. For a larger area, take a "
                ".pbf file from extract.bbbike.org. Quadrangle itself makes no use of the network."),
            "note"));
        m_file = addPath(Tr::tr("Map file"), {},
                         [this](QLineEdit*) { chooseMapFile(this, [this](const QString& path) { load(path); }); });
        m_file->setObjectName("mapFile");
        connect(m_file, &QLineEdit::editingFinished, this, [this] {
            if (!m_file->text().isEmpty() && typedPath(m_file) != m_path) load(typedPath(m_file));
        });
        m_colleges->setObjectName("colleges");
        m_colleges->setAccessibleName(Tr::tr("Buildings that become colleges"));
        m_colleges->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        auto* grid = new QGridLayout;
        grid->addWidget(m_size, 0, 0);
        grid->addWidget(plainLabel(m_colleges->accessibleName()), 0, 1);
        grid->addWidget(m_chooser, 1, 0);
        grid->addWidget(m_colleges, 1, 1);
        grid->setColumnStretch(0, 1);
        form->addRow(grid);
        m_destination = addDestination(*this, Tr::tr("My campus"), Tr::tr("Create in"));
        connect(m_chooser, &AreaChooser::areaChosen, this, [this] { listBuildings(); });
        connect(m_colleges, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
            const ObjectId id{item->data(Qt::UserRole).toULongLong()};
            if (item->checkState() == Qt::Checked)
                m_ticked << id;
            else
                m_ticked.remove(id);
            m_chooser->setMarked(m_ticked);
        });
        action = [this] { create(); };
        m_file->setFocus();
    }

    void load(const QString& path) {
        m_path = path;
        m_file->setText(QDir::toNativeSeparators(path));
        m_preview = {};
        m_chooser->setMap({}, {}, {});
        m_colleges->clear();
        busy->abandon();
        perform([path](Progress& progress) { return previewOf(path, progress); },
                [this](const MapPreview& preview) {
                    m_preview = preview;
                    m_chooser->setMap(preview.map.project.scenes.first(), preview.shown, preview.proposed);
                    m_ticked = {preview.map.likelyColleges.begin(), preview.map.likelyColleges.end()};
                    if (auto* name = findChild<QLineEdit*>("name");
                        !name->isModified() && !preview.map.project.name.isEmpty())
                        name->setText(preview.map.project.name);
                    listBuildings();
                });
    }

private:
    void listBuildings() {
        if (m_preview.shown.empty()) return;
        const Box area = m_chooser->area();
        m_size->setText(Tr::tr("%L1 × %L2 m. Drag to choose another area.")
                            .arg(std::round(area.size().x()))
                            .arg(std::round(area.size().z())));
        const QSignalBlocker quiet(m_colleges);
        m_colleges->clear();
        for (const ObjectPtr& object : m_preview.map.project.scenes.constFirst().objects) {
            if (!object->as<Building>() || object->name.isEmpty() || area.distanceTo(object->position) > 0) continue;
            auto* item = new QListWidgetItem(object->title(), m_colleges);
            item->setData(Qt::UserRole, object.id().value);
            item->setCheckState(m_ticked.contains(object.id()) ? Qt::Checked : Qt::Unchecked);
        }
        m_colleges->sortItems();
        m_chooser->setMarked(m_ticked);
    }

    void create() {
        if (m_preview.shown.empty()) return say(Tr::tr("Choose a map file first."));
        QList<ObjectId> colleges = m_ticked.values();
        std::ranges::sort(colleges);
        perform(
            [path = m_path, area = GeoBox::of(m_chooser->area(), m_preview.map.project.origin), colleges,
             folder = m_destination()](Progress& progress) {
                Progress reading(progress, 0, 0.3F), baking(progress, 0.3F, 1);
                ImportedMap imported = importMap(path, area, reading).orThrow();
                imported.project.name.clear();
                makeColleges(imported.project, colleges);
                return std::pair(createProject(folder, imported.project, baking).orThrow(), imported);
            },
            [this](const std::pair<ProjectFile, ImportedMap>& made) {
                accept();
                m_opened(made.first);
                tellOfImport(
                    nullptr,
                    Tr::tr("Buildings: %1. Rooms: %2. Course ▸ Guesses to confirm lists what the map did not say.")
                        .arg(made.second.buildings)
                        .arg(made.second.rooms),
                    made.second.leftOut);
            });
    }

    ProjectOpened m_opened;
    QString m_path;
    MapPreview m_preview;
    QSet<ObjectId> m_ticked;
    QLineEdit* m_file;
    QLabel* m_size = plainLabel({});
    AreaChooser* m_chooser = new AreaChooser;
    QListWidget* m_colleges = new QListWidget;
    std::function<QString()> m_destination;
};

} // namespace

void askToImportMap(QWidget* parent, const ProjectOpened& opened, const QString& path) {
    auto* dialog = new MapImportDialog(parent, opened);
    dialog->open();
    if (!path.isEmpty()) dialog->load(path);
}

void askToImportMapAgain(Workspace& workspace, QWidget* parent, const QString& path) {
    if (path.isEmpty())
        return chooseMapFile(
            parent, [&workspace, parent](const QString& chosen) { askToImportMapAgain(workspace, parent, chosen); });
    const Project& project = workspace.document.project();
    workspace.busy->run(
        Tr::tr("Reading the map"),
        [path, area = importedAreaOf(project), origin = project.origin](Progress& progress) {
            return importMap(path, area, progress, origin);
        },
        [&workspace, parent](const Result<ImportedMap>& imported) {
            if (!imported) return showError(parent, Tr::tr("Import a map"), imported.error());
            MapChanges changes;
            workspace.document.edit(Tr::tr("Import the map again"), [&](Project& changed, Selection&) {
                changes = updateFromMap(changed, imported->project);
            });
            tellOfImport(parent, changes.inWords(), imported->leftOut);
        });
}

} // namespace quad

#include "editor/ui/panels/Inspector.h"

#include "editor/document/BuildingEdits.h"
#include "editor/document/Edits.h"
#include "editor/tools/PlaceTool.h"
#include "editor/tools/TerrainTool.h"
#include "editor/ui/dialogs/Dialogs.h"
#include "editor/ui/forms/FormPanel.h"
#include "runtime/wayfinding/Doors.h"
#include "runtime/widgets/Labels.h"

#include <QMenu>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QScrollArea>
#include <QScrollBar>

namespace quad {

namespace {

Lens<Object> selectionLens(Document& document) {
    const Selection at = document.selection();
    // The place where it was last found spares a search of a large scene for every field.
    const auto find = [&document, at, hint = std::make_shared<qsizetype>(0)]() -> const Object* {
        const Scene* scene = document.project().scene(at.scene);
        if (!scene) return nullptr;
        const QList<ObjectPtr>& objects = scene->objects;
        if (*hint >= objects.size() || objects[*hint].id() != at.object)
            *hint = std::ranges::find(objects, at.object, &ObjectPtr::id) - objects.begin();
        return *hint < objects.size() ? &*objects[*hint] : nullptr;
    };
    const auto modify = [&document, at](const QString& label, const std::function<void(Object&)>& change) {
        document.edit(label, [&](Project& project, Selection&) {
            std::optional<std::pair<ObjectId, Terrain>> regrown;
            changeObjects(project, at.scene, at.objects(), [&](Object& object) {
                const ObjectData before = object.data;
                change(object);
                if (!object.as<Terrain>() || object.data == before || regrown) return;
                regrown = {object.id, *object.as<Terrain>()};
                object.data = before;
            });
            if (regrown) setTerrain(project, at.scene, regrown->first, regrown->second);
        });
    };
    if (at.others.isEmpty()) return {find, modify};
    const auto peers = [&document] {
        std::vector<const Object*> selected;
        for (const ObjectPtr& object : document.selectedObjects()) selected.push_back(&*object);
        return selected;
    };
    return {find, modify, peers};
}

/// Another building is fitted to the plot as it is chosen.
Lens<College> collegeLens(Workspace& workspace, CollegeId id) {
    Document& document = workspace.document;
    return {[&document, id] { return document.project().college(id); },
            [&workspace, id](const QString& label, const std::function<void(College&)>& change) {
                workspace.document.edit(label, [&](Project& project, Selection&) {
                    College* college = findById(project.colleges, id);
                    if (!college) return;
                    const ModelRef before = college->model;
                    change(*college);
                    if (college->model != before)
                        fitToPlot(*workspace.library, workspace.document.file().path, project, college->anchor);
                });
            }};
}

void fillForCollege(Form& form, Workspace& workspace, const College& college) {
    const Lens<College> lens = collegeLens(workspace, college.id);
    form.dependOn([lens] { return lens.find() ? lens.find()->model.toString() : QString(); });

    form.addHeading(Tr::tr("College"));
    const Object* plot =
        workspace.document.project().map() ? workspace.document.project().map()->find(college.anchor) : nullptr;
    // A drawn building has its own looks and its own inside.
    const QStringList own{"name", "description", "location", "picture"};
    addFields(form, lens, {college.model},
              [&](const Field& field) { return !plot || !plot->as<Building>() || own.contains(field.key); });
    addChoice(
        {form,
         {"floors", Tr::later("Floors"), "", 0, 0,
          Tr::later("What students see inside. In a model of your own, each studio stands at one of its empties.")}},
        lens.member(&College::floors), [&workspace] {
            Options<ModelRef> options{{Tr::tr("Made from its studios"), {}}};
            for (const Asset& asset : workspace.document.project().assets)
                if (!asset.empties.isEmpty()) options.append({asset.name, {asset.id, {}}});
            return options;
        });
}

void fillForAnchor(Form& form, Workspace& workspace, ObjectId anchor) {
    Document& document = workspace.document;
    const Lens<CollegeId> standing{
        [&document, anchor] {
            static const CollegeId none;
            return document.project().collegeAt(anchor) ? &document.project().collegeAt(anchor)->id : &none;
        },
        [&workspace, anchor](const QString& label, const std::function<void(CollegeId&)>& change) {
            CollegeId chosen;
            change(chosen);
            workspace.document.edit(label,
                                    [&](Project& project, Selection&) { assignCollege(project, anchor, chosen); });
        }};
    form.dependOn([standing] { return standing.find()->toString(); });
    addChoice({form,
               {"standing", Tr::later("College here"), "", 0, 0,
                Tr::later("Choosing a college that stands elsewhere swaps the two.")}},
              standing, [&document] {
                  Options<CollegeId> options{{Tr::tr("None"), {}}};
                  for (const College& college : document.project().colleges) options.append({college.name, college.id});
                  return options;
              });
    if (document.project().collegeAt(anchor))
        form.addRow(makeButton(Tr::tr("Fit the building to its plot"), "fit", &form, [&workspace, anchor] {
            workspace.document.edit(Tr::tr("Fit the building"), [&](Project& project, Selection&) {
                fitToPlot(*workspace.library, workspace.document.file().path, project, anchor);
            });
        }));
    else
        form.addRow(makeButton(Tr::tr("Put a new college here"), "addCollege", &form, [&workspace, anchor] {
            workspace.document.edit(Tr::tr("Add a college"), [&](Project& project, Selection&) {
                addCollege(project, anchor);
                fitToPlot(*workspace.library, workspace.document.file().path, project, anchor);
            });
        }));
}

void fillForPlot(Form& form, Document& document, ObjectId id) {
    const auto inside = [&document, id] {
        const Object* plot = document.scene() ? document.scene()->find(id) : nullptr;
        return plot ? insideOf(document.project(), *plot) : SceneId();
    };
    const bool college = document.project().collegeAt(id) != nullptr,
               drawn = document.selected()->as<Building>() != nullptr;
    form.dependOn(
        [=, &document] { return inside().toString() + QString::number(document.project().collegeAt(id) != nullptr); });
    if (inside())
        form.addRow(makeButton(Tr::tr("Edit the inside"), "editInside", &form, [=, &document] {
            document.select({inside(), {}});
        }));
    else if (college || drawn)
        form.addRow(makeButton(Tr::tr("Draw the inside"), "drawInside", &form, [id, &document] {
            document.edit(Tr::tr("Draw the inside"),
                          [&](Project& project, Selection& selection) { selection = {drawInside(project, id)}; });
        }));
    if (drawn && !college)
        form.addRow(makeButton(Tr::tr("Make it a college"), "makeCollege", &form, [id, &document] {
            document.edit(Tr::tr("Add a college"), [&](Project& project, Selection&) { addCollege(project, id); });
        }));
}

void fillForStorey(Form& form, Workspace& workspace) {
    Document& document = workspace.document;
    const auto find = [&workspace, &document]() -> const Storey* {
        const Scene* scene = document.scene();
        return scene
                   ? scene->storey(
                         ToolContext{document, *workspace.library, {}, {}, {}, workspace.settings}.storey().value_or(0))
                   : nullptr;
    };
    form.dependOn([find] { return find() ? QString::number(find()->number) : QString(); });
    if (!find()) return;
    const auto modify = [&document, find](const QString& label, const std::function<void(Storey&)>& change) {
        if (!find()) return;
        Storey storey = *find();
        change(storey);
        document.edit(label, [&](Project& project, Selection& selection) {
            changeStorey(*project.scene(selection.scene), storey);
        });
    };
    form.addHeading(Storey{find()->number}.title());
    addFields(form, Lens<Storey>(find, modify));
}

/// A character that has not been named yet is named after the preset.
void applyPreset(Object& object, Preset preset, QStringList& taken) {
    static const QRegularExpression number(R"( \d+$)");
    if (!object.as<Character>()) return;
    object.data = characterPreset(preset, *object.as<Character>());
    if (preset != Preset() && QString(object.name).remove(number) == object.kindLabel())
        taken << (object.name = unusedName(labelOf(preset), taken));
}

void addPresets(Form& form, const Document& document, const Lens<Object>& lens) {
    auto* button = new QPushButton(Tr::tr("Use a preset"));
    button->setObjectName("presets");
    auto* menu = new QMenu(button);
    for (size_t i = 0; i < choices(Preset()).size(); ++i)
        menu->addAction(labelOf(Preset(i)), &form, [&document, lens, i] {
            QStringList taken;
            for (const ObjectPtr& object : document.scene()->objects) taken << object->name;
            lens.modify(Tr::tr("Use a preset"), [&](Object& object) { applyPreset(object, Preset(i), taken); });
        });
    QObject::connect(button, &QPushButton::clicked, menu,
                     [=] { menu->popup(button->mapToGlobal(button->rect().bottomLeft())); });
    form.addRow(button);
}

template <class Kind>
void offerToBecome(Form& form, const Lens<Object>& lens, const QString& label) {
    form.addRow(makeButton(label, qPrintable(QString("become-") + Kind::kind.key), &form, [=] {
        lens.modify(label, [](Object& object) {
            Kind station;
            if (const Prop* prop = object.as<Prop>()) station.model = prop->model;
            object.data = station;
        });
    }));
}

/// A shelf that is only scenery looks just like one that students can open.
void offerStations(Form& form, const Object& object, const Lens<Object>& lens) {
    const KitPiece* piece = findKitPiece(object.model().kit);
    if (!object.as<Prop>() || (piece && piece->group != KitGroup::Furniture)) return;
    form.addNote(Tr::tr("This is scenery. For students to open it:"));
    offerToBecome<Bookshelf>(form, lens, Tr::tr("Use it as a bookshelf"));
    offerToBecome<PracticeTable>(form, lens, Tr::tr("Use it as a practice table"));
}

void fillForObjects(Form& form, Workspace& workspace) {
    Document& document = workspace.document;
    const Object& object = *document.selected();
    const Lens<Object> lens = selectionLens(document);
    const QList<ObjectPtr> all = document.selectedObjects();
    const bool alone = all.size() == 1;
    form.dependOn([lens] {
        return lens.find()
                   ? lens.find()->binding.empty + ' ' + lens.find()->kindLabel() +
                         (lens.find()->as<Terrain>() || lens.find()->perimeter() ? QString()
                                                                                 : lens.find()->model().toString())
                   : QString();
    });
    if (const College* college = alone ? document.project().collegeAt(object.id) : nullptr)
        fillForCollege(form, workspace, *college);
    if (alone && isPlot(object) && document.scene()->isMap()) fillForPlot(form, document, object.id);
    form.addHeading(alone ? object.kindLabel() : Tr::tr("%n object(s)", nullptr, int(all.size())));
    addFields(form, lens, {}, [&](const Field& field) {
        return isBasicField(field) && (field.key != QLatin1String("scale") || bool(object.model())) &&
               (alone || field.key != QLatin1String("name"));
    });
    if (alone && object.binding.prop)
        form.addNote(Tr::tr("Follows “%1” in its model until you move it yourself.").arg(object.binding.empty));
    if (std::ranges::any_of(all, [&](const ObjectPtr& other) { return other->data.index() != object.data.index(); }))
        return;

    std::visit(
        [&]<class Kind>(const Kind&) {
            const Lens<Kind> own = lens.into([](auto* whole) { return whole->template as<Kind>(); });
            if constexpr (std::is_same_v<Kind, Character>) addPresets(form, document, lens);
            addFields(form, own, {object.model()});
            if constexpr (std::is_same_v<Kind, Character>)
                if (form.addFold("advancedCharacter", Tr::tr("Advanced")))
                    addFields(form, own, {object.model()}, isAdvancedField);
        },
        object.data);
    if (alone && object.as<Anchor>()) fillForAnchor(form, workspace, object.id);
    if (alone) offerStations(form, object, lens);
}

void fillForScene(Form& form, Workspace& workspace) {
    Document& document = workspace.document;
    if (const Scene* scene = document.scene()) {
        const Lens<Scene> lens = sceneLens(document, scene->id);
        form.addHeading(labelOf(scene->kind));
        addFields(form, lens, {}, [&](const Field& field) {
            return isBasicField(field) && (!scene->isMap() || field.key == QLatin1String("name"));
        });
        const auto floors = [&document, lens] {
            const College* college = lens.find() ? document.project().college(lens.find()->college) : nullptr;
            return college ? college->floors.asset : AssetId();
        };
        form.dependOn([floors] { return floors().toString(); });
        if (const Asset* model = document.project().asset(floors()))
            addChoice({form,
                       {"place", Tr::later("Place"), "", 0, 0,
                        Tr::later("The empty in the college's floor model at which the studio stands.")}},
                      lens.member(&Scene::place), [empties = model->empties] {
                          Options<QString> options{{Tr::tr("None"), {}}};
                          for (const Empty& empty : empties) options.append({empty.name, empty.name});
                          return options;
                      });
        fillForStorey(form, workspace);
        form.addHeading(Tr::tr("Light and sky"));
        addFields(form, lens.member(&Scene::environment));
    }
    form.addHeading(Tr::tr("Project"));
    addFields(form, projectLens(document));
    form.addNote(Tr::tr("Select something in the scene to edit it here."));
}

QStringList inspectorOutline(const Document& document) {
    const Selection& selection = document.selection();
    QStringList outline{selection.scene.toString(), selection.object.toString(), selection.college.toString(),
                        QString::number(qHash(selection.others))};
    for (const Asset& asset : document.project().assets) outline << asset.name << asset.path;
    return outline;
}

} // namespace

QWidget* makeInspector(Workspace& workspace) {
    Document& document = workspace.document;
    auto* panel = new FormPanel(
        workspace, [&document] { return inspectorOutline(document); },
        [&workspace, &document](Form& form) {
            if (document.selected())
                fillForObjects(form, workspace);
            else if (const College* college = document.project().college(document.selection().college))
                fillForCollege(form, workspace, *college);
            else
                fillForScene(form, workspace);
        });
    panel->setObjectName("inspector");
    auto* area = static_cast<QScrollArea*>(scrolling(panel));
    QObject::connect(&document, &Document::selectionChanged, area, [area] { area->verticalScrollBar()->setValue(0); });
    return area;
}

} // namespace quad

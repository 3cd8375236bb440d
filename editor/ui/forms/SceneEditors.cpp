#include "editor/ui/forms/SceneEditors.h"

#include "editor/ui/dialogs/Dialogs.h"
#include "editor/ui/dialogs/MediaImport.h"
#include "editor/ui/forms/Fields.h"
#include "runtime/assets/kit/Kit.h"
#include "runtime/learning/Syllabus.h"
#include "runtime/wayfinding/Places.h"

namespace quad {

namespace {

/// Scenery comes last.
Options<ObjectId> objectOptions(const Document& document, bool zonesOnly) {
    Options<ObjectId> options;
    for (const bool scenery : {false, true})
        for (const ObjectPtr& object : document.scene() ? document.scene()->objects : QList<ObjectPtr>())
            if (object.id() != document.selection().object && (object->as<Prop>() || object->as<Room>()) == scenery &&
                (!zonesOnly || object->as<TriggerZone>()) && (!object->name.isEmpty() || object->as<Room>()))
                options.append({object->title(), object.id()});
    return options;
}

/// Of every studio.
Options<ObjectId> characterOptions(const Project& project, bool receptionistsOnly) {
    Options<ObjectId> options{{receptionistsOnly ? Tr::tr("Any receptionist") : Tr::tr("Choose…"), {}}};
    for (const Scene& scene : project.scenes)
        for (const ObjectPtr& object : scene.objects)
            if (const auto* character = object->as<Character>();
                character && (character->receptionist || !receptionistsOnly))
                options.append({Syllabus::nameOf({&scene, &*object}), object.id()});
    return options;
}

Options<ObjectId> placeOptions(const Scene* studio) {
    Options<ObjectId> options{{Tr::tr("Anywhere in it"), {}}};
    if (!studio) return options;
    for (const ObjectPtr& object : studio->objects)
        if (isVisitable(*object)) options.append({object->title(), object.id()});
    return options;
}

/// A guide can lead the student there.
Options<ObjectId> placesElsewhere(const Document& document) {
    const Campus campus(document.project());
    Options<ObjectId> options;
    for (const Place& place : placesOf(campus))
        if (place.scene->id != document.selection().scene && place.id.entrance == 0)
            options.append({place.name + "  ·  " + place.address(), {place.id.owner}});
    return options;
}

AssetKind assetKindFor(Edit edit) {
    switch (edit) {
    case Edit::Picture: return AssetKind::Picture;
    case Edit::Sound: return AssetKind::Sound;
    case Edit::Captions: return AssetKind::Captions;
    default: return AssetKind::Video;
    }
}

} // namespace

void addEditor(const FieldRow& row, const Lens<ModelRef>& lens) {
    Options<ModelRef> options;
    for (const Asset& asset : row.form.project().assets)
        if (asset.kind == AssetKind::Model) options.append({asset.name, {asset.id, {}}});
    // Pieces of the same group first. A college is offered only buildings.
    const bool building = row.field.edit == Edit::Building;
    const KitPiece* present = findKitPiece(lens.find()->kit);
    for (const bool alike : {true, false})
        for (const KitPiece& piece : kitPieces())
            if (alike == (present && piece.group == present->group) &&
                (!building || alike || piece.group == KitGroup::Colleges))
                options.append({Tr::tr(piece.label), kitModel(piece.name)});
    addChoice(row, lens, [options] { return options; });
}

void addEditor(const FieldRow& row, const Lens<AssetId>& lens) {
    const Field field = row.field;
    const AssetKind kind = assetKindFor(field.edit);
    const bool book = field.edit == Edit::BookFile;
    Options<AssetId> options{{Tr::tr("None"), {}}};
    for (const Asset& asset : row.form.project().assets)
        if (asset.kind == kind ||
            (book && (asset.kind == AssetKind::Pdf || asset.kind == AssetKind::Sound || asset.kind == AssetKind::File)))
            options.append({QFileInfo(asset.path).fileName(), asset.id});
    if (book) return addChoice(row, lens, [options] { return options; });
    const auto listing = [=] {
        Listing all = listingOf(lens, options);
        all.labels << Tr::tr("Choose a file…");
        return all;
    };
    addDropDown(row, listing, [=, form = &row.form](int index) {
        if (index < options.size()) return lens.set(field, options[index].second);
        choosePaths(form->window(), Tr::tr(field.label), Wanted::File, fileFilter(labelOf(kind), {kind}),
                    [=, &workspace = form->workspace()](const QStringList& paths) {
                        importInto(workspace, paths.first(), kind,
                                   [=](const Asset& asset) { lens.set(field, asset.id); });
                    });
    });
}

void addEditor(const FieldRow& row, const Lens<CollegeId>& lens) {
    addChoice(row, lens, [&form = row.form] {
        Options<CollegeId> options{{Tr::tr("None"), {}}};
        for (const College& college : form.project().colleges) options.append({college.name, college.id});
        return options;
    });
}

void addEditor(const FieldRow& row, const Lens<ObjectId>& lens) {
    addChoice(row, lens, [&document = row.form.workspace().document, edit = row.field.edit, step = row.context.step] {
        if (edit == Edit::Giver || edit == Edit::Person)
            return characterOptions(document.project(), edit == Edit::Giver);
        if (step.find()) return placeOptions(document.project().scene(step.find()->studio));
        const bool zone = edit == Edit::Zone;
        return Options<ObjectId>{{zone ? Tr::tr("Its own patrol zone") : Tr::tr("Choose…"), {}}} +
               objectOptions(document, zone) +
               (edit == Edit::Destination ? placesElsewhere(document) : Options<ObjectId>());
    });
}

void addEditor(const FieldRow& row, const Lens<Target>& lens) {
    addChoice(row, lens, [&document = row.form.workspace().document] {
        Options<Target> options{{Tr::tr("The student"), {true}}, {Tr::tr("Nobody"), {}}};
        for (const auto& [name, id] : objectOptions(document, false)) options.append({name, {false, id}});
        return options;
    });
}

void addEditor(const FieldRow& row, const Lens<LineId>& lens) {
    const QString none = *row.field.none ? Tr::tr(row.field.none) : Tr::tr("Choose…");
    addChoice(row, lens, [&document = row.form.workspace().document, none] {
        Options<LineId> options{{none, {}}};
        const Character* character = document.selected() ? document.selected()->as<Character>() : nullptr;
        for (const Line& line : character ? character->dialogue : QList<Line>())
            options.append({QString::number(options.size()) + ". " + line.text.simplified().left(40), line.id});
        return options;
    });
}

void addEditor(const FieldRow& row, const Lens<Style>& lens) {
    const KitPiece* piece = findKitPiece(row.context.model.kit);
    if (!piece) return;
    addFields(row.form, lens, row.context, [piece](const Field& field) { return piece->takes(field.key); });
    const int first = row.form.rowCount();
    row.form.addRow(makeButton(Tr::tr("Use the designed colours"), "resetColours", &row.form, [lens] {
        lens.modify(Tr::tr("Reset colours"), [](Style& style) { style.colour = style.trim = {}; });
    }));
    row.form.showRowsWhile(
        first, [lens] { return lens.find() && (lens.find()->colour.isValid() || lens.find()->trim.isValid()); });
}

void addEditor(const FieldRow& row, const Lens<ClipMap>& lens) {
    row.form.addHeading(Tr::tr(row.field.label));
    addFields(row.form, lens, row.context);
}

void addEditor(const FieldRow& row, const Lens<QList<QVector3D>>& lens) {
    Form& form = row.form;
    form.dependOn([lens] { return QString::number(lens.find() && lens.find()->isEmpty()); });
    form.addHeading(Tr::tr(row.field.label));
    if (lens.find()->isEmpty())
        return form.addNote(Tr::tr("Choose Zone above the view, then drag a box or click corners."));
    form.addNote(Tr::tr(row.field.tip));
    form.addRow(
        makeButton(Tr::tr("Clear the zone"), "clearZone", &form, [lens, field = row.field] { lens.set(field, {}); }));
}

} // namespace quad

#include "editor/ui/BusyBar.h"
#include "editor/ui/Dialogs.h"
#include "editor/ui/Form.h"
#include "editor/ui/MediaImport.h"
#include "runtime/assets/kit/Kit.h"

#include <QPushButton>

namespace quad {

void Form::add(const Lens<ModelRef>& lens, const Field& field) {
    Options<ModelRef> options;
    for (const Asset& asset : m_workspace.document.project().assets)
        if (asset.kind == AssetKind::Model) options.append({asset.name, {asset.id, {}}});
    // Pieces of the same group first. A college is offered only buildings.
    const bool building = field.label == QLatin1String("Building");
    const KitPiece* present = findKitPiece(lens.find()->kit);
    for (const bool alike : {true, false})
        for (const KitPiece& piece : kitPieces())
            if (alike == (present && piece.group == present->group) &&
                (!building || alike || piece.group == KitGroup::Colleges))
                options.append({Tr::tr(piece.label), kitModel(piece.name)});
    addChoice(lens, field, [options] { return options; });
}

void Form::add(const Lens<AssetId>& lens, const Field& field) {
    const AssetKind kind = field.edit == Edit::Picture    ? AssetKind::Picture
                           : field.edit == Edit::Sound    ? AssetKind::Sound
                           : field.edit == Edit::Captions ? AssetKind::Captions
                                                          : AssetKind::Video;
    const bool book = field.edit == Edit::Normal;
    Options<AssetId> options{{Tr::tr("None"), {}}};
    for (const Asset& asset : m_workspace.document.project().assets)
        if (asset.kind == kind || (book && asset.kind == AssetKind::Pdf))
            options.append({QFileInfo(asset.path).fileName(), asset.id});
    if (book) return addChoice(lens, field, [options] { return options; });
    addCombo(
        field,
        [=] {
            Listing listing{{}, -1, lens.mixed()};
            for (const auto& [label, id] : options) {
                if (lens.find() && id == *lens.find() && !listing.mixed) listing.current = int(listing.labels.size());
                listing.labels << label;
            }
            listing.labels << Tr::tr("Choose a file…");
            return listing;
        },
        [=, this, &workspace = m_workspace](int index) {
            if (index < options.size()) return lens.set(field, options[index].second);
            choosePaths(window(), Tr::tr(field.label), Wanted::File, fileFilter(labelOf(kind), {kind}),
                        [=, &workspace](const QStringList& paths) {
                            importInto(workspace, paths.first(), kind,
                                       [=](const Asset& asset) { lens.set(field, asset.id); });
                        });
        });
}

void Form::add(const Lens<CollegeId>& lens, const Field& field) {
    addChoice(lens, field, [this] {
        Options<CollegeId> options{{Tr::tr("None"), {}}};
        for (const College& college : m_workspace.document.project().colleges)
            options.append({college.name, college.id});
        return options;
    });
}

namespace {

/// Scenery comes last.
Form::Options<ObjectId> objectOptions(const Document& document, bool zonesOnly) {
    Form::Options<ObjectId> options;
    for (const bool scenery : {false, true})
        for (const ObjectPtr& object : document.scene() ? document.scene()->objects : QList<ObjectPtr>())
            if (object.id() != document.selection().object && (object->as<Prop>() || object->as<Room>()) == scenery &&
                (!zonesOnly || object->as<TriggerZone>()))
                options.append({object->name, object.id()});
    return options;
}

} // namespace

void Form::add(const Lens<ObjectId>& lens, const Field& field) {
    if (m_step.find || field.edit == Edit::Giver)
        return addChoice(lens, field, [this, field, step = m_step] {
            return courseObjects(field, step.find ? step.find() : nullptr);
        });
    addChoice(lens, field, [this, zone = field.edit == Edit::Zone] {
        return Options<ObjectId>{{zone ? Tr::tr("Its own patrol zone") : Tr::tr("Choose…"), {}}} +
               objectOptions(m_workspace.document, zone);
    });
}

void Form::add(const Lens<Target>& lens, const Field& field) {
    addChoice(lens, field, [this] {
        Options<Target> options{{Tr::tr("The student"), {true}}, {Tr::tr("Nobody"), {}}};
        for (const auto& [name, id] : objectOptions(m_workspace.document, false)) options.append({name, {false, id}});
        return options;
    });
}

void Form::add(const Lens<LineId>& lens, const Field& field) {
    addChoice(lens, field, [this, reply = field.key == QLatin1String("next")] {
        Options<LineId> options{{reply ? Tr::tr("The talk ends") : Tr::tr("Choose…"), {}}};
        const Object* selected = m_workspace.document.selected();
        for (const Line& line :
             selected && selected->as<Character>() ? selected->as<Character>()->dialogue : QList<Line>())
            options.append({QString::number(options.size()) + ". " + line.text.simplified().left(40), line.id});
        return options;
    });
}

void Form::add(const Lens<Style>& lens, const Field&) {
    const KitPiece* piece = findKitPiece(m_model.kit);
    if (!piece) return;
    addFields(lens, [piece](const Field& field) { return piece->takes(field.key); });
    const int row = m_layout->rowCount();
    addRow(makeButton(Tr::tr("Use the designed colours"), "resetColours", this, [lens] {
        lens.modify(Tr::tr("Reset colours"), [](Style& style) { style.colour = style.trim = {}; });
    }));
    showRowsWhile(row,
                  [lens] { return lens.find() && (lens.find()->colour.isValid() || lens.find()->trim.isValid()); });
}

void Form::add(const Lens<ClipMap>& lens, const Field& field) {
    addHeading(Tr::tr(field.label));
    addFields(lens);
}

void Form::addClip(const Lens<QString>& lens, const Field& field) {
    const ShapePtr shape = m_workspace.library->find(m_workspace.document.file(), m_model);
    if (!shape || shape->model().clips.empty()) return;
    Options<QString> options{{field.key == QLatin1String("clip") ? Tr::tr("None") : Tr::tr("Guess"), {}}};
    for (const Clip& clip : shape->model().clips) options.append({clip.name, clip.name});
    addChoice(lens, field, [options] { return options; });
}

} // namespace quad

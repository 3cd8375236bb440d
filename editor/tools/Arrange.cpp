#include "editor/tools/Arrange.h"

#include "editor/document/CopyPaste.h"
#include "editor/document/Edits.h"
#include "editor/tools/CarriedObjects.h"
#include "editor/tools/Handles.h"

namespace quad {

namespace {

struct Block {
    QList<ObjectId> objects;
    Box bounds;
    float shift = 0;
};

std::vector<Block> blocksOf(const ToolContext& context) {
    std::vector<Block> blocks;
    const auto entries = context.selectedEntries();
    // Within one group, it is the members that are meant.
    const bool oneGroup = std::ranges::all_of(
        entries, [&](const auto* entry) { return entry->object->group == entries[0]->object->group; });
    QHash<QString, size_t> groups;
    for (const SceneIndex::Entry* entry : entries) {
        const Object& object = *entry->object;
        const size_t index =
            oneGroup || object.group.isEmpty() ? blocks.size() : groups.value(object.group, blocks.size());
        if (index == blocks.size()) blocks.emplace_back();
        groups[object.group] = index;
        blocks[index].objects << object.id;
        blocks[index].bounds.add(entry->bounds.empty() ? Box{object.position, object.position} : entry->bounds);
    }
    return blocks;
}

void shiftBlocks(const ToolContext& context, const QString& label, const std::vector<Block>& blocks, int axis) {
    QHash<ObjectId, float> shifts;
    for (const Block& block : blocks)
        for (const ObjectId id : block.objects) shifts[id] = block.shift;
    const QHash<ObjectId, ObjectId> carried = objectsCarriedBySelection(context);
    context.document.edit(label, [&](Project& project, Selection& selection) {
        changeObjects(project, selection.scene, carried.keys() + selection.objects(), [&](Object& object) {
            if (object.locked && !carried.contains(object.id)) return;
            const QVector3D by = axisVector(axis) * shifts.value(carried.value(object.id, object.id));
            object.position = tidy(object.position + by);
            carryAlong(object, [by](QVector3D point) { return tidy(point + by); });
        });
    });
}

} // namespace

void alignSelection(const ToolContext& context, int axis, Side side) {
    std::vector<Block> blocks = blocksOf(context);
    Box all;
    for (const Block& block : blocks) all.add(block.bounds);
    const auto edge = [&](const Box& box) { return lerp(box.low, box.high, float(side) / 2)[axis]; };
    for (Block& block : blocks) block.shift = edge(all) - edge(block.bounds);
    shiftBlocks(context, Tr::tr("Align"), blocks, axis);
}

void distributeSelection(const ToolContext& context, int axis) {
    std::vector<Block> blocks = blocksOf(context);
    if (blocks.size() < 3) return;
    std::ranges::stable_sort(blocks, {}, [axis](const Block& block) { return block.bounds.centre()[axis]; });
    float at = blocks.front().bounds.low[axis], room = blocks.back().bounds.high[axis] - at;
    for (const Block& block : blocks) room -= block.bounds.size()[axis];
    for (Block& block : blocks) {
        block.shift = at - block.bounds.low[axis];
        at += block.bounds.size()[axis] + room / float(blocks.size() - 1);
    }
    shiftBlocks(context, Tr::tr("Distribute"), blocks, axis);
}

} // namespace quad

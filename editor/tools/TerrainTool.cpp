#include "editor/tools/TerrainTool.h"

#include "editor/document/Edits.h"
#include "runtime/assets/Ground.h"
#include "runtime/assets/kit/Builder.h"
#include "runtime/assets/kit/Kit.h"

#include <set>

namespace quad {

namespace {
Object drapedAnew(Object way, const QMatrix4x4& frame, const Ground& before, const Ground& after) {
    const QMatrix4x4 toGround = frame.inverted() * way.transform(), back = toGround.inverted();
    for (QVector3D& corner : way.as<Way>()->corners)
        if (const QVector3D on = toGround.map(corner); before.heightAt(on) != after.heightAt(on))
            corner = tidy(back.map(on + up * (after.heightAt(on) - before.heightAt(on))));
    return way;
}
} // namespace

void setTerrain(Project& project, SceneId id, ObjectId object, const Terrain& terrain) {
    Scene& scene = *project.scene(id);
    const Object island = *scene.find(object);
    const Ground before(*island.as<Terrain>()), after(terrain);
    const QMatrix4x4 frame = island.transform(), inverse = frame.inverted();
    for (ObjectPtr& other : scene.objects) {
        if (other->as<Way>()) {
            other = drapedAnew(*other, frame, before, after);
            continue;
        }
        QVector3D local = inverse.map(other->position);
        if (other.id() == object || other->binding.prop || std::abs(before.heightAt(local) - local.y()) > 0.2F ||
            before.heightAt(local) == after.heightAt(local))
            continue;
        local.setY(local.y() + after.heightAt(local) - before.heightAt(local));
        Object moved = *other;
        moved.position = tidy(frame.map(local));
        other = moved;
    }
    changeObject(project, id, object, [&](Object& changed) { changed.data = terrain; });
}

ObjectId growIsland(Project& project, SceneId scene, int seed) {
    project.scene(scene)->environment.sea = true;
    const Object* island = project.scene(scene)->first<Terrain>();
    if (!island) return addObject(project, scene, {.data = Terrain{seed}});
    Terrain terrain = *island->as<Terrain>();
    terrain.seed = seed;
    const ObjectId id = island->id;
    setTerrain(project, scene, id, terrain);
    return id;
}

class TerrainTool::Stroke : public Drag {
public:
    Stroke(TerrainTool& tool, const Object& island, QVector3D start)
        : m_tool(tool), m_island(island.id), m_frame(island.transform()), m_ground(*island.as<Terrain>()),
          m_last(m_frame.inverted().map(start)), m_level(m_last.y()),
          m_transaction(tool.m_context.document, tool.m_brush == Brush::Trees   ? Tr::tr("Scatter trees")
                                                 : tool.m_brush == Brush::Path  ? Tr::tr("Draw a path")
                                                 : tool.m_brush >= Brush::Paint ? Tr::tr("Paint the island")
                                                                                : Tr::tr("Shape the island")) {
        for (const SceneIndex::Entry& entry : tool.m_context.entries())
            if (entry.shape && !entry.object->as<Terrain>() && !entry.object->as<FloorPlan>())
                m_taken.push_back(entry.bounds);
        dab(m_last);
        apply();
    }

    void move(const ToolInput& input) override {
        m_tool.hover(input);
        if (!m_tool.m_under) return;
        const QVector3D to = m_frame.inverted().map(m_tool.m_under->position);
        const float spacing = m_tool.m_brush == Brush::Path ? 2 : radius() / 4;
        if (flat(to - m_last).length() < spacing) return;
        while (flat(to - m_last).length() >= spacing) dab(m_last += unit(flat(to - m_last)) * spacing);
        apply();
    }

    void finish() override { m_transaction.commit(); }

    void tap() override { finish(); }

private:
    const ToolSettings& settings() const { return *m_tool.m_context.settings; }

    float radius() const { return std::max(settings().brushRadius, m_ground.terrain().size / Terrain::cells); }

    void dab(QVector3D at) {
        const Brush brush = m_tool.m_brush;
        if (brush == Brush::Path) return m_path.append(flat(tidy(at, 0.1F)));
        if (brush == Brush::Trees) return plant(at);
        const QList<Trail>& trails = m_ground.terrain().trails;
        for (qsizetype i = 0; brush == Brush::Erase && i < trails.size(); ++i)
            if (distanceFromEdge(trails[i], at) < radius() / 8) m_erased.insert(i);
        const Ground before = m_ground;
        const float cell = before.terrain().size / Terrain::cells;
        for (int i = 0; i < Terrain::samples; ++i) {
            const QVector3D p = before.sample(i);
            const float out = flat(p - at).length() / radius();
            if (out >= 1) continue;
            const float weight = settings().brushStrength * (1 + std::cos(pi * out)) / 2;
            float around = 0;
            for (int side = 0; side < 4; ++side) around += before.heightAt(p + facing(90 * float(side)) * cell) / 4;
            if (brush >= Brush::Paint)
                m_ground.paint(i, brush == Brush::Paint ? settings().brushColour : QColor(), weight);
            else if (brush <= Brush::Lower)
                m_ground.setHeight(i, p.y() + weight * radius() * (brush == Brush::Raise ? 0.1F : -0.1F));
            else
                m_ground.setHeight(i, std::lerp(p.y(), brush == Brush::Flatten ? m_level : around,
                                                std::min(1.0F, weight * (brush == Brush::Flatten ? 2 : 1.4F))));
        }
    }

    void plant(QVector3D around) {
        const auto chance = [&, seed = int(around.x() * 7) * 1009 + int(around.z() * 7) * 31] {
            return Builder::noise(seed + ++m_draws);
        };
        for (int attempt = 0; attempt < 1 + int(settings().brushStrength * 5); ++attempt) {
            const float heading = 180 * chance(), out = std::sqrt(std::abs(chance())), kind = chance(),
                        size = 1 + 0.25F * chance();
            QVector3D spot = flat(around) + facing(heading) * radius() * out;
            spot.setY(m_ground.heightAt(spot));
            const QVector3D position = tidy(m_frame.map(spot));
            const auto crowds = [&](const Box& box) {
                return position.x() > box.low.x() - 1.5F && position.x() < box.high.x() + 1.5F &&
                       position.z() > box.low.z() - 1.5F && position.z() < box.high.z() + 1.5F;
            };
            const float dry = position.y() - m_tool.m_context.document.scene()->environment.seaLevel;
            if (dry < 0.6F || m_ground.nearTrail(spot, 1.5F) || std::ranges::any_of(m_taken, crowds)) continue;
            const KitPiece& piece = *findKitPiece(dry < 1.6F                ? "palm"
                                                  : kind > 0.7F             ? "tree-blossom"
                                                  : kind < -0.3F || dry > 6 ? "pine"
                                                                            : "tree");
            m_trees.append({.id = ObjectId::generate(),
                            .name = Tr::tr(piece.label),
                            .position = position,
                            .rotation = {0, std::round(heading), 0},
                            .scale = tidy({size, size, size}, 0.01F),
                            .data = Prop{kitModel(piece.name)}});
            m_taken.push_back({position - QVector3D(2, 0, 2), position + QVector3D(2, 1, 2)});
        }
    }

    void apply() {
        Terrain terrain = m_ground.terrain();
        if (m_path.size() > 1 && terrain.trails.size() < Terrain::mostTrails)
            terrain.trails.append({m_path.mid(0, 2000)});

        for (auto i = m_erased.rbegin(); i != m_erased.rend(); ++i) terrain.trails.removeAt(*i);
        m_transaction.update([&](Project& project, Selection& selection) {
            setTerrain(project, selection.scene, m_island, terrain);
            for (const Object& tree : std::as_const(m_trees)) project.scene(selection.scene)->objects << tree;
        });
    }

    TerrainTool& m_tool;
    ObjectId m_island;
    QMatrix4x4 m_frame;
    Ground m_ground;
    QVector3D m_last;
    float m_level;
    Document::Transaction m_transaction;
    QList<QVector3D> m_path;
    QList<Object> m_trees;
    std::set<qsizetype> m_erased;
    std::vector<Box> m_taken;
    int m_draws = 0;
};

void TerrainTool::hover(const ToolInput& input) {
    m_under = m_context.raycast(input.ray, [](const SceneModel& model) {
        return model.model.recipe && std::holds_alternative<Terrain>(model.model.recipe->settings);
    });
    // The deep sea bed is not drawn, but can be raised.
    const Object* island = m_context.document.scene() ? m_context.document.scene()->first<Terrain>() : nullptr;
    if (const auto level = island && !m_under ? input.ray.onLevel(island->position.y()) : std::nullopt) {
        const QVector3D local = island->transform().inverted().map(*level);
        if (std::max(std::abs(local.x()), std::abs(local.z())) < island->as<Terrain>()->size / 2)
            m_under = SceneHit{island->id, *level};
    }
}

std::unique_ptr<Drag> TerrainTool::press(const ToolInput& input) {
    hover(input);
    return m_under ? std::make_unique<Stroke>(*this, Object(*m_context.document.scene()->find(m_under->object)),
                                              m_under->position)
                   : nullptr;
}

void TerrainTool::draw(Overlay& overlay) const {
    const Object* island =
        m_under && m_context.document.scene() ? m_context.document.scene()->find(m_under->object) : nullptr;
    if (!m_under || !island) return;
    const Ground ground(*island->as<Terrain>());
    const QVector3D centre = island->transform().inverted().map(m_under->position);
    std::vector<QVector3D> ring(41);
    for (size_t i = 0; i < ring.size(); ++i) {
        const QVector3D p =
            flat(centre) +
            facing(9 * float(i)) * (m_brush == Brush::Path ? Trail().width / 2 : m_context.settings->brushRadius);
        ring[i] = island->transform().map(p + up * std::max(0.0F, ground.heightAt(p)));
    }
    overlay.stroke(ring, m_brush == Brush::Paint ? m_context.settings->brushColour : QColor(Qt::white), 2.5F);
}

QString TerrainTool::hint() const {
    constexpr std::array hints{Tr::later("Drag over the island to raise it."),
                               Tr::later("Drag over the island to lower it."),
                               Tr::later("Drag to level the ground to the height where you began."),
                               Tr::later("Drag to smooth the ground."),
                               Tr::later("Drag to paint the ground."),
                               Tr::later("Drag to rub out paint, and any path that the brush's middle crosses."),
                               Tr::later("Drag across the island to lay a path."),
                               Tr::later("Drag to scatter trees. They keep clear of buildings and paths.")};
    return Tr::tr("%1 Alt-drag turns the view. Esc stops.").arg(Tr::tr(hints[size_t(m_brush)]));
}

} // namespace quad

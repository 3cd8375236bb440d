#include "runtime/wayfinding/Footways.h"

#include "runtime/assets/Ground.h"

#include <queue>

namespace quad {

namespace {
// In metres.
constexpr float footwayCell = 12, nodeSpacing = 6, shortHop = 9, longHop = 30, furthestFootway = 300, plazaRadius = 11;

qint32 footwayCellOf(float metres) {
    return qint32(std::floor(metres / footwayCell));
}

void forEachFootwayCell(const Box& box, const auto& visit) {
    for (qint32 z = footwayCellOf(box.low.z()); z <= footwayCellOf(box.high.z()); ++z)
        for (qint32 x = footwayCellOf(box.low.x()); x <= footwayCellOf(box.high.x()); ++x) visit(tileKey(x, z));
}
} // namespace

/// A* from node to node. A step is priced, and then tried on the navmesh, only when it comes to the front of the queue.
class Footways::Search {
public:
    Search(const Footways& ways, const NavMesh& mesh, const NavPoint& start, const NavPoint& goal, float mostCost)
        : m_ways(ways), m_mesh(mesh), m_start(int(ways.m_nodes.size())), m_goal(m_start + 1), m_mostCost(mostCost),
          m_nearGoal(nodesBy(goal.position)) {
        m_visits[m_start].point = start;
        m_visits[m_goal].point = goal;
        m_goalPosition = goal.position;
        std::ranges::sort(m_nearGoal);
    }

    /// From start to goal. Empty if no walk is cheap enough.
    std::vector<NavPoint> run() {
        m_visits[m_start].closed = true;
        for (const int node : nodesBy(positionOf(m_start))) offer(m_start, node, true);
        while (!m_open.empty() && !m_visits[m_goal].closed) {
            const Step step = m_open.top();
            m_open.pop();
            if (m_visits[step.to].closed || (step.known == Known::Length && costsMore(step))) continue;
            if (step.known == Known::Detour || holdsUp(step)) close(step);
        }
        std::vector<NavPoint> points;
        for (int node = m_visits[m_goal].closed ? m_goal : -1; node >= 0; node = m_visits[node].parent)
            points.push_back(m_visits[node].point.value_or(NavPoint()));
        std::ranges::reverse(points);
        return points;
    }

private:
    struct Visit {
        std::optional<NavPoint> point;
        float cost = 0;
        int parent = -1;
        bool closed = false;
    };

    enum class Known : quint8 { Length, Paving, Detour };

    struct Step {
        float estimate, cost;
        int from, to;
        bool mayDetour;
        Known known;

        bool operator<(const Step& other) const {
            return std::tie(estimate, to, from) > std::tie(other.estimate, other.to, other.from);
        }
    };

    std::vector<int> nodesBy(QVector3D point) const {
        std::vector<int> nodes;
        for (float radius = 2 * shortHop; nodes.empty() && radius < furthestFootway; radius *= 2)
            nodes = m_ways.nodesNear(point, radius);
        return nodes;
    }

    QVector3D positionOf(int node) {
        return node < m_start ? m_ways.m_nodes[node].position : m_visits[node].point.value_or(NavPoint()).position;
    }

    void push(Step step) {
        step.estimate = step.cost + flat(m_goalPosition - positionOf(step.to)).length();
        if (step.estimate < m_mostCost) m_open.push(step);
    }

    void offer(int from, int to, bool mayDetour) {
        if (m_visits[to].closed) return;
        push({0, m_visits[from].cost + (positionOf(to) - positionOf(from)).length(), from, to, mayDetour,
              Known::Length});
    }

    /// A step that leaves the paving goes back into the queue with its real cost.
    bool costsMore(Step step) {
        const float unpaved = m_ways.unpavedLengthOf(std::array{positionOf(step.from), positionOf(step.to)});
        if (unpaved == 0) return false;
        step.cost += (m_ways.m_lawnCost - 1) * unpaved;
        step.known = Known::Paving;
        push(step);
        return true;
    }

    /// A step that needs a detour goes back into the queue with its real cost.
    bool holdsUp(Step step) {
        const NavPoint from = m_visits[step.from].point.value_or(NavPoint());
        std::optional<NavPoint>& to = m_visits[step.to].point;
        if (!to) to = m_mesh.snap(positionOf(step.to));
        if (!to || !m_mesh.connected(from.polygon, to->polygon)) return false;
        if (const auto end = m_mesh.walkStraight(from, to->at);
            end && std::abs(end->position.y() - to->position.y()) < 1)
            return true;
        const Path detour = step.mayDetour ? findPath(m_mesh, from, *to) : Path();
        step.cost = m_visits[step.from].cost + m_ways.costOf(detour.points);
        step.known = Known::Detour;
        if (detour.status == PathStatus::Complete) push(step);
        return false;
    }

    void close(const Step& step) {
        Visit& visit = m_visits[step.to];
        visit = {visit.point, step.cost, step.from, true};
        if (step.to == m_goal) return;
        const Node& node = m_ways.m_nodes[step.to];
        if (std::ranges::binary_search(m_nearGoal, step.to)) offer(step.to, m_goal, true);
        for (const int other : m_ways.nodesNear(node.position, node.end ? longHop : shortHop))
            offer(step.to, other, std::abs(other - step.to) == 1 && !m_ways.m_nodes[std::min(other, step.to)].last);
    }

    const Footways& m_ways;
    const NavMesh& m_mesh;
    int m_start, m_goal;
    float m_mostCost;
    QVector3D m_goalPosition;
    std::vector<int> m_nearGoal;
    std::unordered_map<int, Visit> m_visits;
    std::priority_queue<Step> m_open;
};

Footways::Footways(const Scene& map, float lawnCost) : m_lawnCost(lawnCost) {
    for (const ObjectPtr& object : map.objects) {
        if (const auto* way = object->as<Way>(); way && way->isWalked())
            addLine(object->outline(), way->width, *object);
        if (const auto* area = object->as<GroundArea>();
            area && (area->cover == Cover::Square || area->cover == Cover::CarPark))
            addSquare(object->outline());
        if (const auto* prop = object->as<Prop>(); prop && prop->model.kit == "plaza") {
            Polygon rim;
            for (int i = 0; i < 12; ++i) rim.push_back(facing(30 * float(i)) * plazaRadius);
            addSquare(mapped(rim, object->transform()));
        }
        const auto* terrain = object->as<Terrain>();
        if (!terrain) continue;
        const Ground ground(*terrain);
        for (const Trail& trail : terrain->trails) {
            Polygon line;
            for (const QVector3D point : trail.points) line.push_back(flat(point) + up * ground.heightAt(point));
            addLine(mapped(line, object->transform()), trail.width, *object);
        }
    }
}

void Footways::addNode(Node node) {
    m_cells[tileKey(footwayCellOf(node.position.x()), footwayCellOf(node.position.z()))].nodes.push_back(
        int(m_nodes.size()));
    m_nodes.push_back(node);
}

void Footways::addLine(const Polygon& line, float width, const Object& way) {
    if (line.size() < 2) return;
    addNode({line.front(), false, true});
    for (size_t i = 1; i < line.size(); ++i) {
        const int pieces = std::max(1, int(std::ceil(flat(line[i] - line[i - 1]).length() / nodeSpacing)));
        for (int piece = 1; piece <= pieces; ++piece) {
            const Stretch stretch{m_nodes.back().position, lerp(line[i - 1], line[i], float(piece) / float(pieces)),
                                  width / 2, &way};
            forEachFootwayCell(boundsOf(std::array{stretch.from, stretch.to}).grown(stretch.halfWidth),
                               [&](quint64 key) { m_cells[key].stretches.push_back(stretch); });
            addNode({stretch.to});
        }
    }
    m_nodes.back().last = m_nodes.back().end = true;
}

void Footways::addSquare(const Polygon& outline) {
    constexpr float largest = 500; // metres across; beyond that it is ground like any other
    const Box bounds = boundsOf(outline);
    if (outline.size() < 3 || bounds.size().length() > largest) return;
    m_squares.push_back({bounds.grown(0.1F), outline});
    const int columns = int(bounds.size().x() / nodeSpacing) + 1, rows = int(bounds.size().z() / nodeSpacing) + 1;
    for (int row = 0; row < rows; ++row)
        for (int column = 0; column < columns; ++column) {
            const QVector3D share((float(column) + 0.5F) / float(columns), 0.5F, (float(row) + 0.5F) / float(rows));
            if (const QVector3D point = bounds.low + bounds.size() * share; encloses(outline, point))
                addNode({point, true});
        }
}

const Footways::Cell* Footways::cellAt(QVector3D point) const {
    const auto found = m_cells.find(tileKey(footwayCellOf(point.x()), footwayCellOf(point.z())));
    return found == m_cells.end() ? nullptr : &found->second;
}

std::vector<int> Footways::nodesNear(QVector3D point, float radius) const {
    std::vector<int> near;
    forEachFootwayCell(Box{point, point}.grown(radius), [&](quint64 key) {
        if (const auto cell = m_cells.find(key); cell != m_cells.end())
            std::ranges::copy_if(cell->second.nodes, std::back_inserter(near), [&](int node) {
                return flat(m_nodes[node].position - point).lengthSquared() <= radius * radius;
            });
    });
    return near;
}

bool Footways::Stretch::holds(QVector3D point) const {
    // In plain numbers, as a long route asks this millions of times.
    const float x = point.x() - from.x(), z = point.z() - from.z(), alongX = to.x() - from.x(),
                alongZ = to.z() - from.z();
    const float reach = nodeSpacing + halfWidth;
    if (x * x + z * z > reach * reach) return false;
    const float share =
        std::clamp((x * alongX + z * alongZ) / std::max(1e-9F, alongX * alongX + alongZ * alongZ), 0.0F, 1.0F);
    const float offX = x - share * alongX, offZ = z - share * alongZ;
    return offX * offX + offZ * offZ <= halfWidth * halfWidth;
}

bool Footways::isPaved(QVector3D point) const {
    const Cell* cell = cellAt(point);
    if (cell && std::ranges::any_of(cell->stretches, [&](const Stretch& stretch) { return stretch.holds(point); }))
        return true;
    return std::ranges::any_of(m_squares, [&](const Square& square) {
        const QVector3D level = flat(point) + up * square.bounds.centre().y();
        return square.bounds.meets({level, level}) && encloses(square.outline, point);
    });
}

float Footways::unpavedLengthOf(std::span<const QVector3D> line) const {
    constexpr float sampleSpacing = 1.5F; // metres
    float unpaved = 0;
    for (size_t i = 1; i < line.size(); ++i) {
        const float length = flat(line[i] - line[i - 1]).length();
        const int samples = int(length / sampleSpacing) + 1;
        for (int sample = 0; sample < samples; ++sample)
            if (!isPaved(lerp(line[i - 1], line[i], (float(sample) + 0.5F) / float(samples))))
                unpaved += length / float(samples);
    }
    return unpaved;
}

float Footways::costOf(std::span<const QVector3D> line) const {
    return float(lengthOf(line)) + (m_lawnCost - 1) * unpavedLengthOf(line);
}

QString Footways::nameAt(QVector3D point) const {
    if (const Cell* cell = cellAt(point))
        for (const Stretch& stretch : cell->stretches)
            if (stretch.way->as<Way>() && !stretch.way->name.isEmpty() && stretch.holds(point))
                return stretch.way->localName();
    return {};
}

Path Footways::walk(const NavMesh& mesh, const NavPoint& start, const NavPoint& goal) const {
    Path path = findPath(mesh, start, goal);
    if (path.status != PathStatus::Complete || m_nodes.empty()) return path;
    const std::vector<NavPoint> turns = Search(*this, mesh, start, goal, costOf(path.points)).run();
    if (turns.empty()) return path;
    Polygon points{start.position};
    for (size_t i = 1; i < turns.size(); ++i) {
        const Path piece = findPath(mesh, turns[i - 1], turns[i]);
        if (piece.status != PathStatus::Complete) return path;
        points.insert(points.end(), piece.points.begin() + 1, piece.points.end());
    }
    path.points = simplified(points, 0.005F);
    path.length = lengthOf(path.points);
    return path;
}

} // namespace quad

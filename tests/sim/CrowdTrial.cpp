#include "tests/sim/CrowdTrial.h"

namespace quad {

namespace {
/// Fills a rectangle of the plan with wall.
void wallOff(World& world, float west, float east, float north, float south) {
    world.box({(west + east) / 2, 0, (north + south) / 2}, {east - west, 1.5F, south - north});
}

void wallWithGap(World& world, float west, float east, float gap) {
    wallOff(world, west, east, -7, -gap / 2);
    wallOff(world, west, east, gap / 2, 7);
}
} // namespace

World openWorld(World world) {
    world.floor(30, 14);
    return world;
}

World doorWorld(float width, World world) {
    wallWithGap(world, -0.1F, 0.1F, width);
    return openWorld(std::move(world));
}

World corridorWorld(float width, World world) {
    wallWithGap(world, -5, 5, width);
    return openWorld(std::move(world));
}

World twoDoorWorld(float width, World world) {
    for (const float x : {-1.5F, 1.5F}) wallWithGap(world, x - 0.1F, x + 0.1F, width);
    return openWorld(std::move(world));
}

World bentCorridorWorld(float width, World world) {
    const float half = width / 2;
    wallOff(world, -4, half, -7, -2 - half);
    wallOff(world, half, 4, -7, 2 - half);
    wallOff(world, -4, -half, half - 2, 7);
    wallOff(world, -half, 4, 2 + half, 7);
    return openWorld(std::move(world));
}

World deadEndWorld(World world) {
    wallWithGap(world, 0, 6, 1);
    wallOff(world, 6, 7, -7, 7);
    return openWorld(std::move(world));
}

CrowdTrial::CrowdTrial(const World& world, NavMeshPtr mesh, quint64 seed, float speed)
    : crowd(mesh, seed), random(seed), m_world(world), m_mesh(std::move(mesh)), m_speed(speed) {}

int CrowdTrial::stand(QVector3D at) {
    const int agent = crowd.add(m_world.at(at), m_world.heading);
    crowd.setGait(agent, {.speed = m_speed});
    m_goals.push_back(at);
    m_lastMoves.emplace_back();
    return agent;
}

int CrowdTrial::walk(QVector3D from, QVector3D to, float stoppingDistance) {
    const int agent = stand(from);
    m_goals.back() = to;
    crowd.send(agent, m_world.at(to), stoppingDistance);
    return agent;
}

void CrowdTrial::opposeGroups(int each, float x) {
    const int abreast = std::min(each, 5);
    for (int i = 0; i < 2 * each; ++i) {
        const int row = i / 2 / abreast, file = i / 2 % abreast;
        const auto place = [&](float side) {
            return QVector3D(side * (x + float(row)) + random.between(-0.15F, 0.15F), 0,
                             float(file) - float(abreast - 1) / 2 + random.between(-0.15F, 0.15F));
        };
        const QVector3D from = place(i % 2 ? 1 : -1);
        walk(from, place(i % 2 ? -1 : 1));
    }
}

void CrowdTrial::watch(int agent, const Body& before) {
    const Body& now = crowd.body(agent);
    const QVector3D move = now.position - before.position;
    turned += std::abs(turnBetween(before.heading, now.heading));
    reversals += dot(move, std::exchange(m_lastMoves[agent], move)) < -0.1F * 0.1F * tick * tick;
    if (move.isNull() || !fault.isEmpty()) return;
    if (flat(move).length() > m_speed * tick + 0.002F) fault = QString("%1 jumped").arg(agent);
    if (!m_mesh->links().empty()) return;
    // A step is far shorter than the band along a wall that the mesh leaves out.
    if (!m_mesh->snap(now.position, 0.002F)) fault = QString("%1 left the mesh").arg(agent);
}

void CrowdTrial::step() {
    std::vector<Body> before(size_t(crowd.size()));
    for (int i = 0; i < crowd.size(); ++i) before[i] = crowd.body(i);
    crowd.step(tick);
    seconds += tick;
    const float least = 1.6F * crowd.radius();
    for (int i = 0; i < crowd.size(); ++i) {
        watch(i, before[i]);
        for (int j = 0; j < i; ++j) {
            const float square = (crowd.body(i).position - crowd.body(j).position).lengthSquared();
            if (square < closest * closest && (before[i].position - before[j].position).length() >= least + 0.005F)
                closest = std::sqrt(square);
        }
    }
    if (closest < least && fault.isEmpty()) fault = QString("two came within %1 m at %2 s").arg(closest).arg(seconds);
}

void CrowdTrial::run(float duration) {
    for (int i = 0; i < qRound(duration / tick); ++i) step();
}

QString CrowdTrial::finish(float limit) {
    for (int agent = 0; agent < crowd.size() && fault.isEmpty();) {
        if (crowd.journey(agent) == Journey::Arrived || crowd.journey(agent) == Journey::None)
            ++agent;
        else if (seconds >= limit || crowd.journey(agent) == Journey::Blocked)
            return QString("%1 got no further than %2, %3").arg(agent).arg(where(agent).x()).arg(where(agent).z());
        else
            step();
    }
    return fault;
}

float CrowdTrial::furthestFromGoal() const {
    float furthest = 0;
    for (int i = 0; i < crowd.size(); ++i) furthest = std::max(furthest, flat(where(i) - m_goals[i]).length());
    return furthest;
}

} // namespace quad

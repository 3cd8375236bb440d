#include "runtime/sim/crowd/RightOfWay.h"

#include "runtime/nav/Trace.h"
#include "runtime/sim/crowd/Passages.h"

namespace quad::steering {

namespace {
constexpr int unranked = std::numeric_limits<int>::max();
// In radii from the middle of a lane.
constexpr float laneEdge = 2.4F, laneVerge = 3;

constexpr float outOfLane = 2.02F;     ///< Just over two radii, so that the leader passes without touching.
constexpr float tooLateToCross = 2.5F; ///< Radii ahead of the leader, within which nobody crosses the lane.
/// Radii between centres. A little less than those who stand accept, so only a real push passes rank along.
constexpr float pushing = 1.87F;
constexpr float laneAhead = 4;        ///< Radii of lane that are claimed even at a standstill.
constexpr float sidestepRate = 5;     ///< Per second: the speed of a step aside for each metre that is left.
constexpr float stuckSeconds = 1;     ///< After this, a leader asks even those who go its way to move.
constexpr float insistSeconds = 0.4F; ///< For which a leader keeps its lane after somebody was in it.
// Cosines between two courses, above which they count as the same way.
constexpr float sameWay = 0.2F, sameWayWhenStuck = 0.9F;

enum class Standing { Guest, OnLink, HasTurn, Walking, Deferring, Waiting, Returning, Idle, SlippingIn };

/// Whoever is nearer to being done goes first. Going first brings them nearer still, so a decision holds.
std::pair<Standing, float> rankOf(const Agent& agent) {
    if (agent.guest) return {Standing::Guest, 0};
    if (agent.landing) return {Standing::OnLink, 0};
    if (!agent.walking && agent.route.empty()) return {Standing::Idle, agent.variation};
    if (!agent.walking) return {agent.mayInsist() ? Standing::Returning : Standing::SlippingIn, agent.variation};
    if (agent.waiting()) return {Standing::Waiting, agent.variation};
    if (agent.deferring > 0) return {Standing::Deferring, agent.deferring};
    if (agent.hasTurn()) return {Standing::HasTurn, agent.passage.toExit};
    return {Standing::Walking, agent.route.remaining(agent.position())};
}

/// The point of a lane that is nearest to somebody.
struct LanePoint {
    QVector3D point, direction;
    float along = 0;
    float apart = infinity;
};

/// The lane is the first `length` metres of the leader's route; for the guest, a straight line.
LanePoint nearestLanePoint(const CrowdState& crowd, const Agent& leader, float length, QVector3D position) {
    LanePoint best;
    QVector3D from = leader.position();
    float walked = 0;
    for (size_t c = 0; c < (leader.guest ? 1 : leader.route.size()) && walked < length; ++c) {
        if (!leader.guest && leader.route[c].byLink) break;
        const QVector3D to = leader.guest ? from + leader.course * length : leader.route[c].point.position;
        const float leg = sizeOf(flat(to - from));
        if (leg < 1e-3F) continue;
        const QVector3D direction = flat(to - from) / leg;
        const float along = std::clamp(dot(position - from, direction), 0.0F, std::min(leg, length - walked));
        const QVector3D point = lerp(from, to, along / leg);
        const float apart = sizeOf(flat(position - point));
        if (apart <= best.apart && std::abs(position.y() - point.y()) < crowd.storey)
            best = {point, direction, walked + along, apart};
        walked += leg;
        from = to;
    }
    return best;
}

/// Even the slow hurry for the student, and even those who never walk can step aside.
float paceFor(const Agent& leader, const Agent& other) {
    return std::max(other.gait.speed, leader.guest ? Gait().speed : slowestShuffle);
}

class RightOfWayRanking {
public:
    explicit RightOfWayRanking(CrowdState& crowd) : m_crowd(crowd), m_radius(crowd.radius) {}

    /// Ranks an agent next, and after it all who have to make way for it.
    void admit(Agent& leader);

    std::vector<int> order;

private:
    void append(Agent& agent, float laneLength);
    void askAside(Agent& leader, Agent& other, float laneLength);
    std::optional<QVector3D> wayAside(const Agent& leader, Agent& other, const LanePoint& lane, float laneLength) const;

    float reachOf(const Agent& leader) const { return laneAhead * m_radius + sizeOf(leader.wish); }

    CrowdState& m_crowd;
    float m_radius;
    std::vector<float> m_laneLengths; ///< How much of the leader's lane each in `order` needs cleared.
};

void RightOfWayRanking::append(Agent& agent, float laneLength) {
    agent.precedence = int(order.size());
    order.push_back(m_crowd.indexOf(agent));
    m_laneLengths.push_back(laneLength);
}

void RightOfWayRanking::admit(Agent& leader) {
    const bool claims = leader.guest ? !leader.course.isNull()
                                     : leader.mayInsist() && !leader.landing && !leader.waiting() &&
                                           (leader.hasSoleUse() || leader.insisting > 0);
    append(leader, claims ? reachOf(leader) : 0);
    leader.atEase = rankOf(leader).first == Standing::Idle;
    if (leader.atEase) return;
    for (size_t next = order.size() - 1; next < order.size(); ++next) {
        const Agent& agent = m_crowd.agents[order[next]];
        for (const int i : agent.neighbours) {
            Agent& other = m_crowd.agents[i];
            if (other.precedence != unranked || other.landing) continue;
            if (m_laneLengths[next] > 0) askAside(leader, other, m_laneLengths[next]);
            if (other.precedence == unranked && m_crowd.within(agent.position(), other.position(), pushing))
                append(other, 0);
        }
    }
}

/// The velocity that takes `other` out of the lane, or nothing if there is no room on either side.
std::optional<QVector3D> RightOfWayRanking::wayAside(const Agent& leader, Agent& other, const LanePoint& lane,
                                                     float laneLength) const {
    const QVector3D offset = flat(other.position() - lane.point), left = leftOf(lane.direction);
    const float speed = paceFor(leader, other), edge = laneEdge * m_radius;
    // Somebody right in the middle goes to the leader's left, which is their own right if they face each other.
    const QVector3D near = dot(offset + other.velocity * 0.1F, left) > -0.05F * m_radius ? left : -left;
    float width = 0;
    for (const QVector3D side : {near, -near}) {
        const float needed = edge - dot(offset, side);
        const float room = roomTowards(*m_crowd.mesh, other.place, side, 2 * edge), step = std::min(room, needed);
        width += room;
        if (side != near && lane.along < tooLateToCross * m_radius && lane.apart > m_radius) continue;
        if (nearestLanePoint(m_crowd, leader, laneLength, other.position() + side * step).apart < outOfLane * m_radius)
            continue;
        other.clearsLane = true;
        return side * std::min(speed, sidestepRate * step);
    }
    // Between walls that leave room for two, each takes a side.
    if (width < passingWidth * m_radius || leader.hasSoleUse() || leader.stalled > stuckSeconds) return {};
    return near * std::min(speed, sidestepRate * roomTowards(*m_crowd.mesh, other.place, near, edge));
}

void RightOfWayRanking::askAside(Agent& leader, Agent& other, float laneLength) {
    if (m_crowd.cameFirst(other, leader)) return;
    if (!leader.guest)
        laneLength = std::min(laneLength, leader.route.remaining(leader.position()) - leader.stoppingDistance);
    const LanePoint lane = nearestLanePoint(m_crowd, leader, laneLength, other.position());
    if (lane.apart > laneVerge * m_radius || lane.along <= 0) return;
    const bool underWay = !other.route.empty() && !other.waiting();
    if (underWay && dot(other.course, lane.direction) > (leader.stalled > stuckSeconds ? sameWayWhenStuck : sameWay))
        return;
    if (underWay && leader.guest && !other.hasSoleUse() && other.insisting <= 0) return; // it can steer round
    const QVector3D outwards = unit(flat(other.position() - lane.point));
    if (lane.apart > 2 * m_radius &&
        roomTowards(*m_crowd.mesh, other.place, -outwards, lane.apart) < lane.apart - m_radius)
        return; // a wall is between them

    const float cleared = std::clamp(lane.apart / m_radius - 1.2F, 0.0F, 1.0F);
    const QVector3D own = underWay ? other.wish - outwards * std::min(0.0F, dot(other.wish, outwards)) : QVector3D();
    float ownLane = 0;
    const bool clear = lane.apart > laneEdge * m_radius;
    if (const auto aside = clear ? std::nullopt : wayAside(leader, other, lane, laneLength)) {
        other.wish = capped(*aside + own * cleared, std::max(sizeOf(*aside), other.gait.speed));
    } else if (clear || (lane.apart > outOfLane * m_radius && lane.along < laneLength - m_radius)) {
        other.wish = own;
    } else {
        const float urgency = std::clamp((laneLength + 2 * m_radius - lane.along) / (4 * m_radius), 0.0F, 1.0F);
        const QVector3D back = other.position() + lane.direction * (1.5F * m_radius);
        const LanePoint further = nearestLanePoint(m_crowd, leader, lane.along + 4 * m_radius, back);
        const QVector3D direction = further.along > lane.along + 0.1F * m_radius
                                        ? unit(unit(flat(further.point - other.position())) + further.direction)
                                        : lane.direction;
        other.wish = direction * (urgency * paceFor(leader, other));
        other.clearsLane = true;
        ownLane = lane.along + 4 * m_radius;
    }
    other.yieldsTo = m_crowd.indexOf(leader);
    if (lane.apart < 2 * m_radius) leader.insisting = std::max(leader.insisting, insistSeconds);
    append(other, ownLane);
}
} // namespace

std::vector<int> giveWay(CrowdState& crowd) {
    std::vector<std::pair<std::pair<Standing, float>, int>> ranks;
    ranks.reserve(crowd.agents.size());
    for (Agent& agent : crowd.agents) {
        agent.precedence = unranked;
        agent.yieldsTo = -1;
        agent.clearsLane = agent.atEase = false;
        if (agent.present) ranks.emplace_back(rankOf(agent), crowd.indexOf(agent));
    }
    std::ranges::sort(ranks);
    RightOfWayRanking ranking(crowd);
    for (const auto& [rank, i] : ranks)
        if (crowd.agents[i].precedence == unranked) ranking.admit(crowd.agents[i]);
    return std::move(ranking.order);
}

} // namespace quad::steering

#include "runtime/sim/crowd/Passages.h"

#include "runtime/nav/Trace.h"

namespace quad::steering {

namespace {
using Turn = Passage::Turn;

// In radii.
constexpr float sampleSpacing = 0.7F, lookAhead = 32, longestPassage = 300;
constexpr float streamsWidth = 3.8F; ///< In less, two can pass but two groups would jostle.
constexpr float smallestLobby = 8;   ///< Narrows with less room between them are one passage.
constexpr float standOff = 6;        ///< How far from the entry people wait.
constexpr float followThrough = 3;   ///< How far past the exit a turn lasts.

/// In radii, and no more than `streamsWidth`.
float widthAt(const CrowdState& crowd, const NavPoint& at, QVector3D direction) {
    const float enough = streamsWidth * crowd.radius;
    const float left = roomTowards(*crowd.mesh, at, leftOf(direction), enough);
    const float width = left < enough ? left + roomTowards(*crowd.mesh, at, -leftOf(direction), enough) : enough;
    return width < enough ? width / crowd.radius : streamsWidth;
}

Passage passageAhead(const CrowdState& crowd, const Agent& agent) {
    const NavMesh& mesh = *crowd.mesh;
    const float r = crowd.radius;
    Passage found;
    float walked = 0, horizon = lookAhead * r + 2 * agent.gait.speed;
    const float length = agent.route.remaining(agent.position()) - agent.stoppingDistance;
    NavPoint from = agent.place;
    for (size_t c = 0; c < agent.route.size() && walked < horizon; ++c) {
        const Route::Corner& corner = agent.route[c];
        const QVector3D leg = corner.point.position - from.position, direction = unit(corner.byLink ? leg : flat(leg));
        const float pieces = std::ceil(sizeOf(leg) / (sampleSpacing * r));
        NavPoint at = from;
        for (int i = 1; float(i) <= pieces && walked < std::min(horizon, length); ++i) {
            walked += sizeOf(leg) / pieces;
            float width = 0;
            if (!corner.byLink) {
                const Trace trace = traceLine(mesh, at, lerp(from.at, corner.point.at, float(i) / pieces));
                at = {trace.polygon, trace.at, {}};
                width = trace.wall ? streamsWidth : widthAt(crowd, at, direction);
            }
            if (width >= streamsWidth) continue;
            found.tight = found.tight || width < passingWidth;
            if (found.samples.empty()) found.toEntry = walked;
            found.toExit = walked;
            found.samples.push_back({from.position + leg * (float(i) / pieces), direction});
            found.bounds.add(found.samples.back().position);
            horizon = std::min(walked + smallestLobby * r, longestPassage * r);
        }
        from = corner.point;
    }
    return found;
}

void lookForPassage(const CrowdState& crowd, Agent& agent) {
    Passage& known = agent.passage;
    Passage found = passageAhead(crowd, agent);
    const float r = crowd.radius;
    const bool same = !found.samples.empty() && !known.samples.empty() &&
                      crowd.within(found.samples.back().position, known.samples.back().position, 3) &&
                      dot(found.samples.back().direction, known.samples.back().direction) > 0;
    if (agent.hasTurn() && !same && known.toExit < 2 * r && known.toExit > -followThrough * r) {
        known.nextLook = r;
        return;
    }
    found.nextLook = found.samples.empty() ? lookAhead / 2 * r : std::max(2 * r, found.toEntry / 3);
    found.barred = known.barred;
    if (same || (agent.waiting() && !found.samples.empty())) {
        found.turn = known.turn;
        found.waited = known.waited;
        // The distance ranks those with a turn, and measuring it again would shuffle them.
        if (agent.hasTurn() && std::abs(found.toExit - known.toExit) < 2 * r) found.toExit = known.toExit;
    }
    known = std::move(found);
}

/// 1 if two go through the same place the same way, -1 if against each other, and otherwise 0.
int agreementOf(const CrowdState& crowd, const Passage& a, const Passage& b) {
    const float reach = (a.tight || b.tight ? passingWidth : streamsWidth) * crowd.radius;
    for (int axis = 0; axis < 3; ++axis)
        if (a.bounds.low[axis] > b.bounds.high[axis] + reach || b.bounds.low[axis] > a.bounds.high[axis] + reach)
            return 0;
    float agreement = 0;
    for (const Passage::Sample& mine : a.samples) {
        float least = reach * reach, alignment = 0;
        for (const Passage::Sample& theirs : b.samples) {
            const float square = (mine.position - theirs.position).lengthSquared();
            if (square >= least) continue;
            least = square;
            alignment = dot(mine.direction, theirs.direction);
        }
        agreement += alignment;
    }
    return int(agreement > 0.2F) - int(agreement < -0.2F);
}

bool shouldAsk(const CrowdState& crowd, const Agent& agent) {
    const float braking = agent.velocity.lengthSquared() / (2 * agent.gait.acceleration);
    if (agent.passage.toEntry < standOff * crowd.radius + braking) return true;
    return std::ranges::any_of(agent.neighbours, [&](int i) {
        const Agent& other = crowd.agents[i];
        return other.waiting() && crowd.within(other.position(), agent.position(), 4 + braking / crowd.radius) &&
               dot(other.position() - agent.position(), agent.course) > 0;
    });
}

/// Whether more than a couple are coming from each side.
bool isBusy(const CrowdState& crowd, const Passage& passage, const std::vector<const Agent*>& rivals) {
    int with = 0, against = 0;
    for (const Agent* other : rivals) {
        const int agreement = agreementOf(crowd, passage, other->passage);
        with += agreement > 0;
        against += agreement < 0;
        if (std::min(with, against) > 2) return true;
    }
    return false;
}

bool mayGo(const CrowdState& crowd, const Agent& agent, const std::vector<const Agent*>& rivals) {
    constexpr float longestWait = 5; // seconds for which latecomers may still join the stream that is going through
    const Passage& mine = agent.passage;
    const bool inside = mine.toEntry < 1.5F * crowd.radius;
    const auto goesFirst = [&](const Agent* other) {
        const bool ahead = other->hasTurn() || (!inside && other->waiting() && other->passage.barred <= 0 &&
                                                other->passage.waited > mine.waited + longestWait);
        return ahead && agreementOf(crowd, mine, other->passage) < 0;
    };
    return mine.barred <= 0 &&
           (std::ranges::none_of(rivals, goesFirst) || (!mine.tight && !isBusy(crowd, mine, rivals)));
}
} // namespace

void takeTurns(CrowdState& crowd, float seconds) {
    std::vector<const Agent*> rivals;
    std::vector<Agent*> asking;
    for (Agent& agent : crowd.agents) {
        if (!agent.walking) continue;
        Passage& passage = agent.passage;
        if (passage.barred > 0) passage.barred -= seconds;
        if (agent.waiting()) passage.waited += seconds;
        if (passage.nextLook <= 0 && !agent.landing) lookForPassage(crowd, agent);
        if (passage.samples.empty()) continue;
        rivals.push_back(&agent);
        if (agent.waiting() ? crowd.steps % 12 == 0 : !agent.hasTurn() && shouldAsk(crowd, agent))
            asking.push_back(&agent);
    }
    std::ranges::stable_sort(asking, {}, [&](const Agent* agent) {
        return agent->passage.toEntry + (agent->passage.toExit + agent->variation * crowd.radius) / 100;
    });
    for (Agent* agent : asking) agent->passage.turn = mayGo(crowd, *agent, rivals) ? Turn::Granted : Turn::Waiting;
}

} // namespace quad::steering

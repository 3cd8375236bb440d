#include "runtime/assets/Locomotion.h"

namespace quad {

namespace {

/// Imported characters call their clips "Walk", "Walking_A" or "Armature|walk": the shortest match wins.
int clipFor(const Model& model, const QString& chosen, const QString& word) {
    int best = chosen.isEmpty() ? -1 : model.findClip(chosen);
    if (best >= 0) return best;
    for (int c = 0; c < int(model.clips.size()); ++c)
        if (model.clips[c].name.contains(word, Qt::CaseInsensitive) &&
            (best < 0 || model.clips[c].name.size() < model.clips[best].name.size()))
            best = c;
    return best;
}

} // namespace

Locomotion::Cycle::Cycle(const Model& model, int number, float setPace, float defaultPace)
    : clip(number), pace(setPace) {
    constexpr float leastTravel = 0.05F; // metres
    if (clip < 0) return;
    const float duration = model.clips[clip].duration();
    Pose first = Pose::rest(model), last = first;
    first.apply(model.clips[clip], 0);
    last.apply(model.clips[clip], duration);
    const std::vector<QMatrix4x4> world = first.worldMatrices(model);
    for (int node = 0; node < int(model.nodes.size()); ++node) {
        const int parent = model.nodes[node].parent;
        const QVector3D drift = last.locals[node].translation - first.locals[node].translation;
        const float travel = flat(parent < 0 ? drift : world[parent].mapVector(drift)).length();
        if (travel < leastTravel || duration <= 0) continue;
        if (drifts.empty() && setPace == defaultPace) pace = travel / duration;
        drifts.emplace_back(node, drift);
    }
}

Pose Locomotion::Cycle::poseAt(const Model& model, float phase) const {
    Pose pose = Pose::rest(model);
    pose.apply(model.clips[clip], phase * model.clips[clip].duration());
    for (const auto& [node, drift] : drifts) pose.locals[node].translation -= drift * phase;
    return pose;
}

Locomotion::Locomotion(const Model& model, const ClipMap& names)
    : m_idle(clipFor(model, names.idle, "idle")), m_turn(clipFor(model, names.turn, "turn")),
      m_wave(clipFor(model, names.wave, "wave")), m_talk(clipFor(model, names.talk, "talk")),
      m_walk(model, clipFor(model, names.walk, "walk"), names.walkPace, ClipMap().walkPace),
      m_run(model, clipFor(model, names.run, "run"), names.runPace, ClipMap().runPace) {
    m_run.pace = std::max(m_run.pace, m_walk.pace + 0.01F);
}

Pose Locomotion::advance(const Model& model, const Activity& activity, float seconds) {
    int standing = activity.clip.isEmpty() ? -1 : model.findClip(activity.clip);
    if (standing < 0)
        standing = activity.gesture == Gesture::Wave ? m_wave : activity.gesture == Gesture::Talk ? m_talk : -1;
    if (standing < 0 && std::abs(activity.turning) > 40 && activity.speed < 0.3F) standing = m_turn;
    m_standing.play(standing < 0 ? m_idle : standing);
    m_standing.advance(seconds);
    Pose pose = m_standing.pose(model);

    // Eased, so that a sudden stop does not snap the legs together.
    m_speed = std::lerp(activity.speed, m_speed, std::exp(-seconds * 18));
    const float stepping = std::min(1.0F, m_speed / m_walk.pace),
                running =
                    m_run.clip < 0 ? 0 : std::clamp((m_speed - m_walk.pace) / (m_run.pace - m_walk.pace), 0.0F, 1.0F);
    if (m_walk.clip < 0 || stepping < 0.01F) return pose;
    const auto strideOf = [&](const Cycle& cycle) {
        return cycle.clip < 0 ? 0 : cycle.pace * model.clips[cycle.clip].duration();
    };
    const float stride = stepping * std::lerp(strideOf(m_walk), strideOf(m_run), running);
    if (stride > 0) m_phase = std::fmod(m_phase + m_speed * seconds / stride, 1.0F);
    Pose moving = m_walk.poseAt(model, m_phase);
    if (running > 0) moving.blendTowards(m_run.poseAt(model, m_phase), running);
    pose.blendTowards(moving, stepping);
    return pose;
}

} // namespace quad

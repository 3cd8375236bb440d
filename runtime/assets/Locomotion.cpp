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

Locomotion::Locomotion(const Model& model, const ClipMap& names)
    : m_idle(clipFor(model, names.idle, "idle")), m_walk(clipFor(model, names.walk, "walk")),
      m_run(clipFor(model, names.run, "run")), m_turn(clipFor(model, names.turn, "turn")),
      m_wave(clipFor(model, names.wave, "wave")), m_talk(clipFor(model, names.talk, "talk")),
      m_walkPace(names.walkPace), m_runPace(std::max(names.runPace, names.walkPace + 0.01F)) {}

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
    const float stepping = std::min(1.0F, m_speed / m_walkPace),
                running = m_run < 0 ? 0 : std::clamp((m_speed - m_walkPace) / (m_runPace - m_walkPace), 0.0F, 1.0F);
    if (m_walk < 0 || stepping < 0.01F) return pose;
    const Clip &walk = model.clips[m_walk], &run = model.clips[m_run < 0 ? m_walk : m_run];
    const float stride = stepping * std::lerp(m_walkPace * walk.duration(), m_runPace * run.duration(), running);
    if (stride > 0) m_phase = std::fmod(m_phase + m_speed * seconds / stride, 1.0F);
    const auto poseIn = [&](const Clip& clip) {
        Pose posed = Pose::rest(model);
        posed.apply(clip, m_phase * clip.duration());
        return posed;
    };
    Pose moving = poseIn(walk);
    if (running > 0) moving.blendTowards(poseIn(run), running);
    pose.blendTowards(moving, stepping);
    return pose;
}

} // namespace quad

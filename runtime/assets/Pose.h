#pragma once

#include "runtime/assets/Model.h"

namespace quad {

/// The local transform and morph weights of every node.
struct Pose {
    std::vector<Trs> locals;
    std::vector<std::vector<float>> weights;

    static Pose rest(const Model& model);
    /// Sets what the clip animates. Times outside it hold the first or last key.
    void apply(const Clip& clip, float time);
    void blendTowards(const Pose& other, float share);
    std::vector<QMatrix4x4> worldMatrices(const Model& model) const;
};

/// Plays looping clips, fading from one to the next.
class Animator {
public:
    /// -1 is the rest pose. Asking for the current clip changes nothing.
    void play(int clip);
    /// `rate` scales the clip's time but not the fade.
    void advance(float seconds, float rate = 1);
    Pose pose(const Model& model) const;

    static constexpr float fadeSeconds = 0.2F;

private:
    struct Track {
        int clip = -1;
        float time = 0;
    };

    Track m_current, m_previous;
    float m_fade = 1;
    bool m_started = false;
};

std::vector<QMatrix4x4> jointMatrices(const Skin& skin, const std::vector<QMatrix4x4>& world);
QMatrix4x4 skinMatrix(const Primitive& primitive, size_t vertex, const std::vector<QMatrix4x4>& joints);
void applyMorphs(Primitive& primitive, const std::vector<float>& weights);
void applySkin(Primitive& primitive, const std::vector<QMatrix4x4>& joints);

} // namespace quad

#include "runtime/assets/Pose.h"

namespace quad {

namespace {
QQuaternion quaternionAt(const float* xyzw) {
    return {xyzw[3], xyzw[0], xyzw[1], xyzw[2]};
}

void sampleChannel(const Channel& channel, float time, std::vector<float>& out) {
    const size_t width = channel.width();
    const bool cubic = channel.interpolation == Interpolation::Cubic;
    const auto value = [&](size_t key) { return channel.values.data() + (cubic ? 3 * key + 1 : key) * width; };
    const size_t next = std::ranges::upper_bound(channel.times, time) - channel.times.begin();
    const size_t key = next == 0 ? 0 : next - 1;
    out.assign(value(key), value(key) + width);
    if (next == 0 || next == channel.times.size() || channel.interpolation == Interpolation::Step) return;
    const float span = channel.times[next] - channel.times[key], t = (time - channel.times[key]) / span;
    const float *a = value(key), *b = value(next);
    if (cubic) {
        const float *leaving = a + width, *arriving = b - width, u = 1 - t;
        for (size_t i = 0; i < width; ++i)
            out[i] = u * u * ((1 + 2 * t) * a[i] + t * span * leaving[i]) +
                     t * t * ((3 - 2 * t) * b[i] - u * span * arriving[i]);
    } else if (channel.target == Animated::Rotation) {
        const QQuaternion q = QQuaternion::slerp(quaternionAt(a), quaternionAt(b), t);
        out = {q.x(), q.y(), q.z(), q.scalar()};
    } else {
        for (size_t i = 0; i < width; ++i) out[i] = std::lerp(a[i], b[i], t);
    }
}
} // namespace

Pose Pose::rest(const Model& model) {
    Pose pose;
    for (const Node& node : model.nodes) {
        pose.locals.push_back(node.local);
        pose.weights.push_back(node.weights.empty() && node.mesh >= 0 ? model.meshes[node.mesh].weights : node.weights);
    }
    return pose;
}

void Pose::apply(const Clip& clip, float time) {
    std::vector<float> v;
    for (const Channel& channel : clip.channels) {
        sampleChannel(channel, time, v);
        Trs& local = locals[channel.node];
        switch (channel.target) {
        case Animated::Translation: local.translation = {v[0], v[1], v[2]}; break;
        case Animated::Rotation: local.rotation = quaternionAt(v.data()).normalized(); break;
        case Animated::Scale: local.scale = {v[0], v[1], v[2]}; break;
        case Animated::Weights: weights[channel.node] = v; break;
        }
    }
}

void Pose::blendTowards(const Pose& other, float share) {
    for (size_t i = 0; i < locals.size(); ++i) {
        const Trs &a = locals[i], &b = other.locals[i];
        locals[i] = {lerp(a.translation, b.translation, share), QQuaternion::slerp(a.rotation, b.rotation, share),
                     lerp(a.scale, b.scale, share)};
        weights[i].resize(std::max(weights[i].size(), other.weights[i].size()));
        for (size_t w = 0; w < weights[i].size(); ++w)
            weights[i][w] = std::lerp(weights[i][w], w < other.weights[i].size() ? other.weights[i][w] : 0.0F, share);
    }
}

std::vector<QMatrix4x4> Pose::worldMatrices(const Model& model) const {
    std::vector<QMatrix4x4> world(locals.size());
    for (size_t i = 0; i < locals.size(); ++i) {
        const int parent = model.nodes[i].parent;
        world[i] = parent < 0 ? locals[i].matrix() : world[parent] * locals[i].matrix();
    }
    return world;
}

void Animator::play(int clip) {
    if (m_started && clip == m_current.clip) return;
    m_previous = m_current;
    m_current = {clip, 0};
    m_fade = m_started ? 0 : 1;
    m_started = true;
}

void Animator::advance(float seconds, float rate) {
    m_current.time += seconds * rate;
    m_previous.time += seconds;
    m_fade = std::min(1.0F, m_fade + seconds / fadeSeconds);
}

Pose Animator::pose(const Model& model) const {
    const auto poseOf = [&](Track track) {
        Pose result = Pose::rest(model);
        if (track.clip < 0 || size_t(track.clip) >= model.clips.size()) return result;
        const Clip& clip = model.clips[track.clip];
        const float duration = clip.duration();
        result.apply(clip, duration > 0 ? std::fmod(track.time, duration) : 0);
        return result;
    };
    Pose result = poseOf(m_current);
    if (m_fade < 1) result.blendTowards(poseOf(m_previous), 1 - m_fade);
    return result;
}

std::vector<QMatrix4x4> jointMatrices(const Skin& skin, const std::vector<QMatrix4x4>& world) {
    std::vector<QMatrix4x4> joints(skin.joints.size());
    for (size_t i = 0; i < joints.size(); ++i) joints[i] = world[skin.joints[i]] * skin.inverseBind[i];
    return joints;
}

QMatrix4x4 skinMatrix(const Primitive& primitive, size_t vertex, const std::vector<QMatrix4x4>& joints) {
    const QVector4D weights = primitive.weights[vertex];
    QMatrix4x4 m = joints[primitive.joints[vertex][0]] * weights[0];
    for (int i = 1; i < 4; ++i)
        if (weights[i] > 0) m += joints[primitive.joints[vertex][i]] * weights[i];
    return m;
}

void applyMorphs(Primitive& primitive, const std::vector<float>& weights) {
    for (size_t m = 0; m < std::min(weights.size(), primitive.morphs.size()); ++m) {
        if (weights[m] == 0) continue;
        const Morph& morph = primitive.morphs[m];
        for (size_t i = 0; i < morph.positions.size(); ++i) primitive.positions[i] += morph.positions[i] * weights[m];
        for (size_t i = 0; i < morph.normals.size(); ++i) primitive.normals[i] += morph.normals[i] * weights[m];
    }
}

void applySkin(Primitive& primitive, const std::vector<QMatrix4x4>& joints) {
    for (size_t i = 0; i < primitive.joints.size(); ++i) {
        const QMatrix4x4 m = skinMatrix(primitive, i, joints);
        primitive.positions[i] = m.map(primitive.positions[i]);
        if (!primitive.normals.empty()) primitive.normals[i] = unit(m.mapVector(primitive.normals[i]));
    }
}

} // namespace quad

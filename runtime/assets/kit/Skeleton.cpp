#include "runtime/assets/kit/Skeleton.h"

#include "runtime/assets/kit/Pieces.h"

namespace quad {

namespace kit {
namespace {

constexpr float limb = 0.38F; // the length of a thigh, and of a shin

struct BonePlace {
    const char* name;
    int parent;
    QVector3D position;
};

constexpr std::array<BonePlace, BoneCount> bones{{{"hips", -1, {0, 0.86F, 0}},
                                                  {"chest", Hips, {0, 0.92F, 0}},
                                                  {"head", Chest, {0, 1.38F, 0}},
                                                  {"arm.L", Chest, {0.25F, 1.32F, 0}},
                                                  {"forearm.L", ArmL, {0.25F, 1.06F, 0}},
                                                  {"thigh.L", Hips, {0.1F, 0.84F, 0}},
                                                  {"shin.L", ThighL, {0.1F, 0.46F, 0}},
                                                  {"foot.L", ShinL, {0.1F, 0.08F, 0}},
                                                  {"arm.R", Chest, {-0.25F, 1.32F, 0}},
                                                  {"forearm.R", ArmR, {-0.25F, 1.06F, 0}},
                                                  {"thigh.R", Hips, {-0.1F, 0.84F, 0}},
                                                  {"shin.R", ThighR, {-0.1F, 0.46F, 0}},
                                                  {"foot.R", ShinR, {-0.1F, 0.08F, 0}}}};

struct Stance {
    std::array<QVector3D, BoneCount> angles{}; ///< Euler degrees.
    float drop = 0;

    /// Bends a leg so that its sole is level, `ahead` of the hip and `lift` above the floor.
    void plant(int side, float ahead, float lift) {
        const float below = 2 * limb - drop - lift;
        const float lean = std::atan2(ahead, below) * 180 / pi,
                    bend = std::acos(std::min(1.0F, std::hypot(ahead, below) / 2 / limb)) * 180 / pi;
        angles[ThighL + side * toRight].setX(-lean - bend);
        angles[ShinL + side * toRight].setX(2 * bend);
        angles[FootL + side * toRight].setX(lean - bend);
    }
};

/// A foot on the ground moves back at exactly the clip's speed: `cycle` metres a cycle, for the share `contact` of it.
Stance stride(float phase, float cycle, float contact, float lift, float lean) {
    Stance stance;
    const float swing = std::cos(phase), reach = cycle * contact / 2;
    stance.drop = contact < 0.5F ? 0.08F + 0.015F * std::sin(2 * phase) : 0.036F + 0.03F * std::cos(2 * phase);
    for (const int side : {0, 1}) {
        const float at = std::fmod(phase / 2 / pi + float(side) / 2, 1.0F), air = (at - contact) / (1 - contact);
        if (air < 0)
            stance.plant(side, reach - cycle * at, 0);
        else
            stance.plant(side, -reach * std::cos(pi * air), lift * std::sin(pi * air));
        stance.angles[ArmL + side * toRight] = {(side ? -1.0F : 1.0F) * swing * (22 + 2 * lean), 0,
                                                side ? -4.0F : 4.0F};
        stance.angles[ForearmL + side * toRight].setX(-12 - lean * 6);
    }
    stance.angles[Chest] = {lean, 5 * swing, 0};
    return stance;
}

Stance standing(float phase) {
    Stance stance;
    for (const int side : {0, 1}) {
        stance.angles[ArmL + side * toRight].setZ(side ? -4 : 4);
        stance.angles[ForearmL + side * toRight].setX(-12);
    }
    stance.angles[Chest].setX(1.2F * std::sin(phase));
    stance.angles[Head].setY(7 * std::sin(phase));
    return stance;
}

/// The weight is on the left leg, the right knee is loose and the arms hang unevenly.
Stance atEase(float phase) {
    const float tilt = 3 + 0.8F * std::sin(phase), breath = std::sin(2 * phase);
    Stance stance;
    stance.drop = 0.006F;
    stance.angles[Hips].setZ(tilt);
    stance.angles[Chest] = {1 + breath, -5, -1.8F * tilt};
    stance.angles[Head] = {1, 5 + 9 * std::sin(phase), 1.6F * tilt};
    stance.angles[ThighL].setZ(-tilt - 1);
    stance.angles[ThighR] = {-13, -12, -tilt - 6};
    stance.angles[ShinR].setX(15);
    stance.angles[FootR].setZ(6);
    stance.angles[ArmL] = {7 + breath, 0, 10};
    stance.angles[ForearmL] = {-22, -15, 0};
    stance.angles[ArmR] = {3 - breath, 0, -5};
    stance.angles[ForearmR] = {-34 - 2 * breath, 22, 0};
    return stance;
}

Stance turning(float phase) {
    Stance stance = standing(0);
    stance.drop = 0.01F;
    for (const int side : {0, 1}) stance.plant(side, 0, 0.06F * std::max(0.0F, std::sin(phase + float(side) * pi)));
    return stance;
}

Stance waving(float phase) {
    Stance stance = standing(0);
    stance.angles[ArmR] = {0, 0, -115};
    stance.angles[ForearmR] = {0, 0, -45 + 24 * std::sin(2 * phase)};
    stance.angles[Head].setZ(5);
    return stance;
}

Stance talking(float phase) {
    Stance stance = atEase(phase);
    stance.angles[ForearmR] = {-70 + 16 * std::sin(3 * phase), -20 * std::sin(phase), 0};
    stance.angles[ForearmL].setX(-38 - 24 * std::sin(2 * phase));
    stance.angles[Head].setX(4 * std::sin(4 * phase));
    return stance;
}

Clip sampledClip(const char* name, float seconds, Stance (*stanceAt)(float phase)) {
    constexpr int keys = 32;
    Clip clip{name};
    for (int bone = 0; bone < BoneCount; ++bone) clip.channels.push_back({bone + 1, Animated::Rotation});
    clip.channels.push_back({Hips + 1, Animated::Translation});
    for (int key = 0; key <= keys; ++key) {
        const Stance stance = stanceAt(2 * pi * float(key % keys) / keys);
        for (Channel& channel : clip.channels) {
            channel.times.push_back(seconds * float(key) / keys);
            const QQuaternion q = QQuaternion::fromEulerAngles(stance.angles[channel.node - 1]);
            if (channel.target == Animated::Rotation)
                channel.values.insert(channel.values.end(), {q.x(), q.y(), q.z(), q.scalar()});
            else
                channel.values.insert(channel.values.end(), {0, bones[Hips].position.y() - stance.drop, 0});
        }
    }
    return clip;
}

} // namespace

void addSkeleton(Model& model) {
    constexpr float walkSeconds = 0.8F, runSeconds = 0.62F;
    model.nodes[0].skin = 0;
    Skin& skin = model.skins.emplace_back();
    for (const BonePlace& bone : bones) {
        skin.joints.push_back(int(model.nodes.size()));
        skin.inverseBind.push_back(Trs{-bone.position}.matrix());
        const bool root = bone.parent < 0;
        model.nodes.push_back({bone.name,
                               root ? -1 : bone.parent + 1,
                               {root ? bone.position : bone.position - bones[bone.parent].position}});
    }
    model.clips = {sampledClip("idle", 4, atEase),
                   sampledClip("walk", walkSeconds,
                               [](float phase) { return stride(phase, walkClipSpeed * walkSeconds, 0.5F, 0.09F, 2); }),
                   sampledClip("run", runSeconds,
                               [](float phase) { return stride(phase, runClipSpeed * runSeconds, 0.25F, 0.26F, 10); }),
                   sampledClip("turn", 0.6F, turning),
                   sampledClip("wave", 1.2F, waving),
                   sampledClip("talk", 3, talking)};
}

} // namespace kit

} // namespace quad

#include "runtime/assets/kit/Pieces.h"

namespace quad {

namespace kit {
using namespace palette;

namespace {
enum Bone : quint16 { Hips, Chest, Head, ArmL, ForearmL, ThighL, ShinL, ArmR, ForearmR, ThighR, ShinR, BoneCount };

constexpr int toRight = ArmR - ArmL;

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
                                                  {"arm.R", Chest, {-0.25F, 1.32F, 0}},
                                                  {"forearm.R", ArmR, {-0.25F, 1.06F, 0}},
                                                  {"thigh.R", Hips, {-0.1F, 0.84F, 0}},
                                                  {"shin.R", ThighR, {-0.1F, 0.46F, 0}}}};

void body(Builder& b, const Looks& looks) {
    b.joint = Hips;
    b.box({0, 0.76F, 0}, {0.37F, 0.18F, 0.22F}, looks.trousers, 0.04F);
    b.joint = Chest;
    b.box({0, 0.88F, 0}, {0.4F, 0.5F, 0.25F}, looks.top, 0.06F);
    b.box({0.09F, 1.14F, 0.125F}, {0.08F, 0.1F, 0.01F}, white);
    b.joint = Head;
    b.box({0, 1.36F, 0}, {0.11F, 0.08F, 0.11F}, looks.skin);
    b.box({0, 1.41F, 0}, {0.29F, 0.31F, 0.28F}, looks.skin, 0.06F);
    b.box({0, 1.63F, -0.005F}, {0.32F, 0.14F, 0.32F}, looks.hair, 0.05F);
    b.box({0, looks.longHair ? 1.3F : 1.48F, -0.085F}, {0.33F, looks.longHair ? 0.4F : 0.22F, 0.18F}, looks.hair,
          0.05F);
    b.panel({0, 1.485F, 0.142F}, 0.07F, 0.014F, brick);
    for (const int side : {0, 1}) {
        const float s = side ? -1 : 1;
        const auto use = [&](Bone left) { b.joint = quint16(left + side * toRight); };
        b.joint = Head;
        b.panel({s * 0.06F, 1.55F, 0.142F}, 0.032F, 0.048F, ink);
        use(ArmL);
        b.box({s * 0.25F, 1.03F, 0}, {0.12F, 0.33F, 0.14F}, looks.top, 0.035F);
        use(ForearmL);
        b.box({s * 0.25F, 0.77F, 0}, {0.095F, 0.31F, 0.105F}, looks.skin, 0.03F);
        use(ThighL);
        b.box({s * 0.1F, 0.42F, 0}, {0.165F, 0.43F, 0.19F}, looks.trousers, 0.035F);
        use(ShinL);
        b.box({s * 0.1F, 0.07F, 0}, {0.145F, 0.42F, 0.16F}, looks.trousers, 0.03F);
        b.box({s * 0.1F, 0, 0.04F}, {0.15F, 0.09F, 0.27F}, white, 0.03F);
    }
}

struct Stance {
    std::array<QVector3D, BoneCount> angles{}; ///< Euler degrees.
    float drop = 0;
};

Stance stride(float phase, float swing, float lean) {
    Stance stance;
    for (const int side : {0, 1}) {
        const float p = phase + float(side) * pi;
        stance.angles[ThighL + side * toRight].setX(-swing * std::sin(p));
        stance.angles[ShinL + side * toRight].setX(swing * 1.6F * std::max(0.0F, std::cos(p + 0.4F)));
        stance.angles[ArmL + side * toRight] = {swing * 0.9F * std::sin(p), 0, side ? -4.0F : 4.0F};
        stance.angles[ForearmL + side * toRight].setX(-12 - lean * 6);
    }
    stance.angles[Chest] = {lean, 5 * std::sin(phase), 0};
    stance.drop = 0.42F * (1 - std::cos(radians(swing * std::sin(phase))));
    return stance;
}

Stance standing(float phase) {
    Stance stance = stride(0, 0, 0);
    stance.angles[Chest].setX(1.2F * std::sin(phase));
    stance.angles[Head].setY(7 * std::sin(phase));
    return stance;
}

Clip sampledClip(const char* name, float seconds, Stance (*stanceAt)(float phase)) {
    constexpr int keys = 16;
    Clip clip{name};
    for (int bone = 0; bone < BoneCount; ++bone) clip.channels.push_back({bone + 1, Animated::Rotation});
    clip.channels.push_back({Hips + 1, Animated::Translation});
    for (int key = 0; key <= keys; ++key) {
        const Stance stance = stanceAt(2 * pi * float(key) / keys);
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

Model person(const Looks& looks) {
    Builder b;
    body(b, looks);
    Model model = b.finish(true);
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
    model.clips = {sampledClip("idle", 4, standing),
                   sampledClip("walk", 1, [](float phase) { return stride(phase, 27, 2); }),
                   sampledClip("run", 0.62F, [](float phase) { return stride(phase, 42, 10); })};
    return model;
}

} // namespace kit

} // namespace quad

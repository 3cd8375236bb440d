#include "runtime/player/screens/Figures.h"

namespace quad {

std::vector<Figure> figuresOf(const Playback& playback, const ModelRef& avatar) {
    const Simulation& simulation = playback.simulation();
    std::vector<Figure> figures;
    for (const auto& [body, turning] : playback.shown()) {
        Trs place{body.position, QQuaternion::fromAxisAndAngle(up, body.heading)};
        Figure figure{0, avatar, {}, body.riding ? 0 : body.speed, {.turning = turning}};
        if (!figures.empty()) {
            const Npc& npc = simulation.characters()[figures.size() - 1];
            place.scale = simulation.scene().find(npc.id)->scale;
            figure.key = npc.id.value;
            figure.model = npc.settings().model;
            figure.clips = npc.settings().clips;
            figure.activity.clip = npc.clip();
            figure.activity.gesture = npc.waving()            ? Gesture::Wave
                                      : npc.dialogue().line() ? Gesture::Talk
                                                              : Gesture::None;
        }
        figure.transform = place.matrix();
        figures.push_back(figure);
    }
    return figures;
}

} // namespace quad

#include "editor/bake/scene/Enclosure.h"

namespace quad {

std::vector<int> inhabitedShells(const BakeInput& input, const BakeGeometry& geometry, const QMatrix4x4& transform) {
    std::vector<int> shells;
    for (int s = 0; s < int(geometry.shells.size()); ++s) {
        const bool inhabited =
            geometry.shells[s].twoSided && std::ranges::any_of(input.seeds, [&](QVector3D seed) {
                const QVector3D local = transform.inverted().map(seed + up * input.settings.agentHeight / 2);
                return geometry.shells[s].bounds.meets({local, local}) && geometry.encloses(s, local);
            });
        if (inhabited) shells.push_back(s);
    }
    return shells;
}

void judgeEnclosure(const BakeInput& input, const BakeGeometry& geometry, const QMatrix4x4& transform, const Box& rest,
                    ShellUse& use) {
    constexpr float slack = 0.05F, clearance = 2, lowestSky = 10; // metres
    constexpr float leastGround = 4;                              // square metres
    const BakeGeometry::Shell& shell = geometry.shells[geometry.largestShell];
    const Box bounds = shell.bounds.mapped(transform);
    Box together = bounds;
    together.add(rest);
    if ((together.size() - bounds.size()).length() > slack) return;
    if (shell.twoSided && input.seeds.empty()) use.hollow.push_back(geometry.largestShell);

    // A room faces inwards, and things stand on its floor. A sky does not, or they float high above its bottom.
    const bool outward = shell.volume > 0 && !shell.twoSided;
    const bool floating =
        bounds.size().y() >= lowestSky && rest.low.y() - bounds.low.y() >= clearance &&
        std::ranges::none_of(input.seeds, [&](QVector3D seed) { return seed.y() < rest.low.y() - clearance / 2; });
    if (rest.size().x() * rest.size().z() < leastGround || bounds.high.y() - rest.high.y() < clearance ||
        !(outward || floating))
        return;
    // The thick walls of a building are one shell too, but what stands between them is not inside it.
    const QMatrix4x4 inverse = transform.inverted();
    for (int corner = 0; corner < 8; ++corner)
        if (!geometry.encloses(geometry.largestShell,
                               inverse.map(lerp(rest.centre(), rest.corner(corner), 0.6F) + up * clearance / 2)))
            return;
    use.sky = geometry.largestShell;
    use.skyIsFar = std::min(bounds.size().x(), bounds.size().z()) > 2 * std::max(rest.size().x(), rest.size().z());
}

} // namespace quad

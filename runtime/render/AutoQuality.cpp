#include "runtime/render/AutoQuality.h"

namespace quad {

namespace {
constexpr std::array<Effort, 6> ladder{
    {{0.5F}, {0.65F}, {0.8F}, {1}, {1, Smoothing::Blur, true}, {1, Smoothing::Multisample, true}}};
}

Effort effortFor(Quality quality) {
    return ladder[quality == Quality::Low ? 1 : quality == Quality::Medium ? 4 : 5];
}

AutoQuality::AutoQuality(bool softwareRenderer) : m_level(softwareRenderer ? 3 : 5) {}

Effort AutoQuality::effort() const {
    return ladder[size_t(m_level)];
}

void AutoQuality::frameTook(float milliseconds) {
    constexpr size_t window = 9;
    m_recent.push_back(milliseconds);
    if (m_recent.size() < window) return;
    // The median, so that one frame that compiled a shader does not count.
    std::ranges::sort(m_recent);
    const float typical = m_recent[window / 2];
    m_recent.clear();
    if (typical > budgetMs && m_level > 0)
        m_tooSlow = m_level--;
    else if (typical < budgetMs * 0.65F && m_level + 1 < int(ladder.size()) && m_level + 1 != m_tooSlow)
        ++m_level;
}

} // namespace quad

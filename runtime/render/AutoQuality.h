#pragma once

#include "runtime/render/Drawables.h"

namespace quad {

Effort effortFor(Quality quality);

/// Quality "Auto": trades resolution and smoothing for frame rate, from how long frames really take.
class AutoQuality {
public:
    static constexpr float budgetMs = 36;

    explicit AutoQuality(bool softwareRenderer);
    Effort effort() const;
    void frameTook(float milliseconds);

    /// After a change of scene or size, a level that was too slow may be tried again.
    void forget() { m_tooSlow = -1; }

private:
    int m_level;
    int m_tooSlow = -1;
    std::vector<float> m_recent;
};

} // namespace quad

#pragma once

#include "runtime/render/Drawables.h"

#include <QSet>

namespace quad {

/// What the student has chosen, and where they have been.
struct Preferences {
    float volume = 0.7F;
    Quality quality = Quality::Auto;
    bool fullScreen = false;
    bool showFrameRate = false;
    bool knowsKeys = false;
    QString avatar = "person-gold";
    QSet<SceneId> visited;

    /// From this user's settings on this computer. What is missing or makes no sense takes its default.
    static Preferences load();
    void store() const;
};

} // namespace quad

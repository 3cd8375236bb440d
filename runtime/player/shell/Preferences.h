#pragma once

#include "runtime/render/Drawables.h"

namespace quad {

/// What a key can be set to do.
enum class Control { Forward, Left, Back, Right, Run, Use, View, Places, Tasks, Notebook, Keys };

constexpr auto choices(Control) {
    return std::to_array<Choice>({{"forward", Tr::later("Walk forwards")},
                                  {"left", Tr::later("Walk left")},
                                  {"back", Tr::later("Walk back")},
                                  {"right", Tr::later("Walk right")},
                                  {"run", Tr::later("Run")},
                                  {"use", Tr::later("Open or talk")},
                                  {"view", Tr::later("Near or far view")},
                                  {"places", Tr::later("Where to?")},
                                  {"tasks", Tr::later("Tasks")},
                                  {"notebook", Tr::later("Notebook")},
                                  {"keys", Tr::later("Show the keys")}});
}

using KeyMap = std::array<int, choices(Control()).size()>;
constexpr KeyMap standardKeys{Qt::Key_W, Qt::Key_A, Qt::Key_S, Qt::Key_D, Qt::Key_Shift, Qt::Key_E,
                              Qt::Key_V, Qt::Key_M, Qt::Key_T, Qt::Key_N, Qt::Key_H};

/// What the student has chosen.
struct Preferences {
    float volume = 0.7F;
    Quality quality = Quality::Auto;
    bool fullScreen = false;
    bool showFrameRate = false;
    bool knowsKeys = false;
    QString avatar = "person-gold";
    bool listView = false;
    int textScale = 100; ///< Per cent.
    bool highContrast = false;
    bool reducedMotion = false;
    bool avoidStairs = false;
    KeyMap keys = standardKeys;

    /// A length that grows with the text size.
    int scaled(int pixels) const { return pixels * textScale / 100; }

    /// The player's style sheet, at this text size and contrast.
    QString styleSheet() const;

    /// The standard key for what `pressed` does, which is all that screens know. 0 for one that was set free.
    int standardKeyFor(int pressed) const;
    /// If the key did something else, the two swap.
    void bind(Control control, int key);
    QString keyName(Control control) const;

    /// From this user's settings on this computer. What is missing or makes no sense takes its default.
    static Preferences load();
    void store() const;
};

/// On a Cyrillic layout, the Latin letter that shares the key.
int latinKey(int key);

} // namespace quad

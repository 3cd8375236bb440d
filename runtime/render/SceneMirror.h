#pragma once

#include "runtime/assets/Locomotion.h"
#include "runtime/assets/SceneIndex.h"
#include "runtime/render/Viewport.h"

namespace quad {

/// Somebody in motion, as the simulation has them.
struct Figure {
    quint64 key = 0;
    ModelRef model;
    QMatrix4x4 transform;
    float speed = 0;
    Activity activity; ///< Its speed is taken from the one above.
    ClipMap clips;
};

/// Keeps a viewport showing a scene.
class SceneMirror {
public:
    enum class Mode {
        Editing, ///< Characters and animated props stand still where they were placed.
        Playing, ///< Props play their clips, and characters come from animate().
    };

    SceneMirror(Viewport& viewport, ModelLibrary& library) : m_viewport(viewport), m_library(library) {}

    /// A model that cannot be loaded is left out.
    void show(const ProjectFile& file, const Scene& scene, Mode mode);
    void clear();

    /// Hides the storeys above this one, from the next show() on.
    void setTopStorey(std::optional<int> storey) { m_index.setTopStorey(storey); }

    /// `more` are drawn as they are.
    void animate(const ProjectFile& file, const std::vector<Figure>& figures, float seconds,
                 std::vector<Actor> more = {});

    /// Stops the clouds.
    void setStill(bool still) { m_still = still; }

    /// The scene last shown.
    const SceneIndex& index() const { return m_index; }

    /// Of the models shown, without the sea.
    const Box& bounds() const { return m_bounds; }

private:
    Viewport& m_viewport;
    ModelLibrary& m_library;
    std::vector<SceneModel> m_animatedProps;
    std::map<quint64, Animator> m_animators;
    Box m_bounds;
    SceneIndex m_index;

    struct Walker {
        ShapePtr shape;
        ClipMap clips;
        Locomotion locomotion;
    };

    std::map<quint64, Walker> m_walkers;
    quint64 m_seabedKey = 0;
    ShapePtr m_clouds;
    float m_cloudHeading = 0;
    bool m_still = false;
};

} // namespace quad

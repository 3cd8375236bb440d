#pragma once

#include "editor/bake/Diagnosis.h"
#include "editor/ui/shell/Workspace.h"
#include "runtime/lesson/NavOverlay.h"

namespace quad {

/// Keeps a navmesh of the scene being edited up to date in the background, once it has been asked for.
class LiveBake : public QObject {
    Q_OBJECT
public:
    struct State {
        NavMeshPtr mesh; ///< Null when off, or when the bake failed.
        std::shared_ptr<const BakeInput> input;
        NavMeshPtr stepFree; ///< This and the next only while they are shown or wanted.
        std::shared_ptr<const BakeInput> stepFreeInput;
        NavPicture picture;
        QStringList problems;
    };

    LiveBake(Workspace& workspace, BusyBar& bar);

    ~LiveBake() override { m_bar.abandon(); }

    void setEnabled(bool enabled);

    bool enabled() const { return m_enabled; }

    void setView(const NavView& view);

    void setStepFreeWanted(bool wanted);

    const NavView& view() const { return m_view; }

    const State& state() const { return m_state; }

    bool settled() const { return !m_bar.busy() && !m_rest.isActive(); }

signals:
    void changed();

private:
    void request();
    void findTightSpots();

    Workspace& m_workspace;
    BusyBar& m_bar;
    std::shared_ptr<Diagnoser> m_diagnoser =
        std::make_shared<Diagnoser>(); ///< Touched only by the one job that is running.
    bool m_stepFreeWanted = false;
    bool m_enabled = false;
    bool m_stale = false;
    bool m_surveying = false;
    NavView m_view;
    State m_state;
    QTimer m_rest;
};

} // namespace quad

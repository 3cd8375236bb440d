#pragma once

#include "editor/ui/scene/SceneView.h"
#include "editor/ui/shell/LiveCheck.h"

#include <QComboBox>
#include <QPushButton>

namespace quad {

/// The part of the Path Lab that finds the way between two places of the campus, as students get it.
class RoutePanel : public QWidget {
public:
    RoutePanel(Workspace& workspace, LiveCheck& check, SceneView& view);

    void setProfile(Profile profile);

protected:
    void showEvent(QShowEvent*) override { takePlaces(); }

    void hideEvent(QHideEvent*) override { draw(); }

private:
    void takePlaces();
    const Place* chosen(const QComboBox* box) const;
    void findRoute();
    void showRoute();
    void draw();
    void saveSheet();

    Workspace& m_workspace;
    LiveCheck& m_check;
    SceneView& m_view;
    RouteFinderPtr m_routes;
    Profile m_profile = Profile::Walking;
    Itinerary m_route;
    QComboBox *m_from, *m_to;
    QLabel* m_directions;
    QPushButton* m_save;
    Job m_finding;
};

} // namespace quad

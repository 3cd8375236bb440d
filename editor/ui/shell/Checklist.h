#pragma once

#include <QFrame>
#include <QPushButton>

namespace quad {

/// The four steps of a first campus, in a corner of the scene. It goes once they are done or it is closed.
class Checklist : public QFrame {
    Q_OBJECT
public:
    enum Step { Place, Bake, Play, Export, StepCount };

    Checklist();
    void tick(Step step);
    /// Shows it again, with nothing done.
    void restart();
    /// Once it has a parent.
    void sync();

signals:
    void chosen(quad::Checklist::Step step);

private:
    void store(int done);

    std::array<QPushButton*, StepCount> m_steps{};
    int m_done;
};

} // namespace quad

#pragma once

#include "editor/grades/Summary.h"

#include <QTreeWidget>

namespace quad {

/// Completion of each task, and the hardest questions. Each chart is a table with a column of bars, so that the same
/// figures reach the keyboard and a screen reader.
class GradeCharts : public QWidget {
public:
    GradeCharts();

    void present(const Gradebook& book, const TeacherMarks& marks = {});

private:
    QTreeWidget *m_completion, *m_hardest;
};

} // namespace quad

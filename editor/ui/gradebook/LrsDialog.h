#pragma once

#include "editor/grades/Summary.h"

#include <QWidget>

namespace quad {

/// Sends the gradebook to a Learning Record Store. The addresses are remembered; the key and the secret never are.
void showLrsDialog(QWidget* parent, const ProjectFile& file, const Gradebook& book, const TeacherMarks& marks);

} // namespace quad

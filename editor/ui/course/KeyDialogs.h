#pragma once

#include "editor/document/Document.h"

#include <QWidget>

namespace quad {

// Passing a course's signing key between teachers or computers.

void askToSaveKey(QWidget* parent, Document& document);
/// Without `added`, it says so itself when it has worked.
void askToAddKey(QWidget* parent, const ProjectFile& file, const std::function<void()>& added = {});

} // namespace quad

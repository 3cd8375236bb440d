#pragma once

#include "runtime/learning/Learner.h"

#include <QWidget>

namespace quad {

class Player;

/// A place in a book.
struct Bookmark {
    BookId book;
    qint64 place = 0;
};

/// The student's notes: a list with search, and an editor with a preview. With `here`, it is the narrow form that
/// sits beside a book: it lists that book's notes and links new ones to the place that `here` gives.
QWidget* makeNotebook(Learner& learner, const std::function<void(Bookmark)>& open,
                      const std::function<Bookmark()>& here = {});
void showNotebook(Player& player);

/// All notes as one Markdown document.
QString notesAsMarkdown(const Learner& learner);

} // namespace quad

#pragma once

#include "runtime/model/ProjectFile.h"

#include <QWidget>

namespace quad {

/// A book on screen, whatever its kind.
struct BookPane {
    QWidget* widget = nullptr;
    std::function<qint64()> place = [] { return qint64(0); };
    std::function<void(qint64)> go = [](qint64) {};
    std::function<void()> pause = [] {};
};

/// How a pane tells what the student does. A page, a link and a file each have the length 1.
struct BookListener {
    std::function<void(qint64 from, qint64 to, qint64 length)> saw = [](qint64, qint64, qint64) {};
    std::function<void(qint64 place)> moved = [](qint64) {};
};

BookPane makeBookPane(const ProjectFile& file, const Book& book, const BookListener& listener = {}, float volume = 1);
/// Asks where to put a copy of a book's file.
void askToSaveBook(QWidget* parent, const ProjectFile& file, const Book& book, const std::function<void()>& saved = {});

} // namespace quad

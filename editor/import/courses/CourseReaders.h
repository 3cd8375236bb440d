#pragma once

#include "editor/import/courses/CourseDraft.h"
#include "editor/import/questions/QuestionBank.h"

namespace quad {

// The readers of each kind of source, and what they share. It belongs inside guarded().

/// With `section`, all of the files make the one section of that name.
void readFolderCourse(const FileTree& files, CourseDraft& draft, Progress& progress, const QString& section = {});
void readMoodleCourse(const FileTree& files, CourseDraft& draft, Progress& progress);
void readCartridge(const FileTree& files, CourseDraft& draft, Progress& progress);

/// Runs `read`. If it refuses, only the item `name` is left out.
void readItem(CourseDraft& draft, const QString& name, const std::function<void()>& read);
/// A page of a text. It refuses one that shows nothing.
DraftItem pageItem(const QString& key, const QString& title, const QString& markdown, TextImport& text);
/// A web page, a plain text or Markdown becomes a page, and anything else stays a file.
DraftItem fileItem(const QString& key, const DraftFile& file, TextImport& text);
DraftItem linkItem(const QString& key, const QString& title, const QString& address, const QString& markdown = {});
/// Of `settings` with the bank's questions. It refuses a bank without any, which it lists as left out.
DraftItem quizItem(const QString& key, Exercise settings, const QuestionBank& bank, CourseDraft& draft);
/// Why an activity or a resource of this kind is not taken.
QString whyNotTaken(const QString& kind);
QString hiddenInSource();

} // namespace quad

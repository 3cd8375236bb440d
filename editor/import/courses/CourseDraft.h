#pragma once

#include "editor/files/FileTree.h"
#include "editor/import/LeftOut.h"
#include "editor/import/text/PictureStore.h"

namespace quad {

struct DraftFile {
    QString name, path;
    QString captions; ///< The path of a recording's captions.
};

struct DraftPage {
    QString text; ///< Markdown.
    QString link;
};

struct DraftQuiz {
    Exercise exercise;
    QStringList keys; ///< For each question, what its source calls it, or nothing.
    int passMark = 0; ///< Per cent.
};

struct DraftItem {
    QString key; ///< Stays the same when the course is saved again.
    QString title;
    std::variant<DraftPage, DraftFile, DraftQuiz> content;
    QString heldBack; ///< Why it is left out unless staff tick it.
    bool ticked = true;
    QList<LeftOut> lacks; ///< Parts of it that could not be taken.
    QString newTitle;     ///< If staff have renamed it.
};

/// Where a section goes in a campus that exists. With neither a scene nor a college, the importer chooses.
struct Venue {
    CollegeId college; ///< A new studio in it.
    SceneId scene;
    ObjectId room; ///< With none, the scene is a studio.
};

struct DraftSection {
    QString key, name;
    QString part;    ///< The sections of a part share a college.
    QString summary; ///< Markdown.
    QList<DraftItem> items;
    Venue venue;
    QString newName; ///< If staff have renamed it.

    QString title() const { return newName.isEmpty() ? name : newName; }
};

/// A course as its source has it, before anything is copied.
struct CourseDraft {
    QString name;
    QList<DraftSection> sections;
    QList<LeftOut> leftOut; ///< What cannot be ticked.
    std::shared_ptr<PictureStore> pictures = std::make_shared<PictureStore>();
    FileTree files;    ///< Keeps the files that the items name.
    bool whole = true; ///< False for one further section.
    QString newName;   ///< If staff have renamed it.

    QString title() const { return newName.isEmpty() ? name : newName; }
};

/// Reads a folder, a zip of one, a Moodle backup or a Common Cartridge.
Result<CourseDraft> readCourse(const QString& path, Progress& progress);
/// All of a folder as one section of the course in the folder above.
Result<CourseDraft> readSectionFolder(const QString& path, Progress& progress);
/// Whether a dropped file or folder is for readCourse().
bool looksLikeCourse(const QString& path);

} // namespace quad

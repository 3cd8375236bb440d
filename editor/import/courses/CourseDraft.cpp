#include "editor/import/courses/CourseDraft.h"

#include "editor/document/CourseEdits.h"
#include "editor/import/courses/CourseReaders.h"
#include "editor/import/media/MediaIntake.h"
#include "editor/import/questions/MoodleBackup.h"
#include "runtime/base/Files.h"

#include <QRegularExpression>

namespace quad {
namespace {

/// A gradebook cannot tell twelve exercises called "Quiz" apart, so each gets its section's name too.
void distinguishQuizzes(CourseDraft& draft) {
    QHash<QString, int> uses;
    const auto forEachQuiz = [&](const auto& visit) {
        for (DraftSection& section : draft.sections)
            for (DraftItem& item : section.items)
                if (std::holds_alternative<DraftQuiz>(item.content)) visit(section, item);
    };
    forEachQuiz([&](const DraftSection&, const DraftItem& item) { ++uses[item.title]; });
    forEachQuiz([&](const DraftSection& section, DraftItem& item) {
        if (uses[item.title] > 1) item.title += " (" + section.name + ')';
    });
}

/// Gives every section and item a key of its own, and unticks what is held back.
void settleDraft(CourseDraft& draft) {
    QHash<QString, int> uses;
    const auto distinguish = [&uses](QString& key) {
        if (const int before = uses[key]++; before > 0) key += '#' + QString::number(before);
    };
    for (DraftSection& section : draft.sections) {
        distinguish(section.key.prepend("section "));
        for (DraftItem& item : section.items) {
            distinguish(item.key);
            item.ticked = item.heldBack.isEmpty();
        }
        if (section.items.isEmpty())
            draft.leftOut.append({section.name, Tr::tr("The section holds nothing that can be taken.")});
    }
    distinguishQuizzes(draft);
    draft.sections.removeIf([](const DraftSection& section) { return section.items.isEmpty(); });
    if (draft.sections.size() > maxTasks) refuse(Tr::tr("It has more sections than the limit of %1.").arg(maxTasks));
    if (draft.sections.isEmpty())
        refuse(Tr::tr("It holds no material that can be taken.") +
               (draft.leftOut.isEmpty()
                    ? QString()
                    : ' ' + Error{draft.leftOut.first().name, draft.leftOut.first().cause}.message()));
}

} // namespace

Result<CourseDraft> readCourse(const QString& path, Progress& progress) {
    return guarded(path, [&] {
        const QFileInfo source(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
        CourseDraft draft{source.isDir() ? source.fileName() : source.completeBaseName()};
        Progress listing(progress, 0, 0.3F), unpacking(progress, 0.3F, 0.6F), reading(progress, 0.6F, 1);
        FileTree files = FileTree::open(path, listing, MoodleBackup::describesCourse).orThrow();
        if (MoodleBackup::isOne(files)) {
            readMoodleCourse(files, draft, reading);
        } else if (files.contains("moodle.xml")) {
            refuse(Tr::tr("This backup is from Moodle 1. Restore it in a newer Moodle, and back it up again there."));
        } else {
            files.unpack({}, unpacking).orThrow();
            if (files.contains("imsmanifest.xml"))
                readCartridge(files, draft, reading);
            else
                readFolderCourse(files, draft, reading);
        }
        draft.files = files;
        settleDraft(draft);
        return draft;
    });
}

Result<CourseDraft> readSectionFolder(const QString& path, Progress& progress) {
    return guarded(path, [&] {
        const QFileInfo folder(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
        CourseDraft draft{.name = folder.dir().dirName(), .whole = false};
        readFolderCourse(FileTree::open(path, progress).orThrow(), draft, progress, folder.fileName());
        settleDraft(draft);
        return draft;
    });
}

bool looksLikeCourse(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "mbz" || suffix == "imscc") return true;
    if (suffix != "zip") return QFileInfo(path).isDir();
    // A zip may also hold a model with its textures.
    Progress unwatched;
    const auto files = FileTree::open(path, unwatched, [](const QString&) { return false; });
    const QStringList names = files ? files->names() : QStringList();
    const auto holds = [&names](AssetKind kind) {
        return std::ranges::any_of(
            names, [kind](const QString& name) { return !name.endsWith(".zip") && assetKindOf(name) == kind; });
    };
    return !holds(AssetKind::Model) || holds(AssetKind::Pdf);
}

} // namespace quad

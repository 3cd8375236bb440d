#include "editor/grades/Submissions.h"

#include "runtime/learning/Marking.h"

#include <QDirIterator>

namespace quad {

namespace {

struct FoundFile {
    QString path;
    bool named = false; ///< By the user, rather than found in a folder.
};

bool isSystemLitter(const QString& relativePath) {
    const QString name = relativePath.section('/', -1).toLower();
    return relativePath.split('/').contains("__MACOSX") || name.startsWith("._") || name == ".ds_store" ||
           name == "thumbs.db" || name == "desktop.ini";
}

QList<FoundFile> findResultFiles(const QStringList& paths, QList<Error>& unreadable, Progress& progress) {
    QList<FoundFile> found;
    QSet<QString> seen;
    const auto add = [&](const QString& path, bool named) {
        const QString absolute = QFileInfo(path).absoluteFilePath();
        if (!seen.contains(absolute)) found.append({path, named});
        seen << absolute;
    };
    const auto checkFolder = [&](const QString& path) {
        if (!QDir(path).isReadable())
            unreadable.append({path, Tr::tr("You do not have permission to read the folder.")});
    };
    for (const QString& path : paths) {
        if (!QFileInfo(path).isDir()) {
            add(path, true);
            continue;
        }
        checkFolder(path);
        QStringList inside;
        for (QDirIterator walk(path, QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot,
                               QDirIterator::Subdirectories);
             walk.hasNext();) {
            const QFileInfo entry = walk.nextFileInfo();
            progress.throwIfCancelled();
            if (entry.isDir())
                checkFolder(entry.filePath());
            else if (!isSystemLitter(entry.filePath().mid(path.size())))
                inside << entry.filePath();
            if (found.size() + inside.size() > maxResultFiles)
                throw Error{path, Tr::tr("The folder holds more files than the limit of %1.").arg(maxResultFiles)};
        }
        inside.sort();
        for (const QString& file : std::as_const(inside)) add(file, false);
    }
    return found;
}

QByteArray startOfFile(const QString& path) {
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? toUtf8(file.read(4096)) : QByteArray();
}

/// Merging compares entries with one another, so an absurd number of them would hold up the whole class.
bool isOversized(const Record& record) {
    qsizetype entries = record.readings.size() + record.works.size() + record.tasks.size();
    for (const Reading& reading : record.readings) entries += reading.seen.size();
    for (const TaskRun& run : record.tasks) entries += run.done.size();
    return entries > maxEntriesInResult || std::ranges::any_of(record.works, [](const Work& work) {
               return work.attempts.size() > maxAttemptsInResult;
           });
}

Result<HandIn> readResultOf(CourseId course, const QString& path) {
    auto result = readResult(path);
    if (!result) return result;
    if (result->course != course)
        return Error{path,
                     Tr::tr("It is a result of another course, “%1”.").arg(result->courseName.simplified().left(100))};
    if (foldedAnswer(result->studentId + result->name).isEmpty()) return Error{path, Tr::tr("It names no student.")};
    if (isOversized(result->record)) return Error{path, Tr::tr("It holds more attempts or entries than the limit.")};
    result->name = result->name.simplified().left(200);
    result->studentId = result->studentId.simplified().left(200);
    result->record = {result->record.readings, result->record.works, result->record.tasks};
    return result;
}

using FiledResult = std::pair<QString, HandIn>;

Submission joinResults(const QString& key, QList<FiledResult> results) {
    std::stable_sort(results.begin(), results.end(),
                     [](const FiledResult& a, const FiledResult& b) { return a.second.time < b.second.time; });
    const HandIn& newest = results.last().second;
    Submission all{{key, newest.studentId, newest.name, {}, {}, newest.time, newest.version, newest.exam}};
    QSet<QString> names{foldedAnswer(newest.name), QString()};
    for (const auto& [path, result] : std::as_const(results)) {
        all.record = merged(all.record, result.record);
        all.sender.files << path;
        all.sender.exam = all.sender.exam || result.exam;
        if (!names.contains(foldedAnswer(result.name))) all.sender.otherNames << result.name;
        names << foldedAnswer(result.name);
    }
    return all;
}

} // namespace

Result<Submissions> readSubmissions(CourseId course, const QStringList& paths, Progress& progress) {
    return guarded({}, [&] {
        Submissions all;
        progress.report(0, Tr::tr("Reading the results"));
        const QList<FoundFile> files = findResultFiles(paths, all.unreadable, progress);
        std::map<QString, QList<FiledResult>> byStudent;
        for (qsizetype i = 0; i < files.size(); ++i) {
            progress.report(float(i) / float(files.size()), Tr::tr("Reading the results"));
            const QString& path = files[i].path;
            const QByteArray start = startOfFile(path);
            const bool expected = files[i].named || path.endsWith(".qresult", Qt::CaseInsensitive);
            if (start.startsWith("PK\3\4") && (path.endsWith(".zip", Qt::CaseInsensitive))) {
                all.unreadable.append({path, Tr::tr("This is a zip archive. Unpack it, and open the folder.")});
            } else if (!expected && !start.trimmed().startsWith('{')) {
                all.ignored.append({path, Tr::tr("This is not a Quadrangle result.")});
            } else if (const auto result = readResultOf(course, path); !result) {
                (expected || start.contains("\"result\"") ? all.unreadable : all.ignored) << result.error();
            } else {
                // A folded id holds no space, so the two kinds of key cannot meet.
                const QString id = foldedAnswer(result->studentId);
                byStudent[id.isEmpty() ? "name " + foldedAnswer(result->name) : id].append({path, *result});
            }
        }
        for (auto& [key, results] : byStudent) {
            progress.throwIfCancelled();
            all.students << joinResults(key, std::move(results));
        }
        return all;
    });
}

} // namespace quad

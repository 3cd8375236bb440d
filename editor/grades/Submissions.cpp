#include "editor/grades/Submissions.h"

#include "editor/files/FileTree.h"
#include "runtime/learning/questions/TypedText.h"

#include <QDirIterator>

namespace quad {

namespace {

struct FoundFile {
    QString path;
    bool named = false; ///< By the user, rather than found in a folder.
    QString unpacked;   ///< Where it really is, if `path` leads into a zip.
    FileTree archive;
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

/// Each zip gives way to what it holds. A student may have zipped their result before Moodle zipped the class's.
QList<FoundFile> withZipsOpened(const QList<FoundFile>& files, int depth, QList<Error>& unreadable,
                                Progress& progress) {
    QList<FoundFile> all;
    for (const FoundFile& file : files) {
        if (depth == 0 || !file.path.endsWith(".zip", Qt::CaseInsensitive)) {
            all << file;
            continue;
        }
        const auto archive = FileTree::open(file.unpacked.isEmpty() ? file.path : file.unpacked, progress);
        progress.throwIfCancelled();
        if (!archive) {
            unreadable.append({file.path, archive.error().cause});
            continue;
        }
        QList<FoundFile> inside;
        for (const QString& name : archive->names())
            inside.append({file.path + '/' + name, false, archive->pathOf(name), *archive});
        all << withZipsOpened(inside, depth - 1, unreadable, progress);
    }
    return all;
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
    if (foldedName(result->studentId + result->name).isEmpty()) return Error{path, Tr::tr("It names no student.")};
    if (isOversized(result->record)) return Error{path, Tr::tr("It holds more attempts or entries than the limit.")};
    result->name = result->name.simplified().left(200);
    result->studentId = result->studentId.simplified().left(200);
    result->record = {result->record.readings, result->record.works, result->record.tasks};
    return result;
}

struct FiledResult {
    QString path;
    StudentKey typedAs;
    HandIn result; ///< With its id and name corrected.
};

/// A later file holds all the attempts of an earlier one, whatever the clock said.
std::pair<qsizetype, Moment> progressOf(const FiledResult& filed) {
    qsizetype attempts = 0;
    for (const Work& work : filed.result.record.works) attempts += work.attempts.size();
    return {attempts, filed.result.time};
}

Submission joinResults(const StudentKey& key, QList<FiledResult> results) {
    std::ranges::stable_sort(results, {}, progressOf);
    Submission all{{key}};
    Sender& sender = all.sender;
    for (const auto& [path, typedAs, result] : std::as_const(results)) {
        all.record = merged(all.record, result.record);
        sender.files << path;
        if (!sender.typedAs.contains(typedAs)) sender.typedAs << typedAs;
        sender.exam = sender.exam || result.exam;
        sender.id = result.studentId;
        if (!result.name.isEmpty()) sender.name = result.name;
        sender.time = result.time;
        sender.version = result.version;
    }
    return all;
}

using ResultsByName = std::map<QString, QList<FiledResult>>;

QList<Submission> studentsWithId(const QString& id, ResultsByName byName) {
    // A file without a name contradicts nobody.
    if (byName.size() == 2 && byName.contains({})) {
        byName.rbegin()->second << byName.begin()->second;
        byName.erase(byName.begin());
    }
    QList<Submission> students;
    for (auto& [name, results] : byName) students << joinResults({id, name}, std::move(results));
    for (Submission& student : students)
        for (const Submission& other : std::as_const(students))
            if (&other != &student) student.sender.rivals << other.sender.name;
    return students;
}

} // namespace

Result<Submissions> readSubmissions(CourseId course, const QStringList& paths,
                                    const QList<IdentityCorrection>& corrections, Progress& progress) {
    return guarded({}, [&] {
        std::map<StudentKey, IdentityCorrection> corrected;
        for (const IdentityCorrection& correction : corrections)
            corrected[{correction.student, correction.name}] = correction;
        Submissions all;
        progress.report(0, Tr::tr("Reading the results"));
        Progress unpacking(progress, 0, 0);
        const QList<FoundFile> files =
            withZipsOpened(findResultFiles(paths, all.unreadable, progress), 2, all.unreadable, unpacking);
        std::map<QString, ResultsByName> byStudent;
        for (qsizetype i = 0; i < files.size(); ++i) {
            progress.report(float(i) / float(files.size()), Tr::tr("Reading the results"));
            const QString& path = files[i].path;
            const QString& real = files[i].unpacked.isEmpty() ? path : files[i].unpacked;
            const QByteArray start = startOfFile(real);
            const bool expected = files[i].named || path.endsWith(".qresult", Qt::CaseInsensitive);
            if (!expected && !start.trimmed().startsWith('{')) {
                all.ignored.append({path, Tr::tr("This is not a Quadrangle result.")});
            } else if (const auto result = readResultOf(course, real); !result) {
                (expected || start.contains("\"result\"") ? all.unreadable : all.ignored)
                    << Error{path, result.error().cause};
            } else {
                FiledResult filed{path, studentKeyOf(result->studentId, result->name), *result};
                if (const auto correction = corrected.find(filed.typedAs); correction != corrected.end()) {
                    filed.result.studentId = correction->second.trueId;
                    filed.result.name = correction->second.trueName;
                }
                const StudentKey key = studentKeyOf(filed.result.studentId, filed.result.name);
                byStudent[key.id][key.name] << filed;
            }
        }
        for (auto& [id, byName] : byStudent) {
            progress.throwIfCancelled();
            all.students << studentsWithId(id, std::move(byName));
        }
        return all;
    });
}

} // namespace quad

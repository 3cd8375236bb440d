#include "editor/identity/CourseVault.h"

#include "runtime/model/serialization/LabelledFile.h"
#include "runtime/platform/UserFolders.h"

namespace quad {

namespace {
constexpr qint64 largestVaultFile = 16 * megabyte;

struct StoredSigningKey {
    QByteArray seed;

    bool operator==(const StoredSigningKey&) const = default;

    static void table(auto&& row) {
        row(&StoredSigningKey::seed, {.key = "seed", .min = SigningKey::seedSize, .max = SigningKey::seedSize});
    }
};

struct KeyFile {
    static constexpr const char* label = "key";
    static constexpr int newestFormat = 1;

    CourseId course;
    QString courseName;
    QList<StoredSigningKey> keys;
    QList<PastExport> exports;

    static void table(auto&& row) {
        row(&KeyFile::course, stored("course"));
        row(&KeyFile::courseName, stored("courseName"));
        row(&KeyFile::keys, {.key = "keys", .max = 100});
        row(&KeyFile::exports, sparse(stored("exports")));
    }
};

KeyFile readKeyFile(const QString& path) {
    const QString notOne = Tr::tr("This is not a Quadrangle course key.");
    KeyFile file = readLabelledFile<KeyFile>(path, largestVaultFile, notOne).orThrow();
    if (file.keys.isEmpty() || file.keys.contains(StoredSigningKey())) throw Error{path, notOne};
    return file;
}

/// One that is missing or damaged is empty: the others, and the export that is being replaced, stand in for it.
ExportHistory readHistory(const QString& path) {
    const auto read = readLabelledFile<ExportHistory>(path, largestVaultFile, {});
    ExportHistory history;
    if (read) history.add(read->exports);
    return history;
}
} // namespace

CourseVault::CourseVault(const ProjectFile& file)
    : m_file(file), m_folder(userDataFolder() + "/quadrangle/courses/" + file.project.courseId().toString()) {}

Result<QString> CourseVault::pathOf(const QString& name) const {
    if (const Status made = makePrivateFolder(m_folder.path()); !made) return made.error();
    return m_folder.filePath(name);
}

Result<QList<SigningKey>> CourseVault::keys() const {
    return guarded({}, [&] {
        QList<SigningKey> found;
        for (const QFileInfo& file : QDir(m_folder.path()).entryInfoList({"*.qkey"}, QDir::Files, QDir::Name))
            found.append({readKeyFile(file.filePath()).keys.first().seed});
        return found;
    });
}

void CourseVault::storeKey(const SigningKey& key) const {
    // A file for each, so that two programs that both make a first key lose neither.
    const QString path = pathOf(key.publicKey().toHex().left(16) + ".qkey").orThrow();
    writePrivateFile(path, labelledJson(KeyFile{m_file.project.courseId(), m_file.project.name, {{key.seed}}}))
        .orThrow();
}

Result<QList<SigningKey>> CourseVault::keysToSignWith() const {
    return guarded({}, [&] {
        if (keys().orThrow().isEmpty()) storeKey(SigningKey::generate());
        return keys().orThrow();
    });
}

bool CourseVault::lacksKey() const {
    const ExportHistory past = history();
    const auto own = keys();
    if (past.exports.isEmpty() || !own) return false;
    return std::ranges::none_of(
        *own, [&](const SigningKey& key) { return past.exports.last().keys.contains(key.publicKey().toHex()); });
}

Status CourseVault::checkOutsideProject(const QString& path) const {
    QFileInfo existing(QFileInfo(path).absolutePath());
    while (!existing.exists() && !existing.isRoot()) existing = QFileInfo(existing.absolutePath());
    if (!staysInside(QDir(projectFolder()).relativeFilePath(existing.canonicalFilePath()))) return {};
    return Error{path, Tr::tr("Inside the project's folder it would travel with every copy. Choose another place.")};
}

Status CourseVault::saveKeyFile(const QString& path) const {
    return guarded(path, [&] {
        checkOutsideProject(path).orThrow();
        if (keys().orThrow().isEmpty() && lacksKey()) refuse(Tr::tr("This computer does not have the course's key."));
        KeyFile file{m_file.project.courseId(), m_file.project.name, {}, history().exports};
        for (const SigningKey& key : keysToSignWith().orThrow()) file.keys.append({key.seed});
        writePrivateFile(path, labelledJson(file)).orThrow();
    });
}

Status CourseVault::addKeyFile(const QString& path) const {
    return guarded(path, [&] {
        const KeyFile file = readKeyFile(path);
        if (file.course != m_file.project.courseId())
            refuse(Tr::tr("It belongs to another course, “%1”.").arg(file.courseName.simplified().left(100)));
        for (const StoredSigningKey& key : file.keys) storeKey({key.seed});
        storeHistory(file.exports);
        confirmProject().orThrow();
    });
}

QString CourseVault::lineagePath() const {
    return m_file.folder().filePath("history/" + m_file.project.courseId().toString() + ".json");
}

ExportHistory CourseVault::lineage() const {
    return readHistory(lineagePath());
}

ExportHistory CourseVault::history() const {
    ExportHistory all = lineage();
    all.add(readHistory(m_folder.filePath("history.json")).exports);
    return all;
}

void CourseVault::storeHistory(const QList<PastExport>& more) const {
    ExportHistory all = history();
    all.add(more);
    writePrivateFile(pathOf("history.json").orThrow(), labelledJson(all)).orThrow();
}

Status CourseVault::record(const PastExport& made) const {
    return guarded({}, [&] {
        storeHistory({made});
        confirmProject().orThrow();
        ExportHistory own = lineage();
        own.add({made});
        // A project may lie on a read-only disk. The vault's history then has to do.
        if (own != lineage() && checkProjectFolder(m_file)) (void)writeFile(lineagePath(), labelledJson(own));
    });
}

QString CourseVault::projectFolder() const {
    return m_file.folder().canonicalPath();
}

QStringList CourseVault::confirmedProjects() const {
    const auto text = readFile(m_folder.filePath("projects.txt"), largestVaultFile);
    return text ? QString::fromUtf8(*text).split('\n', Qt::SkipEmptyParts) : QStringList();
}

bool CourseVault::isUnconfirmedCopy() const {
    const QStringList confirmed = confirmedProjects();
    if (confirmed.contains(QFileInfo(m_file.path).canonicalFilePath())) return false;
    if (confirmed.isEmpty()) return !lineage().exports.isEmpty();
    // If the others are gone, this one has only been moved.
    return std::ranges::any_of(confirmed, [this](const QString& path) {
        const auto other = openProject(path);
        return other && other->project.courseId() == m_file.project.courseId();
    });
}

Status CourseVault::confirmProject() const {
    return guarded({}, [&] {
        QStringList confirmed = confirmedProjects();
        const QString own = QFileInfo(m_file.path).canonicalFilePath();
        if (own.isEmpty() || confirmed.contains(own)) return;
        confirmed << own;
        writePrivateFile(pathOf("projects.txt").orThrow(), confirmed.join('\n').toUtf8()).orThrow();
    });
}

void makeNewCourse(Project& project, CourseId id) {
    // A sample has not been handed out, so the version and the address in it are the teacher's own.
    if (std::exchange(project.edition.sample, false))
        project.edition.course = id;
    else
        project.edition = {.course = id, .icon = project.edition.icon, .exam = project.edition.exam};
}

void claimIfSample(ProjectFile& file) {
    if (!file.project.edition.sample) return;
    ProjectFile own = file;
    makeNewCourse(own.project);
    if (saveProject(own)) file = own;
}

} // namespace quad

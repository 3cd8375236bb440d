#include "editor/grades/TeacherMarks.h"

#include "editor/identity/CourseVault.h"
#include "runtime/model/serialization/LabelledFile.h"
#include "runtime/platform/FileSystem.h"

#include <QCryptographicHash>
#include <QDateTime>

namespace quad {

struct TeacherMarks::File {
    static constexpr const char* label = "marks";
    static constexpr int newestFormat = 3;

    CourseId course;
    QList<TeacherMark> marks;
    QList<IdentityCorrection> corrections;
    QList<GrantedExtension> extensions;
    QList<Enrolled> classList;
    qint64 listEdited = 0;

    static void table(auto&& row) {
        row(&File::course, since(2, stored("course")));
        row(&File::marks, {.key = "marks", .max = 1e7});
        row(&File::corrections, since(2, stored("corrections")));
        row(&File::extensions, since(3, stored("extensions")));
        row(&File::classList, since(3, stored("classList")));
        row(&File::listEdited, since(3, {.key = "listEdited", .min = 0, .max = 2e14}));
    }
};

namespace {

constexpr qint64 maxMarksBytes = 256 * megabyte;

QString marksBackupOf(const QString& path) {
    return path + ".bak";
}

/// The file, or its backup if it is gone; or nothing.
QString marksSourceAt(const QString& path) {
    if (QFile::exists(path)) return path;
    return QFile::exists(marksBackupOf(path)) ? marksBackupOf(path) : QString();
}

qint64 lastChangeOf(const TeacherMark& mark) {
    return std::max(mark.edited, mark.revised);
}

qint64 momentAfter(qint64 earlier) {
    return std::max(QDateTime::currentMSecsSinceEpoch(), earlier + 1);
}

} // namespace

TeacherMarks::File TeacherMarks::read(const QString& path) {
    return readLabelledFile<File>(path, maxMarksBytes, Tr::tr("This is not a file of marks.")).orThrow();
}

Result<TeacherMarks> TeacherMarks::open(const QString& path, CourseId course) {
    return guarded(path, [&] {
        TeacherMarks marks;
        marks.m_path = path;
        marks.m_course = course;
        if (const QString source = marksSourceAt(path); !source.isEmpty()) marks.merge(read(source));
        return marks;
    });
}

Result<TeacherMarks> TeacherMarks::openFor(const ProjectFile& file) {
    return guarded({}, [&] {
        const CourseVault vault(file);
        TeacherMarks marks = open(vault.pathOf("marks.json").orThrow(), file.project.courseId()).orThrow();
        const QString inProject = file.folder().filePath("gradebook/marks.json");
        const QString source = marksSourceAt(inProject);
        if (source.isEmpty()) return marks;
        marks.addCopy(source).orThrow();
        for (const QString& path : {marksBackupOf(inProject), inProject}) {
            const auto bytes = readFile(path, maxMarksBytes);
            if (bytes) {
                const QString name = QCryptographicHash::hash(*bytes, QCryptographicHash::Sha256).toHex().left(12);
                writePrivateFile(vault.pathOf("marks-from-project-" + name + ".json").orThrow(), *bytes).orThrow();
            }
            removeFile(path);
        }
        file.folder().rmdir("gradebook");
        return marks;
    });
}

TeacherMark TeacherMarks::find(const Sender& sender, QuestionId question, const QString& digest) const {
    const TeacherMark* latest = nullptr;
    for (const StudentKey& key : sender.typedAs + QList{sender.key}) {
        const bool idIsSure = sender.rivals.isEmpty() && key.id == sender.key.id;
        for (auto entry = m_marks.lowerBound({key.id, question, {}}); entry != m_marks.end(); ++entry) {
            if (entry->student != key.id || entry->question != question) break;
            // Where the name does not show that a mark is this student's, the very answer must.
            const bool sameAnswer = entry->digest == digest;
            const bool theirs =
                entry->name.isEmpty() ? idIsSure || sameAnswer : entry->name == key.name || (idIsSure && sameAnswer);
            if (theirs && (!latest || lastChangeOf(*entry) > lastChangeOf(*latest))) latest = &*entry;
        }
    }
    TeacherMark mark = latest ? *latest : TeacherMark{.question = question};
    // Under what the files say, so that the mark follows them through any correction.
    const StudentKey own = sender.typedAs.value(0, sender.key);
    mark.student = own.id;
    mark.name = own.name;
    return mark;
}

void TeacherMarks::put(TeacherMark mark) {
    TeacherMark& stored = m_marks[{mark.student, mark.question, mark.name}];
    mark.edited = momentAfter(std::max(lastChangeOf(mark), lastChangeOf(stored)));
    stored = mark;
    m_unsaved = true;
}

void TeacherMarks::correct(IdentityCorrection correction) {
    IdentityCorrection& stored = m_corrections[{correction.student, correction.name}];
    correction.edited = momentAfter(stored.edited);
    stored = correction;
    m_unsaved = true;
}

void TeacherMarks::setClassList(const QList<Enrolled>& list) {
    m_classList = list;
    m_listEdited = momentAfter(m_listEdited);
    m_unsaved = true;
}

void TeacherMarks::grant(GrantedExtension granted) {
    GrantedExtension& stored = m_extensions[{granted.student, granted.extension.exercise, granted.extension.task}];
    granted.edited = momentAfter(stored.edited);
    stored = granted;
    m_unsaved = true;
}

void TeacherMarks::merge(const File& file) {
    if (file.listEdited > m_listEdited)
        std::tie(m_classList, m_listEdited) = std::pair(file.classList, file.listEdited);
    for (const GrantedExtension& granted : file.extensions)
        if (GrantedExtension& stored =
                m_extensions[{granted.student, granted.extension.exercise, granted.extension.task}];
            granted.edited >= stored.edited)
            stored = granted;
    for (const TeacherMark& mark : file.marks) {
        const Key key{mark.student, mark.question, mark.name};
        if (!m_marks.contains(key) || lastChangeOf(mark) > lastChangeOf(m_marks[key])) m_marks[key] = mark;
    }
    for (const IdentityCorrection& correction : file.corrections) {
        const StudentKey key{correction.student, correction.name};
        if (!m_corrections.contains(key) || correction.edited > m_corrections[key].edited)
            m_corrections[key] = correction;
    }
}

QByteArray TeacherMarks::toJson() const {
    return labelledJson(
        File{m_course, m_marks.values(), m_corrections.values(), m_extensions.values(), m_classList, m_listEdited});
}

Status TeacherMarks::save() {
    if (!unsaved()) return {};
    return guarded(m_path, [&] {
        if (QFile::exists(m_path))
            if (const QByteArray present = readFile(m_path, maxMarksBytes).orThrow(); present != m_written) {
                merge(read(m_path));
                writePrivateFile(marksBackupOf(m_path), present).orThrow();
            }
        const QByteArray bytes = toJson();
        writePrivateFile(m_path, bytes).orThrow();
        if (!QFile::exists(marksBackupOf(m_path))) writePrivateFile(marksBackupOf(m_path), bytes).orThrow();
        m_written = bytes;
        m_unsaved = false;
    });
}

Status TeacherMarks::saveCopy(const QString& path) const {
    return writePrivateFile(path, toJson());
}

Status TeacherMarks::addCopy(const QString& path) {
    return guarded(path, [&] {
        const File file = read(path);
        if (file.course && file.course != m_course) refuse(Tr::tr("These marks belong to another course."));
        const QByteArray before = toJson();
        merge(file);
        m_unsaved = m_unsaved || before != toJson();
        save().orThrow();
    });
}

} // namespace quad

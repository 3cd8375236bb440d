#include "editor/grades/TeacherMarks.h"

#include "runtime/model/serialization/LabelledFile.h"

namespace quad {

namespace {

constexpr qint64 maxMarksBytes = 256 * megabyte;

struct MarksFile {
    static constexpr const char* label = "marks";
    static constexpr int newestFormat = 1;

    QList<TeacherMark> marks;

    static void table(auto&& row) { row(&MarksFile::marks, {.key = "marks", .max = 1e7}); }
};

QString marksBackupOf(const QString& path) {
    return path + ".bak";
}

} // namespace

Result<TeacherMarks> TeacherMarks::open(const QString& path) {
    TeacherMarks marks;
    marks.m_path = path;
    const QString source = QFile::exists(path) ? path : marksBackupOf(path);
    if (!QFile::exists(source)) return marks;
    const auto file = readLabelledFile<MarksFile>(source, maxMarksBytes, Tr::tr("This is not a file of marks."));
    if (!file) return file.error();
    for (const TeacherMark& mark : file->marks) marks.m_marks[{mark.student, mark.question}] = mark;
    return marks;
}

TeacherMark TeacherMarks::find(const QString& student, QuestionId question) const {
    return m_marks.value({student, question}, {student, question});
}

void TeacherMarks::put(const TeacherMark& mark) {
    const Key key{mark.student, mark.question};
    m_marks[key] = m_unsaved[key] = mark;
}

Status TeacherMarks::save() {
    if (!unsaved()) return {};
    return guarded(m_path, [&] {
        if (QFile::exists(m_path))
            if (const QByteArray present = readFile(m_path, maxMarksBytes).orThrow(); present != m_written) {
                m_marks = open(m_path).orThrow().m_marks;
                m_marks.insert(m_unsaved);
                writeFile(marksBackupOf(m_path), present).orThrow();
            }
        const QByteArray bytes = labelledJson(MarksFile{m_marks.values()});
        writeFile(m_path, bytes).orThrow();
        if (!QFile::exists(marksBackupOf(m_path))) writeFile(marksBackupOf(m_path), bytes).orThrow();
        m_written = bytes;
        m_unsaved.clear();
    });
}

} // namespace quad

#pragma once

#include "runtime/model/ProjectFile.h"

#include <QMap>

namespace quad {

/// What the teacher gave for one open or code answer, or in place of an automatic mark.
struct TeacherMark {
    QString student; ///< Sender::key.
    QuestionId question;
    QString digest; ///< Of the text that was marked.
    std::optional<float> points;
    QString comment;
    qint64 revised = 0; ///< When the points last changed, in milliseconds since 1970.

    bool operator==(const TeacherMark&) const = default;

    static void table(auto&& row) {
        row(&TeacherMark::student, stored("student"));
        row(&TeacherMark::question, stored("question"));
        row(&TeacherMark::digest, stored("answer"));
        row(&TeacherMark::points, sparse({.key = "points", .min = 0, .max = 1000}));
        row(&TeacherMark::comment, sparse(stored("comment")));
        row(&TeacherMark::revised, sparse({.key = "revised", .min = 0, .max = 2e14}));
    }
};

/// The teacher's marks, in a file of the project's folder that no export takes. Copies are cheap.
class TeacherMarks {
public:
    static QString pathFor(const ProjectFile& file) { return file.folder().filePath("gradebook/marks.json"); }

    /// Without the file, starts from its backup, or else with no marks. A damaged or newer file is an error.
    static Result<TeacherMarks> open(const QString& path);

    /// An empty one if there is none.
    TeacherMark find(const QString& student, QuestionId question) const;
    void put(const TeacherMark& mark);

    bool unsaved() const { return !m_unsaved.isEmpty(); }

    /// Writes what was put into the file as it is now, so that marks from elsewhere stay and a file that has become
    /// unreadable is left alone. The first save makes the backup. After a failure, the next save tries again.
    Status save();

    /// From now on saves there, as after the project has been copied.
    void moveTo(const QString& path) { m_path = path; }

private:
    using Key = std::pair<QString, QuestionId>;

    QString m_path;
    QMap<Key, TeacherMark> m_marks, m_unsaved;
    QByteArray m_written; ///< By the last save.
};

} // namespace quad

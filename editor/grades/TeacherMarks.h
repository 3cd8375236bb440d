#pragma once

#include "editor/grades/ClassList.h"
#include "editor/grades/Sender.h"
#include "runtime/model/ProjectFile.h"

#include <QMap>

namespace quad {

/// What the teacher gave for one open or code answer, or in place of an automatic mark.
struct TeacherMark {
    QString student; ///< StudentKey::id.
    QuestionId question;
    QString digest; ///< Of the text that was marked.
    std::optional<float> points;
    QString comment;
    qint64 revised = 0;  ///< When the points last changed, in milliseconds since 1970.
    QString name;        ///< StudentKey::name. Format 1 did not have it.
    QString sameMeaning; ///< The stamps of an old and a new wording that the teacher says mean the same.
    qint64 edited = 0;   ///< Like `revised`, for any change. It never falls, whatever the clock does.

    bool operator==(const TeacherMark&) const = default;

    static void table(auto&& row) {
        row(&TeacherMark::student, stored("student"));
        row(&TeacherMark::name, since(2, stored("name")));
        row(&TeacherMark::question, stored("question"));
        row(&TeacherMark::digest, stored("answer"));
        row(&TeacherMark::points, sparse({.key = "points", .min = 0, .max = 1000}));
        row(&TeacherMark::comment, sparse(stored("comment")));
        row(&TeacherMark::sameMeaning, since(2, stored("sameMeaning")));
        row(&TeacherMark::revised, sparse({.key = "revised", .min = 0, .max = 2e14}));
        row(&TeacherMark::edited, since(2, {.key = "edited", .min = 0, .max = 2e14}));
    }
};

/// The teacher's marks for one course, and who is who in it. They are kept in the course's vault, so that they do not
/// travel with the project. Copies are cheap.
class TeacherMarks {
public:
    /// Marks that an earlier version left in the project's folder are moved out of it first.
    static Result<TeacherMarks> openFor(const ProjectFile& file);
    /// Without the file, starts from its backup, or else with no marks. A damaged or newer file is an error.
    static Result<TeacherMarks> open(const QString& path, CourseId course = {});

    const QString& path() const { return m_path; }

    /// The mark for this student's answer, which has this digest; or an empty one. Either is ready for put().
    TeacherMark find(const Sender& sender, QuestionId question, const QString& digest) const;
    void put(TeacherMark mark);

    QList<IdentityCorrection> corrections() const { return m_corrections.values(); }

    void correct(IdentityCorrection correction);

    const QList<Enrolled>& classList() const { return m_classList; }

    void setClassList(const QList<Enrolled>& list);

    QList<GrantedExtension> extensions() const { return m_extensions.values(); }

    QList<Extension> extensionsOf(const QString& student) const { return quad::extensionsOf(student, extensions()); }

    /// In place of any for the same student and the same thing.
    void grant(GrantedExtension granted);

    bool unsaved() const { return m_unsaved; }

    /// Writes what was put into the file as it is now, so that marks from elsewhere stay and a file that has become
    /// unreadable is left alone. The first save makes the backup. After a failure, the next save tries again.
    Status save();

    /// For a co-teacher, or for safety.
    Status saveCopy(const QString& path) const;
    /// Takes in such a copy, and saves. Of two marks for one answer, the one that was changed last counts.
    Status addCopy(const QString& path);

private:
    struct File;
    using Key = std::tuple<QString, QuestionId, QString>;

    static File read(const QString& path);
    void merge(const File& file);
    QByteArray toJson() const;

    QString m_path;
    CourseId m_course;
    QMap<Key, TeacherMark> m_marks;
    QMap<StudentKey, IdentityCorrection> m_corrections;
    QMap<std::tuple<QString, ExerciseId, TaskId>, GrantedExtension> m_extensions;
    QList<Enrolled> m_classList;
    qint64 m_listEdited = 0;
    bool m_unsaved = false;
    QByteArray m_written; ///< By the last save.
};

} // namespace quad

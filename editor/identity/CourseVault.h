#pragma once

#include "editor/identity/ExportHistory.h"
#include "runtime/base/Crypto.h"
#include "runtime/model/ProjectFile.h"

namespace quad {

/// What a teacher keeps about a course outside its project, in a private folder of the user's data: the signing keys,
/// the history of exports, which projects are this course, and the marks.
class CourseVault {
public:
    explicit CourseVault(const ProjectFile& file);

    /// A file or a folder in the vault, which is made on the way.
    Result<QString> pathOf(const QString& name) const;

    /// Without making any.
    Result<QList<SigningKey>> keys() const;
    /// Makes the first if there is none.
    Result<QList<SigningKey>> keysToSignWith() const;
    /// Whether the latest export was signed only with keys that are not here.
    bool lacksKey() const;
    /// A .qkey file for a co-teacher, or for safety. It refuses a place inside the project.
    Status saveKeyFile(const QString& path) const;
    Status addKeyFile(const QString& path) const;

    /// The exports of this very project and of those that it was copied from, as its `history` folder has them.
    ExportHistory lineage() const;
    /// Those, and all others that are known here.
    ExportHistory history() const;
    Status record(const PastExport& made) const;

    /// Whether another project is this course, or has exported it, and nobody has said that this one is the same.
    bool isUnconfirmedCopy() const;
    /// Notes that this project is the course.
    Status confirmProject() const;

    /// Refuses to let something private be saved where it would travel with the project.
    Status checkOutsideProject(const QString& path) const;

private:
    QString lineagePath() const;
    QString projectFolder() const;
    QStringList confirmedProjects() const;
    void storeKey(const SigningKey& key) const;
    void storeHistory(const QList<PastExport>& more) const;

    ProjectFile m_file;
    QDir m_folder;
};

/// Gives the project an id of its own, version 1 and no update address.
void makeNewCourse(Project& project, CourseId id = CourseId::generate());
/// Does that to a copy of a shipped sample, and saves it. Any other project stays as it is, and so does a sample that
/// cannot be written, which is still the sample's own course.
void claimIfSample(ProjectFile& file);

} // namespace quad

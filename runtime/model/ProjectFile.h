#pragma once

#include "runtime/base/Files.h"
#include "runtime/model/Project.h"

namespace quad {

/// A project and where it lives.
struct ProjectFile {
    QString path; ///< Of NAME.quadrangle, absolute.
    Project project;
    QStringList warnings;

    QDir folder() const { return QFileInfo(path).dir(); }

    QString pathOf(const Asset& asset) const { return folder().filePath(asset.path); }

    QString navPath(SceneId scene, Profile profile = Profile::Walking) const {
        return folder().filePath("navmesh/" + scene.toString() +
                                 (profile == Profile::Walking ? ".nav" : "-step-free.nav"));
    }
};

constexpr qint64 maxProjectBytes = 128 * megabyte;

/// `path` is the project's folder or its file.
Result<ProjectFile> openProject(const QString& path);
Status saveProject(const ProjectFile& file);
/// To be asked before writing into an open project, since writing would make the missing folder anew.
Status checkProjectFolder(const ProjectFile& file);

} // namespace quad

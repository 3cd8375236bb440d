#pragma once

#include "editor/publish/Export.h"
#include "editor/publish/StagingFolder.h"
#include "runtime/package/Manifest.h"

namespace quad {

constexpr const char* exportMarker = ".quadrangle-export";

/// The place that an export goes to: new, empty or an earlier export. It refuses any other, and on any failure, so it
/// belongs inside guarded().
class ExportTarget {
public:
    ExportTarget(const ProjectFile& file, const QString& path, ExportKind kind);

    QString path() const { return m_path; }

    /// Of the export that is there now, if it has one.
    std::optional<Manifest> earlier() const;
    /// A folder on the same disk, which goes when this does.
    QDir staging();
    /// `made` is a file or folder in staging().
    void replaceWith(const QString& made);

private:
    void check() const;
    void checkFolder() const;

    QString m_project, m_path;
    ExportKind m_kind;
    std::unique_ptr<StagingFolder> m_staging;
};

} // namespace quad

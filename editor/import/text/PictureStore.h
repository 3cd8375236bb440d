#pragma once

#include "runtime/base/Progress.h"
#include "runtime/model/ProjectFile.h"

#include <QTemporaryDir>

namespace quad {

/// Holds the pictures of imported texts until they go into a project. The same picture always gets the same id.
class PictureStore {
public:
    /// None if the bytes are no picture.
    AssetId add(const QByteArray& bytes, const QString& name);

    /// A project that has only these pictures, for showing and exporting texts.
    const ProjectFile& file() const { return m_file; }

    /// Copies those of `wanted` that the project lacks into its folder, and returns them as its assets.
    Result<QList<Asset>> copyInto(const ProjectFile& project, const QList<AssetId>& wanted, Progress& progress) const;

private:
    std::shared_ptr<QTemporaryDir> m_folder;
    ProjectFile m_file;
    QSet<AssetId> m_known;
};

/// An id that follows from the text, and is never 0.
quint64 idValueOf(const QByteArray& text);

} // namespace quad

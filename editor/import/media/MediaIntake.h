#pragma once

#include "runtime/base/Progress.h"
#include "runtime/model/ProjectFile.h"

namespace quad {

std::optional<AssetKind> assetKindOf(const QString& path);
QStringList suffixesOf(AssetKind kind);

/// Checks a file of any kind but a model, and copies it into the project so that every player can show it: a recording
/// or a document may be converted, and a picture is scaled down to 1,024 pixels. `name` is by default the file's own.
Result<Asset> importMedia(const ProjectFile& file, const QString& path, AssetKind kind, Progress& progress,
                          const QString& name = {});

struct ImportedBook {
    Book book;
    QList<Asset> assets;
    QStringList notes; ///< What the teacher should know.
};

/// Any file as a book. Without `captions`, those that lie beside a recording are taken.
Result<ImportedBook> importBook(const ProjectFile& file, const QString& path, Progress& progress,
                                const QString& name = {}, QString captions = {});
/// Among `names`, the captions of the recording `name`: the same name, perhaps with a language.
QString captionsAmong(const QStringList& names, const QString& name);
/// The address in a .url, .webloc or .desktop file, or nothing.
QString addressInLinkFile(const QString& path);

} // namespace quad

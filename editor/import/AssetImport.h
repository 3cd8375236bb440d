#pragma once

#include "runtime/assets/Shape.h"
#include "runtime/base/Progress.h"
#include "runtime/model/ProjectFile.h"

namespace quad {

/// Above this many triangles, a prop gets a note.
constexpr size_t propBudget = 1000;

MeshRole guessRole(const QString& meshName);
EmptyUse guessUse(const QString& emptyName);

/// A model on its way into a project.
struct ModelDraft {
    std::shared_ptr<const Model> source; ///< As read.
    ShapePtr shape;                      ///< With the asset's settings and roles applied.
    ModelFacts facts;
    Asset asset; ///< Its `source` is absolute, and it has no path yet.
};

/// Reads the file named by `asset.source`. Roles and uses that the asset already lists are kept; others are guessed.
Result<ModelDraft> draftModel(Asset asset, Progress& progress);
/// Applies changed settings or roles without reading the file again.
Result<ModelDraft> reviseDraft(ModelDraft draft, Progress& progress);
/// Writes a self-contained GLB under an unused name, so that undo can return to an earlier import.
Result<Asset> storeDraft(const ProjectFile& file, const ModelDraft& draft);

/// A new asset for a file, ready for draftModel().
Asset assetFor(const QString& path, AssetKind kind);
/// An existing one, ready for draftModel().
Asset withAbsoluteSource(const ProjectFile& file, Asset asset);
/// Whether the file it was imported from, or its .bin or .mtl, has been saved since.
bool sourceChanged(const ProjectFile& file, const Asset& asset);

} // namespace quad

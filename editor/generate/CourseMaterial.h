#pragma once

#include "editor/import/courses/CourseDraft.h"

namespace quad {

/// A draft whose files have been copied into a project's folder.
struct CourseMaterial {
    CourseDraft draft;
    QHash<QString, Book> books;     ///< By the keys of the ticked items that are no quizzes. They have no ids yet.
    QHash<QString, AssetId> badges; ///< By the keys of the sections that are new.
    QList<Asset> assets;            ///< Those that the project lacks. Their ids follow from their content.
    QList<LeftOut> leftOut;         ///< The draft's, with what is unticked or could not be copied.

    /// Whether the item is ticked and could be copied.
    bool takes(const DraftItem& item) const {
        return item.ticked && (std::holds_alternative<DraftQuiz>(item.content) || books.contains(item.key));
    }

    bool takes(const DraftSection& section) const {
        return std::ranges::any_of(section.items, [this](const DraftItem& item) { return takes(item); });
    }
};

/// A file that the project already has is not copied again. On failing or being cancelled, it leaves no file behind.
Result<CourseMaterial> gatherMaterial(const CourseDraft& draft, const ProjectFile& file, Progress& progress);
void discardMaterial(const CourseMaterial& material, const ProjectFile& file);

} // namespace quad

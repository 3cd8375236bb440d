#pragma once

#include "editor/ui/forms/FieldRow.h"

namespace quad {

/// A list whose items are folded, except for one at a time.
struct FoldingList {
    std::function<qsizetype()> size;
    std::function<QString(qsizetype index)> summary;
    std::function<void(qsizetype index)> addEditors; ///< For the item that is unfolded.
    std::function<void(qsizetype from, qsizetype to)> swap;
    std::function<void(qsizetype index)> remove;
    QString adder; ///< The text of the button that calls `append`. Without one, there is no button.
    std::function<void()> append;
    int summaryWidth = 235; ///< Pixels.
};

void addFoldingList(const FieldRow& row, const FoldingList& list);

} // namespace quad

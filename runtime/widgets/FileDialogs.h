#pragma once

#include <QStringList>
#include <QWidget>

#include <functional>

namespace quad {

enum class Wanted { Files, File, Folder, NewName };

/// A file dialog that does not block. It starts where the last one ended, or else in Documents. `suggestion` is a
/// file's name or a path; a new name keeps its suffix.
void choosePaths(QWidget* parent, const QString& title, Wanted wanted, const QString& filter,
                 const std::function<void(const QStringList&)>& chosen, const QString& suggestion = {});
/// For a new file, offering `name`.
void askWhereToSave(QWidget* parent, const QString& title, const QString& filter, const QString& name,
                    const std::function<void(const QString&)>& chosen);

} // namespace quad

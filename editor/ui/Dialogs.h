#pragma once

#include "runtime/base/Result.h"
#include "runtime/model/Asset.h"

#include <QLabel>
#include <QMessageBox>
#include <QPushButton>

#include <functional>

namespace quad {

// Dialogs that do not block: each calls back when it is answered. Their text is never read as markup.

QMessageBox* showMessage(QWidget* parent, const QString& title, const QString& text,
                         QMessageBox::Icon kind = QMessageBox::Warning);
/// Says nothing about work that the user cancelled.
void showError(QWidget* parent, const QString& title, const Error& error);

enum class Wanted { Files, File, Folder, NewName };
void choosePaths(QWidget* parent, const QString& title, Wanted wanted, const QString& filter,
                 const std::function<void(const QStringList&)>& chosen, const QString& suggestion = {});
QString fileFilter(const QString& label, std::initializer_list<AssetKind> kinds);

/// A plain label that wraps, and never forces its panel wider.
QLabel* wrappedLabel(const QString& text, const char* role = "");
QPushButton* makeButton(const QString& text, const char* name, QObject* receiver, const std::function<void()>& action);

} // namespace quad

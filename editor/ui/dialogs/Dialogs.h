#pragma once

#include "runtime/base/Result.h"
#include "runtime/model/Asset.h"
#include "runtime/widgets/FileDialogs.h"
#include "runtime/widgets/Labels.h"

#include <QLabel>
#include <QMessageBox>
#include <QPushButton>

#include <functional>

namespace quad {

// Dialogs that do not block: each calls back when it is answered. Their text is never read as markup.

QMessageBox* showMessage(QWidget* parent, const QString& title, const QString& text,
                         QMessageBox::Icon kind = QMessageBox::Warning, const QString& details = {});
/// Says nothing about work that the user cancelled.
void showError(QWidget* parent, const QString& title, const Error& error);

QString fileFilter(const QString& label, std::initializer_list<AssetKind> kinds);

QPushButton* makeButton(const QString& text, const char* name, QObject* receiver, const std::function<void()>& action);

} // namespace quad

#pragma once

#include "editor/files/FileTree.h"
#include "editor/import/questions/BankReading.h"

namespace quad {

/// Reads one XML file of a package, whose other files hold its pictures. Returns the format's name, or null if the
/// file is no question bank.
const char* readBankInPackage(const FileTree& files, const QString& name, BankBuilder& builder);
/// Every question of a workbook, a QTI package, a Common Cartridge or a Moodle backup. Returns the format's name. It
/// belongs inside guarded().
QString readBankPackage(const QString& path, BankBuilder& builder, Progress& progress);
/// For the texts of the file `from`.
TextImport::Finder finderInPackage(const FileTree& files, const QString& from);

} // namespace quad

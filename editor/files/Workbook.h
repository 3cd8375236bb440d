#pragma once

#include "editor/files/FileTree.h"

namespace quad {

bool isWorkbook(const FileTree& files);
/// The visible sheets of an XLSX file, each as CSV with a line for each row. Numbers have a decimal point.
Result<QStringList> sheetsAsCsv(const FileTree& files);

} // namespace quad

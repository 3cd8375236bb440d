#pragma once

#include <QLocale>

namespace quad {

/// Such as "123.5 MB", as the editor and the command line both report it.
inline QString sizeInWords(qint64 bytes) {
    return QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat);
}

} // namespace quad

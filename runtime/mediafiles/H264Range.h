#pragma once

#include <QByteArrayView>

namespace quad {

/// Whether an H.264 track's greys run from 0 to 255 rather than from 16 to 235. `configuration` is its avcC record.
bool isFullRangeH264(QByteArrayView configuration);

} // namespace quad

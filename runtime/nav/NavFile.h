#pragma once

#include "runtime/nav/NavData.h"

namespace quad {

constexpr quint32 navFormat = 2;

QByteArray navToBytes(const NavData& data);
/// Checks the checksum, then every count, index and polygon, so that nothing later has to.
Result<NavData> navFromBytes(const QByteArray& bytes);
Result<NavData> readNavFile(const QString& path);

} // namespace quad

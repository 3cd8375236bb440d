#pragma once

#include <QtGlobal>

namespace quad {

/// The systems that Quadrangle runs on and exports for.
enum class System { Linux, Windows };

#ifdef Q_OS_WIN
constexpr System thisSystem = System::Windows;
#else
constexpr System thisSystem = System::Linux;
#endif

} // namespace quad

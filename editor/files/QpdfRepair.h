#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace quad {

/// Empty if nothing needs repair. It belongs inside guarded().
std::string repairedPdf(std::string_view bytes, const std::function<void()>& beforeEachPage);

} // namespace quad

#pragma once

namespace quad {

/// Call first in main(). In the "C" locale, as under cron or in a container, Qt 6.4 would read arguments as ASCII
/// and warn about it on every start.
void assumeUtf8Locale();

} // namespace quad

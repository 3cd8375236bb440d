#include "editor/identity/ExportHistory.h"

namespace quad {

void ExportHistory::add(const QList<PastExport>& more) {
    for (const PastExport& past : more)
        if (!exports.contains(past)) exports << past;
    std::ranges::stable_sort(exports, {}, &PastExport::version);
}

int ExportHistory::highestVersion() const {
    return exports.isEmpty() ? 0 : std::ranges::max(exports, {}, &PastExport::version).version;
}

int ExportHistory::versionFor(const QString& content, bool exam, int wanted) const {
    int latest = 0;
    for (const PastExport& past : exports)
        if (past.exam == exam) latest = std::max(latest, past.version);
    const bool changed = latest == 0 || std::ranges::any_of(exports, [&](const PastExport& past) {
                             return past.exam == exam && past.version == latest && past.content != content;
                         });
    return std::max(wanted, changed ? highestVersion() + 1 : latest);
}

} // namespace quad

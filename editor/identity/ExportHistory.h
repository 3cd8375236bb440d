#pragma once

#include "runtime/model/Field.h"

#include <QList>

namespace quad {

struct PastExport {
    int version = 1;
    QString content; ///< Manifest::content.
    bool exam = false;
    QList<QString> keys; ///< The public keys that signed it, in hex.

    bool operator==(const PastExport&) const = default;

    static void table(auto&& row) {
        row(&PastExport::version, {.key = "version", .min = 1, .max = 1e6});
        row(&PastExport::content, stored("content"));
        row(&PastExport::exam, sparse(stored("exam")));
        row(&PastExport::keys, stored("keys"));
    }
};

/// The exports of one course. It holds nothing secret.
struct ExportHistory {
    static constexpr const char* label = "history";
    static constexpr int newestFormat = 1;

    QList<PastExport> exports; ///< In order of version.

    bool operator==(const ExportHistory&) const = default;

    /// Each is kept once.
    void add(const QList<PastExport>& more);
    /// 0 if there has been none.
    int highestVersion() const;
    /// At least `wanted`, and higher than every other unless this is what the latest export of its kind held.
    int versionFor(const QString& content, bool exam, int wanted) const;

    static void table(auto&& row) { row(&ExportHistory::exports, stored("exports")); }
};

} // namespace quad

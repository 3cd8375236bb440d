#include "editor/files/PdfRepair.h"

#include "editor/files/QpdfRepair.h"
#include "runtime/base/Files.h"

namespace quad {

Status copyRepairedPdf(const QString& from, const QString& to, Progress& progress) {
    constexpr qint64 largestRepaired = 300 * megabyte;
    const auto repair = [&] {
        const QByteArray bytes = readFile(from, largestRepaired).orThrow();
        return QByteArray::fromStdString(
            repairedPdf({bytes.constData(), size_t(bytes.size())}, [&progress] { progress.throwIfCancelled(); }));
    };
    // One that has a password, or that qpdf cannot read, may still open in the player.
    const QByteArray repaired = guarded(from, repair).valueOrDefault();
    return repaired.isEmpty() ? copyFile(from, to, progress) : writeFile(to, repaired);
}

} // namespace quad

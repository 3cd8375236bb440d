#pragma once

#include "runtime/base/Result.h"

#include <QIODevice>

#include <functional>
#include <memory>
#include <optional>

struct archive;

namespace quad {

/// Reads an archive from front to back. It refuses on damage, so it belongs inside guarded().
class ArchiveReader {
public:
    enum class Input {
        Zip,      ///< Whole, with its directory at the end.
        ZipStart, ///< Only the first bytes.
        TarGz
    };
    enum class Kind { File, Folder, Other };

    struct Entry {
        QString name;
        Kind kind = Kind::Other;
        QByteArray storedName; ///< For a name that is not in UTF-8, and so is empty above.
    };

    ArchiveReader(QIODevice& device, Input input);
    Q_DISABLE_COPY_MOVE(ArchiveReader)

    std::optional<Entry> next();
    /// Passes on the present entry in pieces, and refuses as soon as it grows past `limit` bytes.
    void read(qint64 limit, const std::function<void(QByteArrayView)>& take);
    QByteArray readAll(qint64 limit);

private:
    [[noreturn]] void fail() const;

    QIODevice& m_device;
    QByteArray m_input, m_output;
    QString m_name;
    std::unique_ptr<archive, int (*)(archive*)> m_archive;
};

} // namespace quad

#pragma once

#include "runtime/base/Crypto.h"
#include "runtime/base/FileLock.h"
#include "runtime/base/Result.h"
#include "runtime/learning/Record.h"

#include <QDateTime>
#include <QElapsedTimer>

namespace quad {

/// One student's record of one course, in an SQLite file that only one program can have open.
class RecordStore {
public:
    static constexpr int plainFormat = 1, encryptedFormat = 2;

    /// Makes the file if need be. A damaged one is set aside, and a new one takes its place. With a key, the file
    /// and its backup are encrypted.
    static Result<std::shared_ptr<RecordStore>> open(const QString& path, const std::optional<SecretKey>& key = {});
    ~RecordStore();
    Q_DISABLE_COPY_MOVE(RecordStore)

    /// As the file holds it.
    const Record& record() const { return m_record; }

    /// Where the damaged file went, if there was one.
    const QString& setAside() const { return m_setAside; }

    struct Backup {
        QDateTime time;
        Record record;
    };

    /// The last backup, if the store is empty and the backup is not. Saving its record restores it.
    const std::optional<Backup>& offeredBackup() const { return m_offered; }

    enum class Urgency {
        Routine, ///< Survives the program being killed.
        Vital,   ///< Survives a power cut too, and is backed up.
    };

    /// Writes what differs from record(), all of it or none.
    Status save(const Record& record, Urgency urgency = Urgency::Routine);

private:
    RecordStore(QString path, const std::optional<SecretKey>& key);
    void connectToFile();
    void load();
    void loadOrSetAside();
    void offerBackup();
    void close();
    void backUp();
    QString asidePath(const QString& suffix) const;
    QByteArray sealed(const QByteArray& text) const;
    std::optional<QByteArray> unsealed(const QByteArray& stored) const;
    /// Says nothing of the item if the store is encrypted.
    QString storedKey(const QString& key) const;

    QString m_path, m_connection, m_setAside;
    std::optional<SecretKey> m_key;
    std::unique_ptr<FileLock> m_lock; ///< In place of SQLite's own, where the file system has no lock service.
    Record m_record, m_backedUp;
    QElapsedTimer m_sinceBackup;
    std::optional<Backup> m_offered;
};

} // namespace quad

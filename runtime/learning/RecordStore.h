#pragma once

#include "runtime/base/Result.h"
#include "runtime/learning/Record.h"

#include <QDateTime>

namespace quad {

/// One student's record of one course, in an SQLite file that only one program can have open.
class RecordStore {
public:
    static constexpr int format = 1;

    /// Makes the file if need be. A damaged one is set aside, and a new one takes its place.
    static Result<std::shared_ptr<RecordStore>> open(const QString& path);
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
    explicit RecordStore(QString path);
    void load();
    void close();
    void backUp();

    QString m_path, m_connection, m_setAside;
    Record m_record, m_backedUp;
    QDateTime m_backupTime;
    std::optional<Backup> m_offered;
};

} // namespace quad

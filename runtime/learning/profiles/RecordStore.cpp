#include "runtime/learning/profiles/RecordStore.h"

#include "runtime/base/Hash.h"
#include "runtime/model/ProjectFile.h"
#include "runtime/model/serialization/LabelledFile.h"
#include "runtime/platform/FileSystem.h"

#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QUrl>
#include <QUuid>

namespace quad {

namespace {

struct StoreDamage {};

struct StoreBusy {};

QString openElsewhere() {
    return Tr::tr("This course is already open under your name in another window. Close that first.");
}

QSqlQuery runSql(const QString& connection, const QString& sql, const QVariantList& values = {}) {
    QSqlQuery query(QSqlDatabase::database(connection, false));
    bool ok = query.prepare(sql);
    for (const QVariant& value : values) query.addBindValue(value);
    ok = ok && query.exec();
    if (ok) return query;
    constexpr int generic = 1, busy = 5, corrupt = 11, notADatabase = 26;
    const int code = query.lastError().nativeErrorCode().toInt() & 0xFF;
    if (code == busy) throw StoreBusy();
    if (code == generic || code == corrupt || code == notADatabase) throw StoreDamage();
    refuse(Tr::tr("Your progress cannot be saved: %1.").arg(query.lastError().databaseText()));
}

/// SQLite reports a missing lock service as a file that is in use, so this tries a file that nobody else knows.
bool canLockFilesIn(const QDir& folder) {
    const QString name = QUuid::createUuid().toString(QUuid::Id128);
    bool locks = true;
    {
        QSqlDatabase probe = QSqlDatabase::addDatabase("QSQLITE", name);
        probe.setDatabaseName(folder.filePath(name));
        probe.setConnectOptions("QSQLITE_BUSY_TIMEOUT=0");
        try {
            if (probe.open()) runSql(name, "PRAGMA user_version");
        } catch (const StoreBusy&) {
            locks = false;
        }
    }
    QSqlDatabase::removeDatabase(name);
    removeFile(folder.filePath(name));
    return locks;
}

qint64 rowSum(const QByteArray& kind, const QByteArray& key, const QByteArray& json) {
    return qint64(Hasher().list(kind).list(key).list(json).value() >> 1);
}

template <class T>
QString rowKey(const T& item) {
    if constexpr (std::is_same_v<T, StudyDay>)
        return item.key.toString(Qt::ISODate);
    else if constexpr (std::is_same_v<T, Travels> || std::is_same_v<T, Feedback>)
        return "all";
    else
        return item.key.toString();
}

} // namespace

RecordStore::RecordStore(QString path, const std::optional<SecretKey>& key)
    : m_path(std::move(path)), m_connection(QUuid::createUuid().toString()), m_key(key) {}

RecordStore::~RecordStore() {
    backUp();
    close();
}

void RecordStore::close() {
    if (!QSqlDatabase::contains(m_connection)) return;
    QSqlDatabase::database(m_connection, false).close();
    QSqlDatabase::removeDatabase(m_connection);
}

QByteArray RecordStore::sealed(const QByteArray& text) const {
    return m_key ? m_key->seal(text).toBase64() : text;
}

std::optional<QByteArray> RecordStore::unsealed(const QByteArray& stored) const {
    return m_key ? m_key->unseal(QByteArray::fromBase64(stored)) : stored;
}

QString RecordStore::storedKey(const QString& key) const {
    return m_key ? QString(m_key->fingerprint(key.toUtf8()).toHex()) : key;
}

QString RecordStore::asidePath(const QString& suffix) const {
    const QFileInfo file(m_path);
    return file.dir().filePath(unusedPath(file.dir(), "damaged", file.completeBaseName(), suffix));
}

void RecordStore::connectToFile() {
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", m_connection);
    database.setDatabaseName(m_lock ? QUrl::fromLocalFile(m_path).toString(QUrl::FullyEncoded) + "?vfs=unix-none"
                                    : m_path);
    database.setConnectOptions(m_lock ? "QSQLITE_OPEN_URI" : "QSQLITE_BUSY_TIMEOUT=200");
    if (!database.open()) refuse(Tr::tr("Your progress cannot be saved: %1.").arg(database.lastError().text()));
    // SQLite gives its log the same permissions.
    QFile::setPermissions(m_path, QFile::ReadOwner | QFile::WriteOwner);
}

void RecordStore::load() {
    connectToFile();
    const auto ask = [this](const char* sql) {
        QSqlQuery query = runSql(m_connection, sql);
        return query.next() ? query.value(0) : QVariant();
    };
    // Exclusive locking keeps a second player out, and lets the log work on a network drive, without shared memory.
    ask("PRAGMA locking_mode = EXCLUSIVE");
    ask("PRAGMA journal_mode = WAL");
    if (ask("PRAGMA integrity_check").toString() != "ok") throw StoreDamage();
    const int found = ask("PRAGMA user_version").toInt();
    if (found > encryptedFormat) refuse(Tr::tr("It was made by a newer Quadrangle. Update Quadrangle to open it."));
    const int format = m_key ? encryptedFormat : plainFormat;
    if (found > format) refuse(Tr::tr("It is encrypted, and the profile's password is missing."));
    ask("CREATE TABLE IF NOT EXISTS entries (kind TEXT, key TEXT, json TEXT, sum INTEGER, UNIQUE (kind, key))");
    if (found < format) runSql(m_connection, QString("PRAGMA user_version = %1").arg(format));
    Record record;
    QSqlQuery rows = runSql(m_connection, "SELECT kind, key, json, sum FROM entries ORDER BY rowid");
    while (rows.next()) {
        const QByteArray kind = rows.value(0).toByteArray(), stored = rows.value(2).toByteArray();
        const std::optional<QByteArray> text = unsealed(stored);
        if (!text || rowSum(kind, rows.value(1).toByteArray(), stored) != rows.value(3).toLongLong())
            throw StoreDamage();
        const QByteArray& json = *text;
        Record::table([&]<class Member>(Member Record::*member, const Field& field) {
            if (kind != field.key) return;
            if constexpr (isList<Member>)
                record.*member << tableFromJson<typename Member::value_type>(json).orThrow();
            else
                record.*member = tableFromJson<Member>(json).orThrow();
        });
    }
    if (rows.lastError().isValid()) throw StoreDamage();
    m_record = record;
}

void RecordStore::loadOrSetAside() {
    const QDir folder = QFileInfo(m_path).dir();
    while (true) {
        try {
            return load();
        } catch (const StoreBusy&) {
            close();
            if (m_lock || canLockFilesIn(folder)) refuse(openElsewhere());
            m_lock = std::make_unique<FileLock>(m_path + ".lock");
            if (!m_lock->otherComputer().isEmpty())
                refuse(Tr::tr("It is open on the computer “%1”. If that is no longer so, delete %2.")
                           .arg(m_lock->otherComputer(), QDir::toNativeSeparators(m_lock->path())));
            if (m_lock->taken()) refuse(openElsewhere());
        } catch (const StoreDamage&) {
            close();
            const bool again = !std::exchange(m_setAside, asidePath("sqlite")).isEmpty();
            folder.mkpath("damaged");
            if (again || !renamePath(m_path, m_setAside))
                refuse(Tr::tr("The file is damaged, and cannot be set aside."));
            renamePath(m_path + "-wal", m_setAside + "-wal");
        }
    }
}

void RecordStore::offerBackup() {
    const auto stored = readFile(m_path + ".backup", 2 * maxProjectBytes);
    const auto text = stored ? unsealed(*stored) : std::nullopt;
    const auto backup = text ? tableFromJson<Record>(*text) : Record();
    if (!backup || *backup == Record()) return;
    m_offered = {QFileInfo(m_path + ".backup").lastModified(), *backup};
    // If the student starts afresh, the next backup must not be the end of this one.
    writePrivateFile(asidePath("backup"), *stored).orThrow();
}

Result<std::shared_ptr<RecordStore>> RecordStore::open(const QString& path, const std::optional<SecretKey>& key) {
    return guarded(path, [&] {
        std::shared_ptr<RecordStore> store(new RecordStore(path, key));
        makePrivateFolder(QFileInfo(path).path()).orThrow();
        store->loadOrSetAside();
        if (store->m_record == Record())
            store->offerBackup();
        else
            store->backUp();
        return store;
    });
}

void RecordStore::backUp() {
    if (m_record == m_backedUp || !writePrivateFile(m_path + ".backup", sealed(tableToJson(m_record)))) return;
    m_backedUp = m_record;
    m_sinceBackup.start();
}

Status RecordStore::save(const Record& record, Urgency urgency) {
    if (record == m_record) return {};
    const auto put = [this](const char* kind, const auto& item) {
        const QByteArray json = sealed(tableToJson(item));
        const QString key = storedKey(rowKey(item));
        runSql(m_connection,
               "INSERT INTO entries VALUES (?, ?, ?, ?) ON CONFLICT (kind, key) DO UPDATE SET json = excluded.json, "
               "sum = excluded.sum",
               {kind, key, QString::fromUtf8(json), rowSum(kind, key.toUtf8(), json)});
    };
    const auto writeChanges = [&]<class Member>(Member Record::*member, const Field& field) {
        const Member &before = m_record.*member, &after = record.*member;
        if (before == after) return;
        if constexpr (isList<Member>) {
            for (const auto& item : after)
                if (const auto* old = findByKey(before, item.key); !old || *old != item) put(field.key, item);
            for (const auto& old : before)
                if (!findByKey(after, old.key))
                    runSql(m_connection, "DELETE FROM entries WHERE kind = ? AND key = ?",
                           {field.key, storedKey(rowKey(old))});
        } else {
            put(field.key, after);
        }
    };
    Status saved = guarded(m_path, [&] {
        try {
            runSql(m_connection,
                   urgency == Urgency::Vital ? "PRAGMA synchronous = FULL" : "PRAGMA synchronous = NORMAL");
            runSql(m_connection, "BEGIN IMMEDIATE");
            Record::table(writeChanges);
            runSql(m_connection, "COMMIT");
        } catch (const StoreDamage&) {
            refuse(Tr::tr("Your progress cannot be saved: %1.").arg(Tr::tr("the file is damaged")));
        } catch (const StoreBusy&) {
            refuse(openElsewhere());
        }
    });
    if (!saved) {
        QSqlQuery(QSqlDatabase::database(m_connection, false)).exec("ROLLBACK");
        return saved;
    }
    m_record = record;
    constexpr qint64 backupMilliseconds = 120000;
    if (urgency == Urgency::Vital || !m_sinceBackup.isValid() || m_sinceBackup.hasExpired(backupMilliseconds)) backUp();
    return saved;
}

} // namespace quad

#include "runtime/learning/RecordStore.h"

#include "runtime/base/Hash.h"
#include "runtime/model/ProjectFile.h"
#include "runtime/model/serialization/LabelledFile.h"

#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QUuid>

namespace quad {

namespace {

struct StoreDamage {};

QSqlQuery runSql(const QString& connection, const QString& sql, const QVariantList& values = {}) {
    QSqlQuery query(QSqlDatabase::database(connection, false));
    bool ok = query.prepare(sql);
    for (const QVariant& value : values) query.addBindValue(value);
    ok = ok && query.exec();
    if (ok) return query;
    constexpr int generic = 1, busy = 5, corrupt = 11, notADatabase = 26;
    const int code = query.lastError().nativeErrorCode().toInt() & 0xFF;
    if (code == busy)
        refuse(Tr::tr("This course is already open under your name in another window. Close that first."));
    if (code == generic || code == corrupt || code == notADatabase) throw StoreDamage();
    refuse(Tr::tr("Your progress cannot be saved: %1.").arg(query.lastError().databaseText()));
}

qint64 rowSum(const QByteArray& kind, const QByteArray& key, const QByteArray& json) {
    return qint64(Hasher().list(kind).list(key).list(json).value() >> 1);
}

template <class T>
QString rowKey(const T& item) {
    if constexpr (std::is_same_v<T, StudyDay>)
        return item.key.toString(Qt::ISODate);
    else if constexpr (std::is_same_v<T, Travels>)
        return "all";
    else
        return item.key.toString();
}

} // namespace

RecordStore::RecordStore(QString path) : m_path(std::move(path)), m_connection(QUuid::createUuid().toString()) {}

RecordStore::~RecordStore() {
    backUp();
    close();
}

void RecordStore::close() {
    if (!QSqlDatabase::contains(m_connection)) return;
    QSqlDatabase::database(m_connection, false).close();
    QSqlDatabase::removeDatabase(m_connection);
}

void RecordStore::load() {
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", m_connection);
    database.setDatabaseName(m_path);
    database.setConnectOptions("QSQLITE_BUSY_TIMEOUT=200");
    if (!database.open()) refuse(Tr::tr("Your progress cannot be saved: %1.").arg(database.lastError().text()));
    const auto ask = [this](const char* sql) {
        QSqlQuery query = runSql(m_connection, sql);
        return query.next() ? query.value(0) : QVariant();
    };
    // Exclusive locking keeps a second player out, and lets the log work on a network drive, without shared memory.
    ask("PRAGMA locking_mode = EXCLUSIVE");
    ask("PRAGMA journal_mode = WAL");
    if (ask("PRAGMA integrity_check").toString() != "ok") throw StoreDamage();
    const int found = ask("PRAGMA user_version").toInt();
    if (found > format) refuse(Tr::tr("It was made by a newer Quadrangle. Update Quadrangle to open it."));
    ask("CREATE TABLE IF NOT EXISTS entries (kind TEXT, key TEXT, json TEXT, sum INTEGER, UNIQUE (kind, key))");
    if (found < format) runSql(m_connection, QString("PRAGMA user_version = %1").arg(format));
    Record record;
    QSqlQuery rows = runSql(m_connection, "SELECT kind, key, json, sum FROM entries ORDER BY rowid");
    while (rows.next()) {
        const QByteArray kind = rows.value(0).toByteArray(), json = rows.value(2).toByteArray();
        if (rowSum(kind, rows.value(1).toByteArray(), json) != rows.value(3).toLongLong()) throw StoreDamage();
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

Result<std::shared_ptr<RecordStore>> RecordStore::open(const QString& path) {
    return guarded(path, [&] {
        std::shared_ptr<RecordStore> store(new RecordStore(path));
        const QFileInfo file(path);
        file.dir().mkpath(".");
        const auto asideName = [&](const QString& suffix) {
            return file.dir().filePath(unusedPath(file.dir(), "damaged", file.completeBaseName(), suffix));
        };
        for (bool loaded = false; !loaded;) try {
                store->load();
                loaded = true;
            } catch (const StoreDamage&) {
                store->close();
                const bool again = !std::exchange(store->m_setAside, asideName("sqlite")).isEmpty();
                file.dir().mkpath("damaged");
                if (again || !QFile::rename(path, store->m_setAside))
                    refuse(Tr::tr("The file is damaged, and cannot be set aside."));
                QFile::rename(path + "-wal", store->m_setAside + "-wal");
            }
        if (store->m_record != Record()) {
            store->backUp();
            return store;
        }
        const auto text = readFile(path + ".backup", maxProjectBytes);
        const auto backup = text ? tableFromJson<Record>(*text) : Record();
        if (backup && *backup != Record()) {
            store->m_offered = {QFileInfo(path + ".backup").lastModified(), *backup};
            // If the student starts afresh, the next backup must not be the end of this one.
            writeFile(asideName("backup"), *text).orThrow();
        }
        return store;
    });
}

void RecordStore::backUp() {
    if (m_record == m_backedUp || !writeFile(m_path + ".backup", tableToJson(m_record))) return;
    m_backedUp = m_record;
    m_backupTime = QDateTime::currentDateTimeUtc();
}

Status RecordStore::save(const Record& record, Urgency urgency) {
    if (record == m_record) return {};
    const auto put = [this](const char* kind, const auto& item) {
        const QByteArray json = tableToJson(item);
        runSql(m_connection,
               "INSERT INTO entries VALUES (?, ?, ?, ?) ON CONFLICT (kind, key) DO UPDATE SET json = excluded.json, "
               "sum = excluded.sum",
               {kind, rowKey(item), QString::fromUtf8(json), rowSum(kind, rowKey(item).toUtf8(), json)});
    };
    const auto writeChanges = [&]<class Member>(Member Record::*member, const Field& field) {
        const Member &before = m_record.*member, &after = record.*member;
        if (before == after) return;
        if constexpr (isList<Member>) {
            for (const auto& item : after)
                if (const auto* old = findByKey(before, item.key); !old || *old != item) put(field.key, item);
            for (const auto& old : before)
                if (!findByKey(after, old.key))
                    runSql(m_connection, "DELETE FROM entries WHERE kind = ? AND key = ?", {field.key, rowKey(old)});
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
        }
    });
    if (!saved) {
        QSqlQuery(QSqlDatabase::database(m_connection, false)).exec("ROLLBACK");
        return saved;
    }
    m_record = record;
    constexpr int backupSeconds = 120;
    if (urgency == Urgency::Vital || !m_backupTime.isValid() ||
        m_backupTime.secsTo(QDateTime::currentDateTimeUtc()) > backupSeconds)
        backUp();
    return saved;
}

} // namespace quad

#pragma once

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTcpServer>
#include <QTcpSocket>
#include <QThread>

#include <mutex>

namespace quad {

/// A record store on the loopback interface, with a thread of its own. Its key is "key" and its secret "s3cret". Like
/// the strictest real ones, it refuses a whole batch if it knows one of the ids.
class LoopbackLrs {
public:
    /// In place of a status: it stores the batch, and then says nothing or hangs up.
    static constexpr int silence = -1, hangUp = -2;

    struct Log {
        QList<int> faults; ///< For the next requests. 0 is none.
        QByteArrayList bodies;
        QMap<QString, QJsonObject> stored;

        /// Neither voided nor voiding.
        QList<QJsonObject> standing() const {
            QMap<QString, QJsonObject> left = stored;
            for (const QJsonObject& statement : stored)
                if (statement["object"]["objectType"] == "StatementRef")
                    for (const QString& id : {statement["id"].toString(), statement["object"]["id"].toString()})
                        left.remove(id);
            return left.values();
        }
    };

    std::atomic<bool> readable = false; ///< Whether the key may also read.

    explicit LoopbackLrs(const QList<int>& faults = {}) : m_log{faults} {
        auto* server = new QTcpServer;
        server->moveToThread(&m_thread);
        QObject::connect(&m_thread, &QThread::finished, server, &QObject::deleteLater);
        QObject::connect(server, &QTcpServer::newConnection, server, [this, server] {
            while (QTcpSocket* socket = server->nextPendingConnection())
                QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket] { receive(*socket); });
        });
        m_thread.start();
        QMetaObject::invokeMethod(
            server, [this, server] { m_port = server->listen(QHostAddress::LocalHost) ? server->serverPort() : 0; },
            Qt::BlockingQueuedConnection);
    }

    ~LoopbackLrs() {
        m_thread.quit();
        m_thread.wait();
    }
    Q_DISABLE_COPY_MOVE(LoopbackLrs)

    QString address() const { return QString("http://127.0.0.1:%1/xapi/").arg(m_port); }

    Log log() {
        const std::lock_guard lock(m_mutex);
        return m_log;
    }

private:
    void receive(QTcpSocket& socket) {
        static const QRegularExpression length(R"(Content-Length: (\d+))");
        const QByteArray request = socket.peek(socket.bytesAvailable());
        const qsizetype split = request.indexOf("\r\n\r\n");
        const QByteArray head = request.left(split), body = request.mid(split + 4);
        if (split < 0 || body.size() < length.match(QString(head)).captured(1).toLongLong()) return;
        socket.readAll();
        const std::lock_guard lock(m_mutex);
        if (head.startsWith("GET ")) return givePage(socket, head);
        m_log.bodies << body;
        const int fault = m_log.faults.isEmpty() ? 0 : m_log.faults.takeFirst();
        const int status = fault > 0 ? fault : store(head, QJsonDocument::fromJson(body).array());
        if (fault == silence) return;
        if (fault != hangUp)
            socket.write("HTTP/1.1 " + QByteArray::number(status) + " Reason\r\nConnection: close\r\nLocation: " +
                         address().toLatin1() + "statements\r\nWWW-Authenticate: Basic realm=\"lrs\"\r\n\r\n" +
                         (fault == 0 ? "[]" : "<p>No, s3cret</p>"));
        socket.disconnectFromHost();
    }

    /// Two statements to a page.
    void givePage(QTcpSocket& socket, const QByteArray& head) {
        const int from = QRegularExpression(R"(from=(\d+))").match(QString(head)).captured(1).toInt();
        QJsonArray page;
        for (const QJsonObject& statement : m_log.standing().mid(from, 2)) page << statement;
        const QJsonObject answer{{"statements", page}, {"more", QString("/xapi/statements?from=%1").arg(from + 2)}};
        socket.write(readable ? "HTTP/1.1 200 OK\r\nConnection: close\r\n\r\n" + QJsonDocument(answer).toJson()
                              : "HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n");
        socket.disconnectFromHost();
    }

    int store(const QByteArray& head, const QJsonArray& statements) {
        if (!head.startsWith("POST /xapi/statements ")) return 404;
        const auto has = [&](const QByteArray& header) {
            return QString(head).contains(QString(header), Qt::CaseInsensitive);
        };
        if (!has("Authorization: Basic " + QByteArray("key:s3cret").toBase64())) return 401;
        if (!has("X-Experience-API-Version: 1.0.3")) return 400;
        for (const QJsonValue statement : statements)
            if (m_log.stored.contains(statement["id"].toString())) return 409;
        for (const QJsonValue statement : statements) m_log.stored[statement["id"].toString()] = statement.toObject();
        return 200;
    }

    QThread m_thread;
    quint16 m_port = 0;
    std::mutex m_mutex;
    Log m_log;
};

} // namespace quad

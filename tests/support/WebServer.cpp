#include "tests/support/WebServer.h"

#include <QRegularExpression>
#include <QTcpServer>
#include <QTcpSocket>

namespace quad {

WebServer::WebServer() {
    auto* server = new QTcpServer;
    server->moveToThread(&m_thread);
    QObject::connect(&m_thread, &QThread::finished, server, &QObject::deleteLater);
    QObject::connect(server, &QTcpServer::newConnection, server, [this, server] {
        while (QTcpSocket* socket = server->nextPendingConnection())
            QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket] {
                if (!socket->peek(socket->bytesAvailable()).endsWith("\r\n\r\n")) return;
                const auto [reply, hangUp] = answer(socket->readAll());
                socket->write(reply);
                if (hangUp) socket->disconnectFromHost();
            });
    });
    m_thread.start();
    QMetaObject::invokeMethod(
        server,
        [this, server] {
            server->listen(QHostAddress::LocalHost);
            m_port = server->serverPort();
        },
        Qt::BlockingQueuedConnection);
}

WebServer::~WebServer() {
    stop();
}

void WebServer::stop() {
    m_thread.quit();
    m_thread.wait();
}

QString WebServer::serve(const QByteArray& path, const Page& page) {
    const std::lock_guard lock(m_mutex);
    m_pages[path] = page;
    return address(path);
}

QString WebServer::address(const QByteArray& path) const {
    return "http://127.0.0.1:" + QString::number(m_port) + path;
}

std::pair<QByteArray, bool> WebServer::answer(const QByteArray& request) {
    const std::lock_guard lock(m_mutex);
    ++m_requests;
    Page page = m_pages.value(request.split(' ').value(1), {.body = "Not here", .status = 404});
    if (page.stall && page.stopAfter < 0) return {{}, false};
    QByteArray headers = "Connection: close\r\n";
    static const QRegularExpression range(R"(range: bytes=0-(\d+))", QRegularExpression::CaseInsensitiveOption);
    if (const auto asked = range.match(QString(request)); asked.hasMatch() && page.ranges && page.status == 200) {
        const qsizetype whole = page.body.size();
        page.body.truncate(asked.captured(1).toLongLong() + 1);
        page.status = 206;
        headers += QString("Content-Range: bytes 0-%1/%2\r\n").arg(page.body.size() - 1).arg(whole).toLatin1();
    }
    if (page.sized) headers += "Content-Length: " + QByteArray::number(page.body.size()) + "\r\n";
    if (!page.location.isEmpty()) headers += "Location: " + page.location + "\r\n";
    const bool stops = page.stopAfter >= 0 && page.stopAfter < page.body.size();
    if (stops) page.body.truncate(page.stopAfter);
    m_bytesSent += page.body.size();
    return {"HTTP/1.1 " + QByteArray::number(page.status) + " Reason\r\n" + headers + "\r\n" + page.body,
            !(stops && page.stall)};
}

} // namespace quad

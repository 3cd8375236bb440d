#pragma once

#include <QHash>
#include <QThread>

#include <atomic>
#include <mutex>

namespace quad {

/// A static web server on the loopback interface, with a thread of its own, that can be told to misbehave.
class WebServer {
public:
    struct Page {
        QByteArray body;
        int status = 200;
        QByteArray location;
        qsizetype stopAfter = -1; ///< Bytes of the body, after which it hangs up.
        bool stall = false;       ///< It falls silent instead of hanging up; without `stopAfter`, from the start.
        bool ranges = true;
        bool sized = true; ///< It sends a Content-Length.
    };

    WebServer();
    ~WebServer();
    Q_DISABLE_COPY_MOVE(WebServer)

    /// Returns the page's address.
    QString serve(const QByteArray& path, const Page& page);
    QString address(const QByteArray& path) const;
    /// From now on, connections are refused.
    void stop();

    int requests() const { return m_requests; }

    qint64 bytesSent() const { return m_bytesSent; }

private:
    /// Also whether to hang up afterwards.
    std::pair<QByteArray, bool> answer(const QByteArray& request);

    QThread m_thread;
    quint16 m_port = 0;
    std::mutex m_mutex;
    QHash<QByteArray, Page> m_pages;
    std::atomic<int> m_requests = 0;
    std::atomic<qint64> m_bytesSent = 0;
};

} // namespace quad

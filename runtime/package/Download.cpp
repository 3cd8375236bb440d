#include "runtime/package/Download.h"

#include "runtime/base/Files.h"

#include <QElapsedTimer>
#include <QEventLoop>
#include <QLibrary>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QTimer>

namespace quad {

namespace {
constexpr int maxRedirects = 8;

bool isWebAddress(const QUrl& url) {
    return url.isValid() && (url.scheme() == "http" || url.scheme() == "https") && !url.host().isEmpty();
}

/// Gets each piece and the whole length, which is 0 if the server gives none. Returns whether it wants more.
using TakePiece = std::function<bool(const QByteArray& piece, qint64 length)>;

/// Returns where the server redirects to, if it does.
std::optional<QUrl> receive(QNetworkReply& reply, Timeout timeout, Progress& progress, const TakePiece& take) {
    // The loop only waits. The work is done outside it, so that no refusal is thrown through Qt.
    QEventLoop loop;
    QTimer tick;
    tick.start(50);
    QObject::connect(&tick, &QTimer::timeout, &loop, &QEventLoop::quit);
    QObject::connect(&reply, &QNetworkReply::readyRead, &loop, &QEventLoop::quit);
    QObject::connect(&reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);
    QElapsedTimer silence;
    silence.start();
    qint64 received = 0;
    const auto length = [&] { return reply.header(QNetworkRequest::ContentLengthHeader).toLongLong(); };
    while (!reply.isFinished() || reply.bytesAvailable() > 0) {
        if (reply.bytesAvailable() == 0) loop.exec();
        progress.throwIfCancelled();
        const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        if (status / 100 == 3 && reply.hasRawHeader("Location"))
            return reply.url().resolved(QUrl(QString::fromUtf8(reply.rawHeader("Location"))));
        if (status >= 300)
            refuse(Tr::tr("The server answered %1 (%2).")
                       .arg(status)
                       .arg(reply.attribute(QNetworkRequest::HttpReasonPhraseAttribute).toString().left(80)));
        if (const QByteArray piece = reply.readAll(); !piece.isEmpty()) {
            if (!take(piece, length())) return {};
            received += piece.size();
            silence.restart();
        }
        if (!reply.isFinished() && silence.hasExpired(timeout.count()))
            refuse(Tr::tr("The server did not answer in time."));
    }
    // Qt does not always notice that a body ended early.
    if (reply.error() == QNetworkReply::RemoteHostClosedError || received < length())
        refuse(Tr::tr("The connection was cut before the whole file had arrived."));
    if (reply.error() != QNetworkReply::NoError)
        refuse(Tr::tr("It cannot be downloaded: %1.").arg(reply.errorString()));
    return {};
}

void fetch(QUrl url, const QByteArray& range, Timeout timeout, Progress& progress, const TakePiece& take) {
    parseAddress(url.toString()).orThrow();
#ifdef Q_OS_LINUX
    // Qt 6.4 looks for OpenSSL beside the libraries that are loaded, so it would miss an exported player's spare.
    QLibrary("ssl", 3).load();
#endif
    QNetworkAccessManager network;
    for (int hop = 0; hop <= maxRedirects; ++hop) {
        QNetworkRequest request(url);
        request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
        request.setHeader(QNetworkRequest::UserAgentHeader, "Quadrangle/" QUADRANGLE_VERSION);
        request.setRawHeader("Accept-Encoding", "identity");
        request.setRawHeader("Cache-Control", "no-cache");
        if (!range.isEmpty()) request.setRawHeader("Range", range);
        const std::unique_ptr<QNetworkReply> reply(network.get(request));
        reply->setReadBufferSize(megabyte);
        const auto next = receive(*reply, timeout, progress, take);
        if (!next) return;
        if (!mayRedirect(url, *next))
            refuse(Tr::tr("The server redirects to %1, which is not safe to follow.").arg(next->toDisplayString()));
        url = *next;
    }
    refuse(Tr::tr("The server redirects too many times."));
}
} // namespace

bool looksLikeAddress(const QString& text) {
    static const QRegularExpression scheme(R"(^\s*[A-Za-z][A-Za-z0-9+.-]+://)");
    return text.contains(scheme);
}

Result<QUrl> parseAddress(const QString& text) {
    const QUrl url(text.trimmed());
    if (isWebAddress(url)) return url;
    return Error{text, Tr::tr("This is not a web address. It must begin with https:// or http://.")};
}

bool mayRedirect(const QUrl& from, const QUrl& to) {
    return isWebAddress(to) && (from.scheme() == "http" || to.scheme() == "https");
}

Status download(const QUrl& url, const QString& path, qint64 limit, Timeout timeout, Progress& progress) {
    return guarded(url.toDisplayString(), [&] {
        QFile file(path);
        const auto check = [&](bool ok) {
            if (!ok) throw Error{path, Tr::tr("The file cannot be written: %1.").arg(file.errorString())};
        };
        check(file.open(QIODevice::WriteOnly));
        progress.report(0, Tr::tr("Connecting"));
        fetch(url, {}, timeout, progress, [&](const QByteArray& piece, qint64 length) {
            if (std::max(length, file.pos() + piece.size()) > limit)
                refuse(Tr::tr("The file is larger than the limit of %1 MB.").arg(limit / megabyte));
            check(file.write(piece) == piece.size());
            progress.report(length > 0 ? float(file.pos()) / float(length) : 0, Tr::tr("Downloading"));
            return true;
        });
        check(file.flush());
    });
}

Result<QByteArray> downloadStart(const QUrl& url, qint64 bytes, Timeout timeout, Progress& progress) {
    return guarded(url.toDisplayString(), [&] {
        QByteArray start;
        fetch(url, "bytes=0-" + QByteArray::number(bytes - 1), timeout, progress,
              [&](const QByteArray& piece, qint64) { return start.append(piece).size() < bytes; });
        return start.left(bytes);
    });
}

} // namespace quad

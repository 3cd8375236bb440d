#include "editor/grades/Lrs.h"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QHostAddress>
#include <QJsonArray>
#include <QJsonDocument>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QTimer>

namespace quad {

namespace {

QUrl plainWebAddress(const QString& text) {
    QUrl url(text.trimmed(), QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != "https" && url.scheme() != "http") ||
        url.hasQuery() || url.hasFragment())
        refuse(Tr::tr("Give a web address that starts with https:// and has no ? or # in it."));
    if (!url.userInfo().isEmpty()) refuse(Tr::tr("Leave the key and the secret out of the address."));
    return url;
}

constexpr qint64 longestAnswer = qint64(16) << 20;

struct LrsAnswer {
    int status = 0; ///< 0 if none came whole.
    QByteArray body;
    QString failure;
    int retryAfter = 0; ///< Seconds.
};

class LrsClient {
public:
    LrsClient(const Lrs& lrs, Progress& progress) : m_lrs(lrs), m_progress(progress) {}

    /// False if the store has one of their ids already, in which case it takes none of them.
    bool store(const QList<QJsonObject>& statements) {
        QJsonArray batch;
        for (const QJsonObject& statement : statements) batch << statement;
        const QByteArray body = QJsonDocument(batch).toJson(QJsonDocument::Compact);
        LrsAnswer answer = post(body);
        const auto passing = [&] {
            return answer.status == 0 || answer.status == 408 || answer.status == 429 || answer.status >= 500;
        };
        for (int tried = 1; tried < m_lrs.tries && passing(); ++tried) {
            wait(std::max(m_lrs.pauseMs << (tried - 1), 1000 * std::clamp(answer.retryAfter, 0, 60)));
            answer = post(body);
        }
        if (answer.status == 409) return false;
        // A store lists the ids. Any other page, such as a sign-in form, means that nothing was stored.
        if (answer.status == 204 || (answer.status == 200 && QJsonDocument::fromJson(answer.body).isArray()))
            return true;
        refuse(explain(answer));
    }

    /// Empty unless the store gives a page of statements.
    QJsonObject page(const QUrl& url) {
        const LrsAnswer answer = answerTo(m_network.get(requestFor(url)));
        return answer.status == 200 ? QJsonDocument::fromJson(answer.body).object() : QJsonObject();
    }

private:
    QByteArray credentials() const { return (m_lrs.key + ':' + m_lrs.secret).toUtf8().toBase64(); }

    QString explain(const LrsAnswer& answer) const {
        if (answer.status == 0) return answer.failure;
        if (answer.status == 401 || answer.status == 403)
            return Tr::tr("The store does not accept this key and secret.");
        if (answer.status / 100 == 3)
            return Tr::tr("The server redirects, and the secret is not sent on. Give the store's own address.");
        if (answer.status / 100 == 2 || answer.status == 404 || answer.status == 405)
            return Tr::tr("No Learning Record Store answers at this address.");
        QString said = QString::fromUtf8(answer.body).replace(credentials(), "…");
        if (!m_lrs.secret.isEmpty()) said.replace(m_lrs.secret, "…");
        return Tr::tr("The store answered with error %1: “%2”.").arg(answer.status).arg(said.simplified().left(200));
    }

    /// Until the time is up, or the reply is finished or longer than any store's.
    void wait(int milliseconds, const QNetworkReply* reply = nullptr) {
        QEventLoop loop;
        QTimer poll;
        QObject::connect(&poll, &QTimer::timeout, &loop, &QEventLoop::quit);
        if (reply) QObject::connect(reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);
        poll.start(std::min(50, milliseconds));
        for (const QDeadlineTimer deadline(milliseconds); !deadline.hasExpired(); loop.exec()) {
            m_progress.throwIfCancelled();
            if (reply && (reply->isFinished() || reply->bytesAvailable() > longestAnswer)) return;
        }
    }

    QNetworkRequest requestFor(const QUrl& url) const {
        QNetworkRequest request(url);
        request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
        request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
        request.setHeader(QNetworkRequest::UserAgentHeader, "Quadrangle/" QUADRANGLE_VERSION);
        request.setRawHeader("X-Experience-API-Version", "1.0.3");
        request.setRawHeader("Authorization", "Basic " + credentials());
        return request;
    }

    LrsAnswer post(const QByteArray& body) { return answerTo(m_network.post(requestFor(m_lrs.endpoint), body)); }

    LrsAnswer answerTo(QNetworkReply* started) {
        const std::unique_ptr<QNetworkReply> reply(started);
        wait(m_lrs.timeoutMs, reply.get());
        if (!reply->isFinished()) return {.failure = Tr::tr("The store did not answer in time.")};
        const int status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        if (status < 300 && reply->error() != QNetworkReply::NoError)
            return {.failure = Tr::tr("The store cannot be reached: %1.").arg(reply->errorString())};
        return {status, reply->readAll(), {}, reply->rawHeader("Retry-After").toInt()};
    }

    const Lrs& m_lrs;
    Progress& m_progress;
    QNetworkAccessManager m_network;
};

} // namespace

Result<QUrl> parseLrsEndpoint(const QString& text) {
    return guarded({}, [&] {
        QUrl url = plainWebAddress(text);
        if (url.scheme() == "http" && url.host() != "localhost" && !QHostAddress(url.host()).isLoopback())
            refuse(Tr::tr("Use an https:// address, so that the secret and the marks travel encrypted."));
        QString path = url.path(QUrl::FullyEncoded);
        while (path.endsWith('/')) path.chop(1);
        url.setPath(path.endsWith("/statements") ? path : path + "/statements", QUrl::TolerantMode);
        return url;
    });
}

Result<QUrl> parseHomePage(const QString& text, const QUrl& endpoint) {
    return guarded(
        {}, [&] { return text.trimmed().isEmpty() ? endpoint.adjusted(QUrl::RemovePath) : plainWebAddress(text); });
}

QString Delivery::inWords() const {
    const QString sent = Tr::tr("Statements accepted: %1. Already in the store: %2.").arg(accepted).arg(known);
    return voided == 0 ? sent : sent + ' ' + Tr::tr("Earlier ones voided: %1.").arg(voided);
}

Status readStatements(const Lrs& lrs, const QString& activity, Progress& progress,
                      const std::function<void(const QJsonObject&)>& take) {
    return guarded(lrs.endpoint.toDisplayString(), [&] {
        LrsClient client(lrs, progress);
        QUrl url = lrs.endpoint;
        url.setQuery("related_activities=true&activity=" + QUrl::toPercentEncoding(activity), QUrl::StrictMode);
        const auto origin = [](const QUrl& any) { return any.adjusted(QUrl::RemovePath | QUrl::RemoveQuery); };
        // The secret goes with each request, so a further page must be on the same server.
        for (QSet<QUrl> asked; !asked.contains(url) && origin(url) == origin(lrs.endpoint);) {
            asked << url;
            progress.report(0, Tr::tr("Reading the store"));
            const QJsonObject page = client.page(url);
            const QJsonArray statements = page["statements"].toArray();
            for (const QJsonValue statement : statements) take(statement.toObject());
            if (statements.isEmpty() || page["more"].toString().isEmpty()) return;
            url = url.resolved(QUrl(page["more"].toString()));
        }
    });
}

Result<Delivery> sendStatements(const Lrs& lrs, const QList<QJsonObject>& statements, Progress& progress) {
    Delivery delivery;
    const Status sent = guarded(lrs.endpoint.toDisplayString(), [&] {
        LrsClient client(lrs, progress);
        const auto report = [&] {
            progress.report(float(delivery.accepted + delivery.known) / float(statements.size()),
                            Tr::tr("Sending statements"));
        };
        for (qsizetype at = 0; at < statements.size(); at += lrs.batchSize) {
            report();
            const QList<QJsonObject> batch = statements.mid(at, lrs.batchSize);
            if (client.store(batch)) {
                delivery.accepted += int(batch.size());
                continue;
            }
            for (const QJsonObject& statement : batch) {
                const bool accepted = client.store({statement});
                delivery.accepted += accepted;
                delivery.known += !accepted;
                report();
            }
        }
    });
    if (sent) return delivery;
    Error error = sent.error();
    if (const int done = delivery.accepted + delivery.known; done > 0)
        error.cause += ' ' + Tr::tr("Statements delivered: %1 of %2. Sending them all again does no harm.")
                                 .arg(done)
                                 .arg(statements.size());
    return error;
}

} // namespace quad

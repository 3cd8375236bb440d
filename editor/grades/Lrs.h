#pragma once

#include "runtime/base/Progress.h"

#include <QJsonObject>
#include <QUrl>

namespace quad {

constexpr const char *lrsKeyVariable = "QUADRANGLE_LRS_KEY", *lrsSecretVariable = "QUADRANGLE_LRS_SECRET";

/// A Learning Record Store, and how to deal with it. It is never written anywhere.
struct Lrs {
    QUrl endpoint;
    QString key, secret;
    int batchSize = 100;
    int timeoutMs = 30000; ///< For one request.
    int pauseMs = 1000;    ///< Before the second try; it doubles for each further one.
    int tries = 4;
};

/// The address of the statements resource, from the endpoint as a store's settings show it. It must be https, or on
/// this computer. An error does not repeat the address, which may hold a password.
Result<QUrl> parseLrsEndpoint(const QString& text);
/// The site that student ids belong to: `text` or, if that is empty, the endpoint's own.
Result<QUrl> parseHomePage(const QString& text, const QUrl& endpoint);

struct Delivery {
    int accepted = 0;
    int known = 0; ///< The store answered that it has their ids already.
    int voided = 0;

    QString inWords() const;
};

/// Passes on the statements about an activity and its parts. A store that does not let this key read gives none.
Status readStatements(const Lrs& lrs, const QString& activity, Progress& progress,
                      const std::function<void(const QJsonObject&)>& take);
/// Posts them in batches, trying again after a time-out or a server error. It follows no redirect.
Result<Delivery> sendStatements(const Lrs& lrs, const QList<QJsonObject>& statements, Progress& progress);

} // namespace quad

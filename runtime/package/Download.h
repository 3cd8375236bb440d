#pragma once

#include "runtime/base/Progress.h"

#include <QUrl>

#include <chrono>

namespace quad {

// All of the player's use of the network. The functions block, so they belong in a Job.

/// How long a server may stay silent.
using Timeout = std::chrono::milliseconds;
constexpr Timeout usualTimeout = std::chrono::seconds(30);

/// Whether text that a user gave is meant as a web address rather than as a path.
bool looksLikeAddress(const QString& text);
/// An http or https address with a host.
Result<QUrl> parseAddress(const QString& text);
/// Only to http or https, and never from https to http.
bool mayRedirect(const QUrl& from, const QUrl& to);

/// Writes what `url` holds to `path`, refusing more than `limit` bytes.
Status download(const QUrl& url, const QString& path, qint64 limit, Timeout timeout, Progress& progress);
/// At most the first `bytes`. It asks for a range, and hangs up on a server that sends more.
Result<QByteArray> downloadStart(const QUrl& url, qint64 bytes, Timeout timeout, Progress& progress);

} // namespace quad

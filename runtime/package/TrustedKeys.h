#pragma once

#include "runtime/base/Result.h"

#include <QByteArrayList>
#include <QDir>

namespace quad {

/// Public keys that this user's player has come to trust, each list under a name. They are kept with the user's data,
/// so that emptying the cache does not forget them.
class TrustedKeys {
public:
    /// By default, this user's.
    explicit TrustedKeys(const QString& folder = {});

    QByteArrayList under(const QString& name) const;
    Status add(const QString& name, const QByteArrayList& keys) const;

private:
    QString pathOf(const QString& name) const;

    QDir m_folder;
};

} // namespace quad

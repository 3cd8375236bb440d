#include "runtime/package/TrustedKeys.h"

#include "runtime/base/Files.h"
#include "runtime/platform/UserFolders.h"

#include <QCryptographicHash>

namespace quad {

TrustedKeys::TrustedKeys(const QString& folder)
    : m_folder(folder.isEmpty() ? userDataFolder() + "/Quadrangle/trusted-keys" : folder) {}

QString TrustedKeys::pathOf(const QString& name) const {
    return m_folder.filePath(QCryptographicHash::hash(name.toUtf8(), QCryptographicHash::Sha256).toHex().left(32));
}

QByteArrayList TrustedKeys::under(const QString& name) const {
    const auto text = readFile(pathOf(name), megabyte);
    return text ? text->split('\n') : QByteArrayList();
}

Status TrustedKeys::add(const QString& name, const QByteArrayList& keys) const {
    const QByteArrayList known = under(name);
    QByteArrayList all = known;
    for (const QByteArray& key : keys)
        if (!all.contains(key)) all << key;
    return all == known ? Status() : writePrivateFile(pathOf(name), all.join('\n'));
}

} // namespace quad

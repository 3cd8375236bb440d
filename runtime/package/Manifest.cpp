#include "runtime/package/Manifest.h"

#include "runtime/base/Json.h"
#include "runtime/package/Archive.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace quad {

namespace {
constexpr QByteArrayView signaturesStart = R"({"signatures": ")", signaturesEnd = "\",\n";

QByteArrayList checkedKeys(const QByteArray& text, const QJsonObject& root) {
    QByteArrayList keys;
    for (const QJsonValue key : root["keys"].toArray()) keys << key.toString().toLatin1();
    if (keys.isEmpty() && !root.contains("signatures")) return {};
    const qsizetype end = text.startsWith(signaturesStart) ? text.indexOf(signaturesEnd) : -1;
    const QByteArrayList signatures = text.left(end).mid(signaturesStart.size()).split(' ');
    constexpr int mostKeys = 100;
    bool genuine = end > 0 && signatures.size() == keys.size() && keys.size() <= mostKeys;
    const QByteArray message = text.mid(end + signaturesEnd.size());
    for (qsizetype i = 0; genuine && i < keys.size(); ++i) {
        const QByteArray signature = QByteArray::fromHex(signatures[i]);
        // Anything else on the first line could add keys to the JSON without being signed.
        genuine = signature.toHex() == signatures[i] && isSignedBy(QByteArray::fromHex(keys[i]), message, signature);
    }
    if (!genuine) refuse(Tr::tr("The course has been changed since it was signed. Get a new copy from your teacher."));
    return keys;
}
} // namespace

bool Manifest::isSignedWithAnyOf(const QByteArrayList& others) const {
    return std::ranges::any_of(keys, [&](const QByteArray& key) { return others.contains(key); });
}

qint64 Manifest::bytes() const {
    qint64 sum = 0;
    for (const File& file : files) sum += file.bytes;
    return sum;
}

QString Manifest::digest() const {
    return QCryptographicHash::hash(text, QCryptographicHash::Sha256).toHex();
}

bool isPortablePath(const QString& path) {
    static const QRegularExpression unfit(R"([\x00-\x1f<>:"\\|?*]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$))",
                                          QRegularExpression::CaseInsensitiveOption);
    return path.toUtf8().size() <= 200 && path == path.normalized(QString::NormalizationForm_C) &&
           std::ranges::none_of(path.split('/'),
                                [](const QString& part) { return part.isEmpty() || part.contains(unfit); });
}

Manifest signedManifest(Manifest manifest, const QList<SigningKey>& keys) {
    QJsonArray files;
    for (const Manifest::File& file : manifest.files)
        files << QJsonObject{{"path", file.path}, {"bytes", file.bytes}, {"sha256", QString(file.sha256)}};
    manifest.keys.clear();
    QJsonArray publicKeys;
    for (const SigningKey& key : keys) publicKeys << QString(manifest.keys.emplaceBack(key.publicKey().toHex()));
    const QJsonObject root{{"format", courseFormat},      {"course", manifest.course.toString()},
                           {"version", manifest.version}, {"name", manifest.name},
                           {"exam", manifest.exam},       {"note", manifest.note},
                           {"content", manifest.content}, {"follows", QJsonArray::fromStringList(manifest.follows)},
                           {"keys", publicKeys},          {"files", files}};
    const QByteArray message = QJsonDocument(root).toJson().mid(qstrlen("{\n"));
    QByteArrayList signatures;
    for (const SigningKey& key : keys) signatures << key.sign(message).toHex();
    manifest.text = signaturesStart.toByteArray() + signatures.join(' ') + signaturesEnd.toByteArray() + message;
    return manifest;
}

Result<Manifest> manifestFromJson(const QByteArray& text) {
    return guarded({}, [&] {
        const QString damaged = Tr::tr("The course's manifest is damaged.");
        const auto parsed = parseJsonObject(text);
        const QJsonObject root = parsed ? *parsed : QJsonObject();
        const qint64 format = root["format"].toInteger();
        if (format < 1) refuse(damaged);
        if (format > courseFormat)
            refuse(Tr::tr("The course was made by a newer Quadrangle (format %1; this one reads up to %2). Update "
                          "the player to open it.")
                       .arg(format)
                       .arg(courseFormat));
        Manifest manifest{
            {parseIdValue(root["course"].toString()).value_or(0)}, root["version"].toInt(), root["name"].toString()};
        const QJsonArray files = root["files"].toArray();
        if (files.size() > maxCourseFiles)
            refuse(Tr::tr("The course has more than the limit of %1 files.").arg(maxCourseFiles));
        QSet<QString> taken{manifestName};
        qint64 room = maxCourseBytes;
        for (const QJsonValue item : files) {
            const Manifest::File file{item["path"].toString(), item["bytes"].toInteger(-1),
                                      item["sha256"].toString().toLatin1()};
            if (!isPortablePath(file.path))
                refuse(Tr::tr("The course names a file “%1”, which is not a safe path inside its folder.")
                           .arg(file.path.left(200)));
            if (file.bytes < 0 || file.sha256.size() != 64 || taken.contains(file.path.toCaseFolded())) refuse(damaged);
            if (file.bytes > room)
                refuse(Tr::tr("The course is larger than the limit of %1 MB.").arg(maxCourseBytes / megabyte));
            room -= file.bytes;
            taken << file.path.toCaseFolded();
            manifest.files << file;
        }
        if (!manifest.course || manifest.version < 1 || !taken.contains(courseProjectName)) refuse(damaged);
        manifest.exam = root["exam"].toBool();
        manifest.note = root["note"].toString();
        manifest.content = root["content"].toString();
        for (const QJsonValue earlier : root["follows"].toArray()) manifest.follows << earlier.toString();
        manifest.keys = checkedKeys(text, root);
        manifest.text = text;
        return manifest;
    });
}

Result<Manifest> readFolderManifest(const QDir& folder) {
    const QString path = folder.filePath(manifestName);
    return guarded(path, [&] { return manifestFromJson(readFile(path, maxManifestBytes).orThrow()).orThrow(); });
}

Result<QList<Manifest::File>> sumFiles(const QDir& folder, Progress& progress) {
    return guarded({}, [&] {
        QList<Manifest::File> files;
        const auto total = float(folderBytes(folder.path()));
        qint64 done = 0;
        for (const QString& path : filesBelow(folder)) {

            QFile file(folder.filePath(path));
            QCryptographicHash sum(QCryptographicHash::Sha256);
            for (file.open(QIODevice::ReadOnly); file.error() == QFile::NoError && !file.atEnd();) {
                sum.addData(file.read(megabyte));
                progress.report(float(done + file.pos()) / total, Tr::tr("Summing the files"));
            }
            if (file.error() != QFile::NoError)
                throw Error{file.fileName(), Tr::tr("The file cannot be read: %1.").arg(file.errorString())};
            done += file.size();
            files.append({path.normalized(QString::NormalizationForm_C), file.size(), sum.result().toHex()});
        }
        return files;
    });
}

} // namespace quad

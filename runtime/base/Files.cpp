#include "runtime/base/Files.h"

#include "runtime/platform/FileSystem.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QStringDecoder>

namespace quad {

namespace {
enum class Readers { AsUsual, OwnerOnly };

template <class Fill>
Status replaceFile(const QString& path, Readers readers, Fill fill) {
    return guarded(path, [&] {
        if (!QFileInfo(path).dir().mkpath(".")) refuse(Tr::tr("Its folder cannot be created."));
        SaveFile file(path);
        const auto check = [&](bool ok) {
            if (!ok) refuse(Tr::tr("The file cannot be written: %1.").arg(file.errorString()));
        };
        check(file.open(QIODevice::WriteOnly));
        // A stick has no permissions, so a failure here is none.
        if (readers == Readers::OwnerOnly) file.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
        file.unsetError();
        fill([&](const QByteArray& bytes) { check(file.write(bytes) == bytes.size()); });
        commitFile(file).orThrow();
    });
}

Error readFailure(const QFile& file) {
    return {file.fileName(), Tr::tr("The file cannot be read: %1.").arg(file.errorString())};
}
} // namespace

Status checkReadable(const QString& path, qint64 limit) {
    const QFileInfo info(path);
    if (!info.exists()) return Error{path, Tr::tr("The file does not exist.")};
    if (!info.isFile()) return Error{path, Tr::tr("This is a folder or a device, not a file.")};
    if (!info.isReadable()) return Error{path, Tr::tr("You do not have permission to read the file.")};
    if (info.size() == 0) return Error{path, Tr::tr("The file is empty.")};
    if (info.size() > limit)
        return Error{path, Tr::tr("The file is larger than the limit of %1 MB.").arg(limit / megabyte)};
    return {};
}

Result<QByteArray> readFile(const QString& path, qint64 limit) {
    if (const Status readable = checkReadable(path, limit); !readable) return readable.error();
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) return readFailure(file);
    QByteArray bytes = file.readAll();
    if (file.error() != QFile::NoError) return readFailure(file);
    return bytes;
}

Status writeFile(const QString& path, const QByteArray& bytes) {
    return replaceFile(path, Readers::AsUsual, [&](auto write) { write(bytes); });
}

Status writePrivateFile(const QString& path, const QByteArray& bytes) {
    return replaceFile(path, Readers::OwnerOnly, [&](auto write) { write(bytes); });
}

Status makePrivateFolder(const QString& path) {
    if (!QDir().mkpath(path)) return Error{path, Tr::tr("Its folder cannot be created.")};
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return {};
}

Status commitFile(SaveFile& file) {
    const auto failure = [&](const QString& cause) {
        return Error{file.fileName(), Tr::tr("The file cannot be written: %1.").arg(cause)};
    };
    if (!file.flush()) return failure(file.errorString());
    if (const std::error_code error = flushToDisk(file.handle())) return failure(describeError(error));
    if (!file.commit()) return failure(file.errorString());
    hideDotFile(file.fileName());
    return {};
}

Status copyFile(const QString& from, const QString& to, Progress& progress) {
    QFile source(from);
    if (!source.open(QIODevice::ReadOnly)) return readFailure(source);
    return replaceFile(to, Readers::AsUsual, [&](auto write) {
        while (!source.atEnd()) {
            const QByteArray piece = source.read(4 * megabyte);
            if (piece.isEmpty()) throw readFailure(source);
            write(piece);
            progress.report(float(source.pos()) / float(source.size()));
        }
    });
}

QByteArray toUtf8(const QByteArray& text) {
    auto encoding = QStringConverter::encodingForData(text);
    if (!encoding && text.size() >= 2 && (text[0] == 0) != (text[1] == 0))
        encoding = text[0] == 0 ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    if (!encoding) return text;
    if (*encoding == QStringConverter::Utf8) return text.mid(3);
    return QString(QStringDecoder(*encoding)(text)).toUtf8();
}

QString safeFileName(const QString& name) {
    static const QRegularExpression forbidden(R"([\x00-\x1f<>:"/\\|?*])");
    static const QRegularExpression edges(R"(^[. ]+|[. ]+$)");
    static const QRegularExpression device(R"(^(con|prn|aux|nul|com\d|lpt\d)(?= *\.|$))",
                                           QRegularExpression::CaseInsensitiveOption);
    const qsizetype length = name.size() > 60 && name[59].isHighSurrogate() ? 59 : 60;
    QString safe = name.left(length).replace(": ", " - ").replace(forbidden, "-").remove(edges);
    return safe.isEmpty() ? "file" : safe.replace(device, "\\1file");
}

QString titleOfFile(const QString& path) {
    static const QRegularExpression joiner(R"(_+|(?<=\p{L})-(?=\p{L}))");
    QString title = QFileInfo(path).completeBaseName();
    // Whoever writes spaces also means their hyphens and capitals.
    if (title.contains(' ')) return title;
    title = title.replace(joiner, " ").simplified();
    return title.isEmpty()            ? QFileInfo(path).fileName()
           : title == title.toLower() ? title.left(1).toUpper() + title.mid(1)
                                      : title;
}

QString unusedPath(const QDir& root, const QString& folder, const QString& base, const QString& suffix) {
    const QStringList taken = QDir(root.filePath(folder)).entryList();
    QString name = safeFileName(base) + '.' + suffix;
    for (int n = 2; taken.contains(name, Qt::CaseInsensitive); ++n)
        name = safeFileName(base) + '-' + QString::number(n) + '.' + suffix;
    return folder + '/' + name;
}

bool staysInside(const QString& relativePath) {
    const QString clean = QDir::cleanPath(QString(relativePath).replace('\\', '/'));
    return !clean.isEmpty() && !clean.startsWith('/') && !clean.contains(':') && clean != ".." &&
           !clean.startsWith("../");
}

Status fillNewFolder(const QString& folder, const std::function<void(const QDir&)>& fill) {
    QDir target(QDir::cleanPath(QDir(folder).absolutePath()));
    const bool existed = QFileInfo::exists(target.path());
    if (existed && (!target.exists() || !target.isEmpty()))
        return Error{folder, Tr::tr("It already exists and is not an empty folder. Choose another name.")};
    Status filled = guarded(folder, [&] { fill(target); });
    if (filled) return filled;
    // Hidden entries, such as .git, were there before.
    for (const QFileInfo& made : QDir(target.path()).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot))
        if (made.isDir())
            removeFolder(made.filePath());
        else
            removeFile(made.filePath());
    if (!existed) removeFolder(target.path());
    return filled;
}

qint64 folderBytes(const QString& path) {
    qint64 bytes = 0;
    QDirIterator files(path, QDir::Files | QDir::Hidden | QDir::NoSymLinks, QDirIterator::Subdirectories);
    while (files.hasNext()) bytes += files.nextFileInfo().size();
    return bytes;
}

} // namespace quad

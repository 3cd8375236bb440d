#include "editor/import/media/MediaIntake.h"

#include "editor/files/FileTree.h"
#include "editor/files/PdfRepair.h"
#include "editor/import/media/Converters.h"
#include "editor/import/models/ModelReader.h"
#include "runtime/assets/Textures.h"
#include "runtime/mediafiles/Captions.h"
#include "runtime/mediafiles/MediaFiles.h"
#include "runtime/mediafiles/Pictures.h"
#include "runtime/mediafiles/VideoFacts.h"

#include <QRegularExpression>

namespace quad {
namespace {

QString suffixOfFile(const QString& path) {
    return QFileInfo(path).suffix().toLower();
}

/// As PNG, which every player can read, and without the camera's notes of where it was taken.
QByteArray barePngOf(const QString& path) {
    const QImage read = readPicture(path).orThrow();
    const QImage bare(read.constBits(), read.width(), read.height(), read.bytesPerLine(), read.format());
    return encodePng(read.colorCount() > 0 ? read : bare);
}

std::optional<Recoding> conversionFor(const QString& path, AssetKind kind) {
    checkReadable(path, 16384 * megabyte).orThrow();
    const bool usual =
        QStringList{"mp4", "m4v", "mov", "webm", "mkv", "wav", "mp3", "ogg", "oga", "opus", "m4a"}.contains(
            suffixOfFile(path));
    if (kind == AssetKind::Sound) {
        const auto facts = probeSound(path);
        constexpr qint64 largestWave = 20 * megabyte;
        const bool bulky = suffixOfFile(path) == "wav" && QFileInfo(path).size() > largestWave;
        if (usual && !bulky && !facts) throw facts.error();
        return facts && facts->unplayable.isEmpty() && !bulky ? std::nullopt : std::optional(Recoding::Sound);
    }
    const auto facts = probeVideo(path);
    if (usual && !facts) throw facts.error();
    if (!facts || !facts->unplayable.isEmpty()) return Recoding::Video;
    return facts->statesLength ? std::nullopt : std::optional(Recoding::Repack);
}

/// The file itself, or one in `scratch` that is fit for every player.
QString fitForPlayers(const QString& path, AssetKind kind, const QDir& scratch, Progress& progress) {
    if (kind == AssetKind::Captions) readCaptions(path).orThrow();
    if (kind == AssetKind::File) checkReadable(path, 2000 * megabyte).orThrow();
    if (kind == AssetKind::Pdf) {
        QString pdf =
            documentSuffixes().contains(suffixOfFile(path)) ? convertToPdf(path, scratch, progress).orThrow() : path;
        checkPdfFile(pdf).orThrow();
        return pdf;
    }
    const auto conversion =
        kind == AssetKind::Video || kind == AssetKind::Sound ? conversionFor(path, kind) : std::nullopt;
    if (!conversion) return path;
    Result<QString> converted = convertRecording(path, *conversion, scratch, progress);
    // It plays as it is, though students cannot jump about in it.
    if (!converted && conversion == Recoding::Repack && !converted.error().cancelled) return path;
    return std::move(converted).orThrow();
}

AssetKind kindOfBookFile(const QString& path) {
    if (documentSuffixes().contains(suffixOfFile(path))) return hasLibreOffice() ? AssetKind::Pdf : AssetKind::File;
    const AssetKind kind = assetKindOf(path).value_or(AssetKind::File);
    // A podcast may come as MP4 or WebM.
    if (kind == AssetKind::Video && holdsOnlySound(path)) return AssetKind::Sound;
    return kind == AssetKind::Model || kind == AssetKind::Captions ? AssetKind::File : kind;
}

} // namespace

QStringList suffixesOf(AssetKind kind) {
    switch (kind) {
    case AssetKind::Model: return modelSuffixes();
    case AssetKind::Pdf: return {"pdf"};
    case AssetKind::Video:
        return {"mp4", "m4v", "mov", "webm", "mkv", "avi", "wmv", "flv", "mpg", "mpeg", "mts", "m2ts", "3gp", "ogv"};
    case AssetKind::Picture: return {"png", "jpg", "jpeg", "webp", "bmp", "gif", "tif", "tiff", "svg"};
    case AssetKind::Sound:
        return {"wav", "mp3", "ogg", "oga", "opus", "m4a", "aac", "flac", "wma", "aif", "aiff", "amr"};
    case AssetKind::Captions: return {"srt", "vtt"};
    case AssetKind::File: break;
    }
    return {};
}

std::optional<AssetKind> assetKindOf(const QString& path) {
    for (size_t kind = 0; kind < choices(AssetKind()).size(); ++kind)
        if (suffixesOf(AssetKind(kind)).contains(suffixOfFile(path))) return AssetKind(kind);
    return {};
}

Result<Asset> importMedia(const ProjectFile& file, const QString& path, AssetKind kind, Progress& progress,
                          const QString& name) {
    return guarded(path, [&] {
        checkProjectFolder(file).orThrow();
        Asset asset{.id = AssetId::generate(),
                    .kind = kind,
                    .name = name.isEmpty() ? QFileInfo(path).completeBaseName() : name};
        if (kind == AssetKind::Picture) {
            asset.path = unusedPath(file.folder(), "media", asset.name, "png");
            writeFile(file.pathOf(asset), barePngOf(path)).orThrow();
            return asset;
        }
        Progress converting(progress, 0, 0.8F), copying(progress, 0.8F, 1);
        const auto scratch = makeScratchFolder();
        const QString fit = fitForPlayers(path, kind, QDir(scratch->path()), converting);
        const bool webm = suffixOfFile(fit) == "mkv" && suffixOfFile(path) == "webm";
        asset.path = unusedPath(file.folder(), "media", asset.name, webm ? "webm" : suffixOfFile(fit));
        (kind == AssetKind::Pdf ? copyRepairedPdf : copyFile)(fit, file.pathOf(asset), fit == path ? progress : copying)
            .orThrow();
        return asset;
    });
}

Result<ImportedBook> importBook(const ProjectFile& file, const QString& path, Progress& progress, const QString& name,
                                QString captions) {
    return guarded(path, [&] {
        ImportedBook made{{.id = BookId::generate(), .title = titleOfFile(path), .link = addressInLinkFile(path)}};
        if (!made.book.link.isEmpty()) return made;

        const AssetKind kind = kindOfBookFile(path);
        made.assets << importMedia(file, path, kind, progress, name).orThrow();
        const Asset asset = made.assets.first();
        if (kind == AssetKind::Picture)
            made.book.text = pictureMarkdown(asset.name, asset.id);
        else
            made.book.file = asset.id;
        if (kind == AssetKind::File && documentSuffixes().contains(suffixOfFile(path)))
            made.notes << Tr::tr("Students can save it, but not read it in the player. For that, install LibreOffice; "
                                 "or open it, choose File > Save As > PDF, and attach the PDF.");
        if (kind != AssetKind::Video && kind != AssetKind::Sound) return made;

        const QDir folder = QFileInfo(path).dir();
        if (const QString beside =
                name.isEmpty() ? captionsAmong(folder.entryList(QDir::Files), QFileInfo(path).fileName()) : QString();
            !beside.isEmpty())
            captions = folder.filePath(beside);
        if (captions.isEmpty()) return made;
        Progress unseen(progress, 1, 1);
        if (const auto read = importMedia(file, captions, AssetKind::Captions, unseen, asset.name)) {
            made.assets << *read;
            made.book.captions = read->id;
        } else {
            made.notes << Tr::tr("Its captions are left out. %1").arg(read.error().cause);
        }
        return made;
    });
}

QString captionsAmong(const QStringList& names, const QString& name) {
    const QRegularExpression pattern(
        '^' + QRegularExpression::escape(name.section('.', 0, -2)) +
            R"((?:[._](?:[a-z]{2,3}(?:[-_][a-z]{2,4})?|mp[34]|transcript|cc))?\.(?:srt|vtt)$)",
        QRegularExpression::CaseInsensitiveOption);
    const QStringList found = names.filter(pattern);
    return found.isEmpty() ? QString() : std::ranges::min(found, {}, &QString::size);
}

QString addressInLinkFile(const QString& path) {
    static const QRegularExpression address(R"((?:URL(?:\[\$e\])?=|<string>|bplist.*?)(https?://[!-;=?-~]+))",
                                            QRegularExpression::DotMatchesEverythingOption);
    if (!QStringList{"url", "webloc", "desktop"}.contains(suffixOfFile(path))) return {};
    return address.match(QString::fromLatin1(toUtf8(readFile(path, megabyte).valueOrDefault())))
        .captured(1)
        .replace("&amp;", "&");
}

} // namespace quad

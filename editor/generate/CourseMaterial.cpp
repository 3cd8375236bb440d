#include "editor/generate/CourseMaterial.h"

#include "editor/generate/ImportMemory.h"
#include "editor/generate/StudioDesign.h"
#include "editor/import/media/MediaIntake.h"
#include "runtime/assets/Textures.h"
#include "runtime/base/Files.h"
#include "runtime/richtext/RichText.h"

#include <QCryptographicHash>
#include <QStorageInfo>

#include <filesystem>

namespace quad {
namespace {

AssetId idOfContent(const QString& path, const Progress& progress) {
    checkReadable(path, 16384 * megabyte).orThrow();
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) refuse(file.errorString());
    QCryptographicHash hash(QCryptographicHash::Sha1);
    for (QByteArray piece; !(piece = file.read(megabyte)).isEmpty(); progress.throwIfCancelled()) hash.addData(piece);
    return {idValueOf(hash.result())};
}

class MaterialGatherer {
public:
    MaterialGatherer(CourseMaterial& material, const ProjectFile& file) : m_material(material), m_file(file) {
        for (const Asset& asset : file.project.assets)
            if (QFileInfo::exists(file.pathOf(asset))) m_present[asset.id] = asset;
    }

    void gather(Progress& progress) {
        const CourseDraft& draft = m_material.draft;
        const ImportMemory memory(m_file.project, draft);
        for (qsizetype i = 0; i < draft.sections.size(); ++i) {
            const DraftSection& section = draft.sections[i];
            const float share = 0.9F / float(draft.sections.size()), step = share / float(section.items.size());
            float done = share * float(i);
            for (const DraftItem& item : section.items) {
                Progress copying(progress, done, done + step);
                progress.report(done, item.title);
                gatherItem(item, copying);
                done += step;
            }
            const auto taken = [this](const DraftItem& item) { return m_material.takes(item); };
            if (memory.knows(memory.idOf(section.key)) || std::ranges::none_of(section.items, taken)) continue;
            const QImage badge = badgeNumbered(int(m_file.project.tasks.size() + m_material.badges.size()));
            m_pictures << (m_material.badges[section.key] = draft.pictures->add(encodePng(badge), "badge"));
        }
        Progress pictures(progress, 0.9F, 1);
        m_pictures.removeIf([this](AssetId id) { return m_present.contains(id); });
        m_material.assets += draft.pictures->copyInto(m_file, m_pictures, pictures).orThrow();
    }

private:
    void gatherItem(const DraftItem& item, Progress& progress) {
        const auto* quiz = std::get_if<DraftQuiz>(&item.content);
        if (!item.ticked) {
            const QString cause = item.heldBack.isEmpty() ? Tr::tr("It is not ticked.") : item.heldBack;
            m_material.leftOut.append({item.title, cause});
            for (const Question& question : quiz ? quiz->exercise.questions : QList<Question>())
                m_material.leftOut.append(
                    {item.title + " ▸ " +
                         (question.title.isEmpty() ? briefText(question.prompt, Syntax::Markdown, 60) : question.title),
                     cause});
            return;
        }
        for (const LeftOut& part : item.lacks) m_material.leftOut.append({item.title + " ▸ " + part.name, part.cause});
        if (quiz) {
            forEachValue<QString>(quiz->exercise, [this](const QString& text) { m_pictures += picturesIn(text); });
        } else if (const auto* page = std::get_if<DraftPage>(&item.content)) {
            m_pictures += picturesIn(page->text);
            m_material.books[item.key] = {.title = item.title, .text = page->text, .link = page->link};
        } else if (const Result<Book> book = guarded({}, [&] { return bookOf(item, progress); })) {
            m_material.books[item.key] = *book;
        } else if (book.error().cancelled || isFullDisk()) {
            throw book.error();
        } else {
            const QString name = std::get<DraftFile>(item.content).name;
            m_material.leftOut.append({name.isEmpty() ? item.title : name, book.error().cause});
        }
    }

    bool isFullDisk() const { return QStorageInfo(m_file.folder()).bytesAvailable() < megabyte; }

    /// The same file under the ending of its own name, which a Moodle backup leaves off.
    QString withSuffix(const QString& path, const QString& name, Progress& progress) {
        const QString suffix = QFileInfo(name).suffix();
        if (QFileInfo(path).suffix() == suffix) return path;
        if (!m_scratch) m_scratch = makeScratchFolder();
        QString other = m_scratch->filePath(safeFileName(QString("%1.%2").arg(++m_links).arg(suffix)));
        std::error_code failed;
        std::filesystem::create_hard_link(path.toStdU16String(), other.toStdU16String(), failed);
        if (failed) copyFile(path, other, progress).orThrow();
        return other;
    }

    void keep(AssetId id, Asset asset) {
        asset.id = id;
        m_material.assets << asset;
        m_present[id] = asset;
    }

    Book bookOf(const DraftItem& item, Progress& progress) {
        const auto& source = std::get<DraftFile>(item.content);
        const QString name = QFileInfo(source.name).completeBaseName();
        const AssetId id = idOfContent(source.path, progress);
        if (!m_present.contains(id)) {
            const ImportedBook made = importBook(m_file, withSuffix(source.path, source.name, progress), progress,
                                                 name.isEmpty() ? item.title : name)
                                          .orThrow();
            if (made.assets.isEmpty()) return {.title = item.title, .link = made.book.link};
            for (const QString& note : made.notes) m_material.leftOut.append({item.title, note});
            keep(id, made.assets.first());
        }
        if (m_present[id].kind == AssetKind::Picture)
            return {.title = item.title, .text = pictureMarkdown(item.title, id)};
        Book book{.title = item.title, .file = id};
        if (source.captions.isEmpty()) return book;
        const Status captioned = guarded({}, [&] {
            const AssetId captions = idOfContent(source.captions, progress);
            const bool webVtt = readFile(source.captions, 64 * megabyte).orThrow().left(16).contains("WEBVTT");
            const QString path = assetKindOf(source.captions)
                                     ? source.captions
                                     : withSuffix(source.captions, webVtt ? "captions.vtt" : "captions.srt", progress);
            if (!m_present.contains(captions))
                keep(captions, importMedia(m_file, path, AssetKind::Captions, progress, name).orThrow());
            book.captions = captions;
        });
        if (!captioned)
            m_material.leftOut.append(
                {item.title, Tr::tr("Its captions are left out. %1").arg(captioned.error().cause)});
        return book;
    }

    CourseMaterial& m_material;
    const ProjectFile& m_file;
    QHash<AssetId, Asset> m_present;
    QList<AssetId> m_pictures;
    std::shared_ptr<QTemporaryDir> m_scratch;
    int m_links = 0;
};

/// A summary that is too long or too rich for a task's goal becomes the first page.
void turnSummaryIntoPage(DraftSection& section) {
    constexpr qsizetype longestGoal = 300;
    const bool taken = std::ranges::any_of(section.items, &DraftItem::ticked);
    if (!taken || (section.summary.size() <= longestGoal && !section.summary.contains("]("))) return;
    section.items.prepend(
        {"summary of " + section.key, Tr::tr("Overview"), DraftPage{std::exchange(section.summary, {})}});
}

/// A task has a limit of steps.
QList<DraftSection> splitToFit(DraftSection section) {
    constexpr qsizetype mostSteps = 100;
    const QList<DraftItem> items = std::exchange(section.items, {});
    QList<DraftSection> parts{section};
    for (const DraftItem& item : items) {
        if (item.ticked && std::ranges::count(parts.last().items, true, &DraftItem::ticked) == mostSteps) {
            const QString number = QString(" (%1)").arg(parts.size() + 1);
            parts.append({section.key + number, section.title() + number, section.part});
        }
        parts.last().items << item;
    }
    return parts;
}

} // namespace

Result<CourseMaterial> gatherMaterial(const CourseDraft& draft, const ProjectFile& file, Progress& progress) {
    CourseMaterial material{.draft = draft, .leftOut = draft.leftOut};
    material.draft.sections.clear();
    for (DraftSection section : draft.sections) {
        turnSummaryIntoPage(section);
        material.draft.sections += splitToFit(section);
    }
    const Status gathered = guarded({}, [&] { MaterialGatherer(material, file).gather(progress); });
    if (gathered) return material;
    discardMaterial(material, file);
    return gathered.error();
}

void discardMaterial(const CourseMaterial& material, const ProjectFile& file) {
    for (const Asset& asset : material.assets) QFile::remove(file.pathOf(asset));
    file.folder().rmdir("media");
}

} // namespace quad

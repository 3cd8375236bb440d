#include "editor/files/XmlTree.h"
#include "editor/import/courses/CourseReaders.h"
#include "editor/import/courses/SectionNames.h"
#include "editor/import/media/MediaIntake.h"
#include "editor/import/questions/BankPackage.h"
#include "runtime/base/Files.h"

#include <QRegularExpression>

namespace quad {
namespace {

/// The folders that hold everything, as a zip of a folder has one.
QString sharedRootOf(const QStringList& names) {
    QString root;
    while (!names.isEmpty() && names.first().indexOf('/', root.size()) > 0) {
        const QString deeper = names.first().left(names.first().indexOf('/', root.size()) + 1);
        const bool numbered = sectionOfFile(deeper.mid(root.size()) + "file").order.section(' ', 0, 0).toInt() == 1;
        const bool holdsSections =
            std::ranges::any_of(names, [&](const QString& name) { return name.indexOf('/', deeper.size()) > 0; });
        if ((numbered && !holdsSections) ||
            !std::ranges::all_of(names, [&](const QString& name) { return name.startsWith(deeper); }))
            break;
        root = deeper;
    }
    return root;
}

class FolderReader {
public:
    FolderReader(const FileTree& files, CourseDraft& draft, Progress& progress)
        : m_files(files), m_draft(draft), m_progress(progress), m_text(draft.pictures) {
        for (const QString& name : files.names())
            if (assetKindOf(name) == AssetKind::Captions) m_captions << name;
    }

    void read(const QString& onlySection) {
        QStringList names = m_files.names();
        const QString root = onlySection.isEmpty() ? sharedRootOf(names) : QString();
        if (!root.isEmpty()) m_draft.name = root.section('/', -2, -2);
        // Pictures come last, when it is known which of them belong to a page or a question.
        std::stable_partition(names.begin(), names.end(),
                              [](const QString& name) { return assetKindOf(name) != AssetKind::Picture; });
        for (qsizetype i = 0; i < names.size(); ++i) {
            const QString& name = names[i];
            m_progress.report(float(i) / float(names.size()), QFileInfo(name).fileName());
            if (m_used.contains(name) || assetKindOf(name) == AssetKind::Captions) continue;
            const QString path = onlySection.isEmpty() ? name.mid(root.size()) : onlySection + '/' + name;
            SectionOfFile place = sectionOfFile(path);
            if (!onlySection.isEmpty()) {
                place = sectionOfFile(onlySection + "/file");
                place.within = name;
            }
            readItem(m_draft, path,
                     [&] { add(place, itemOf(name, place.key + '/' + place.within, secretInName(path))); });
        }
        for (const QString& name : std::as_const(m_captions))
            if (!m_used.contains(name))
                m_draft.leftOut.append({name, Tr::tr("No recording beside these captions has the same name.")});
        finish();
    }

private:
    struct Gathered {
        SectionOfFile place;
        std::multimap<QString, DraftItem> items;
    };

    void add(const SectionOfFile& place, const DraftItem& item) {
        Gathered& section = m_sections[place.key];
        if (section.items.empty() || (place.ofFolder && !section.place.ofFolder)) section.place = place;
        const bool quiz = std::holds_alternative<DraftQuiz>(item.content);
        section.items.emplace((quiz ? "b" : "a") + naturalOrderOf(place.within), item);
    }

    void finish() {
        QList<Gathered> sections = m_sections.values();
        std::ranges::stable_sort(sections, {}, [](const Gathered& section) { return section.place.order; });
        for (const Gathered& gathered : std::as_const(sections)) {
            DraftSection& section = m_draft.sections.emplaceBack(
                DraftSection{gathered.place.key, gathered.place.name, gathered.place.part});
            for (const auto& entry : gathered.items) section.items << entry.second;
            untickOriginals(section.items);
        }
    }

    /// Slides that lie beside their PDF would be on the shelf twice, and may hold the speaker's notes.
    static void untickOriginals(QList<DraftItem>& items) {
        static const QRegularExpression original(R"(\.(?:pptx?|docx?|od[pt]|key|pages|tex)$)",
                                                 QRegularExpression::CaseInsensitiveOption);
        QSet<QString> keys;
        for (const DraftItem& item : std::as_const(items)) keys << item.key.toLower();
        for (DraftItem& item : items)
            if (item.heldBack.isEmpty() && item.key.contains(original) &&
                keys.contains(item.key.toLower().replace(original, ".pdf")))
                item.heldBack = Tr::tr("The PDF of the same name is taken instead.");
    }

    DraftItem itemOf(const QString& name, const QString& key, const QString& secret) {
        (void)m_text.takeMissing();
        m_text.findPicturesWith([this, name](const QString& address) {
            m_used << m_files.resolve(address, name);
            return finderInPackage(m_files, name)(address);
        });
        std::optional<DraftItem> item = bankItem(name, key);
        if (!item) item = fileItem(key, {QFileInfo(name).fileName(), m_files.pathOf(name), captionsOf(name)}, m_text);
        static const QRegularExpression ofQuestions(
            R"((?:quiz|question|bank|test|mcq|题|测验|тест|вопрос)[^/]*\.(?:txt|csv|tsv|xlsx?|ods|xml|zip)$)",
            QRegularExpression::CaseInsensitiveOption);
        if (auto* quiz = std::get_if<DraftQuiz>(&item->content)) {
            // A bank holds its answers anyway, and only an exam needs keeping back.
            if (!secret.isEmpty()) quiz->exercise.makeAssessed();
        } else if (name.contains(ofQuestions)) {
            item->heldBack = Tr::tr("It cannot be read as a question bank, but may hold questions with their answers.");
        }
        if (!secret.isEmpty()) item->heldBack = secret;
        return *item;
    }

    QString captionsOf(const QString& name) {
        if (assetKindOf(name) != AssetKind::Video && assetKindOf(name) != AssetKind::Sound) return {};
        const QString captions = captionsAmong(m_captions, name);
        m_used << captions;
        return m_files.pathOf(captions);
    }

    /// None if the file is something else. It refuses a file that is surely a bank, but unreadable.
    std::optional<DraftItem> bankItem(const QString& name, const QString& key) {
        const QString suffix = QFileInfo(name).suffix().toLower(), path = m_files.pathOf(name);
        const bool surely = suffix == "gift" || suffix == "aiken" || suffix == "qti";
        const bool perhaps = QStringList{"txt", "csv", "tsv", "xlsx", "xml", "zip"}.contains(suffix) &&
                             QFileInfo(path).size() < mostXmlMegabytes * megabyte;
        if (!surely && !perhaps) return {};
        const TextImport::Finder pictures = m_text.finder();
        Progress step(m_progress, m_progress.state().fraction, m_progress.state().fraction);
        Result<QuestionBank> bank = readQuestionBank(path, {}, m_text, step);
        m_text.findPicturesWith(pictures);
        m_progress.throwIfCancelled();
        const auto asked = [](const Question& question) { return isAutoMarked(question.type); };
        if (!surely && (!bank || std::ranges::none_of(bank->questions, asked))) return {};
        return quizItem(key, {.title = titleOfFile(name)}, std::move(bank).orThrow(), m_draft);
    }

    const FileTree& m_files;
    CourseDraft& m_draft;
    Progress& m_progress;
    TextImport m_text;
    QStringList m_captions;
    QSet<QString> m_used;
    QMap<QString, Gathered> m_sections;
};

} // namespace

void readFolderCourse(const FileTree& files, CourseDraft& draft, Progress& progress, const QString& section) {
    const QStringList names = files.names();
    if (std::ranges::any_of(names, [](const QString& name) { return name.endsWith(".quadrangle"); }))
        refuse(Tr::tr("The folder holds a Quadrangle project. Choose a folder with teaching material only."));
    FolderReader(files, draft, progress).read(section);
}

} // namespace quad

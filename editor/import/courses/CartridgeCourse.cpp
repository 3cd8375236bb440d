#include "editor/import/courses/CanvasSettings.h"
#include "editor/import/courses/CourseReaders.h"
#include "editor/import/media/MediaIntake.h"
#include "editor/import/questions/BankPackage.h"
#include "runtime/base/Files.h"

#include <QRegularExpression>

namespace quad {
namespace {

constexpr qint64 largestCartridgePage = 4 * megabyte;

class CartridgeReader {
public:
    CartridgeReader(const FileTree& files, CourseDraft& draft, Progress& progress)
        : m_files(files), m_draft(draft), m_progress(progress), m_text(draft.pictures),
          m_canvas(CanvasSettings::read(files).orThrow()) {}

    void read() {
        const Result<XmlNode> manifest = readXml(m_files.pathOf("imsmanifest.xml"));
        if (!manifest) refuse(Error{"imsmanifest.xml", manifest.error().cause}.message());
        if (manifest->firstBelow("schema").text().contains("SCORM")) refuse(whyNotTaken("scorm"));
        if (const QString name = (*manifest)["metadata"].firstBelow("title").text(); !name.isEmpty())
            m_draft.name = name.simplified();
        const std::vector<const XmlNode*> resources = (*manifest)["resources"].all("resource");
        for (const XmlNode* resource : resources) {
            m_resources[resource->attribute("identifier")] = resource;
            m_owners[mainFileOf(*resource)] = resource;
        }
        const XmlNode* root = &(*manifest)["organizations"]["organization"];
        if (const auto top = root->all("item");
            top.size() == 1 && top[0]->attribute("identifierref").isEmpty() &&
            (!(*top[0])["title"] || !top[0]->firstBelow("item").all("item").empty()))
            root = top[0];
        for (const XmlNode* item : root->below("item")) noteListed(*item);
        for (const XmlNode* item : root->all("item")) {
            const bool loose = !item->attribute("identifierref").isEmpty();
            if (!loose)
                m_draft.sections.append({item->attribute("identifier"), (*item)["title"].text()});
            else if (m_draft.sections.isEmpty())
                m_draft.sections.append({"start", (*root)["title"] ? (*root)["title"].text() : Tr::tr("Start here")});
            if (m_draft.sections.last().name.isEmpty())
                m_draft.sections.last().name = Tr::tr("Section %1").arg(m_draft.sections.size());
            readListed(*item, {}, !loose);
        }
        readUnlisted(resources);
    }

private:
    QString mainFileOf(const XmlNode& resource) const {
        const QString address =
            resource.attribute("href").isEmpty() ? resource["file"].attribute("href") : resource.attribute("href");
        return m_files.resolve(resource.attribute("base") + address, {});
    }

    void noteListed(const XmlNode& item) {
        m_taken << m_resources.value(item.attribute("identifierref"));
        for (const XmlNode* inner : item.all("item")) noteListed(*inner);
    }

    void readListed(const XmlNode& item, QString heldBack, bool isSection) {
        const QString id = item.attribute("identifier"), title = item["title"].text();
        if (m_canvas.hides(id)) heldBack = hiddenInSource();
        if (const XmlNode* resource = m_resources.value(item.attribute("identifierref"))) {
            readResource(*resource, title, heldBack);
        } else if (!isSection && item.all("item").empty()) {
            const QString cause = m_canvas.kindOf(id) == "ContextExternalTool" ? whyNotTaken("lti")
                                  : item.attribute("identifierref").isEmpty()
                                      ? Tr::tr("It is only a heading between other items.")
                                      : Tr::tr("The archive lacks this file.");
            m_draft.leftOut.append({title, cause});
        }
        for (const XmlNode* inner : item.all("item")) readListed(*inner, heldBack, false);
    }

    void readUnlisted(const std::vector<const XmlNode*>& resources) {
        const bool outlined = !m_draft.sections.isEmpty();
        m_draft.sections.append({"rest", outlined ? Tr::tr("Other material") : m_draft.name});
        for (const XmlNode* resource : resources)
            for (const XmlNode* needed : resource->all("dependency"))
                if (const XmlNode* other = m_resources.value(needed->attribute("identifierref"));
                    other && !isPage(*other))
                    m_taken << other;
        // Files come last, when it is known which of them a page shows or has a link to.
        for (const bool files : {false, true})
            for (const XmlNode* resource : resources) {
                const QString type = resource->attribute("type");
                const bool settings = type.startsWith("associatedcontent") && !isPage(*resource);
                if (m_taken.contains(resource) || settings || type.startsWith("imsqti_item") ||
                    files != (type == "webcontent" && !isPage(*resource)))
                    continue;
                readResource(*resource, {},
                             files && outlined ? Tr::tr("Neither the course's outline nor a page leads to it.")
                                               : QString());
            }
        if (m_draft.sections.last().items.isEmpty()) m_draft.sections.removeLast();
    }

    bool isPage(const XmlNode& resource) const {
        return QFileInfo(mainFileOf(resource)).suffix().toLower().startsWith("htm");
    }

    void readResource(const XmlNode& resource, const QString& listedTitle, QString heldBack) {
        const QString name = mainFileOf(resource), title = listedTitle.isEmpty() ? titleOf(resource) : listedTitle;
        m_taken << &resource;
        m_progress.report(float(m_taken.size()) / float(m_resources.size() + 1), title);
        if (m_canvas.hides(resource.attribute("identifier")) || m_canvas.hidesFolderOf(name))
            heldBack = hiddenInSource();
        readItem(m_draft, title, [&] {
            (void)m_text.takeMissing();
            m_text.findPicturesWith(finderInPackage(m_files, name));
            DraftItem item = itemOf(resource, title);
            if (item.heldBack.isEmpty()) item.heldBack = heldBack;
            item.title = title;
            m_draft.sections.last().items << item;
            if (item.heldBack.isEmpty() && isPage(resource)) takeFilesUsedBy(name);
        });
    }

    QString titleOf(const XmlNode& resource) const {
        static const QRegularExpression title(R"-(<(?:\w+:)?title>([^<]+)<|<assessment[^>]* title="([^"]+)")-");
        const QString name = mainFileOf(resource);
        const bool titled = isPage(resource) || resource.attribute("type") != "webcontent";
        const QRegularExpressionMatch match =
            title.match(titled ? QString::fromUtf8(m_files.bytesOf(name, largestCartridgePage)) : QString());
        if (match.hasMatch()) return plainOfHtml(match.captured(1) + match.captured(2));
        return name.isEmpty() ? resource.attribute("identifier") : titleOfFile(name);
    }

    DraftItem itemOf(const XmlNode& resource, const QString& title) {
        const QString key = resource.attribute("identifier"), type = resource.attribute("type"),
                      name = mainFileOf(resource);
        if (type.startsWith("imsqti") && !type.contains("question-bank")) return quizOf(resource, title);
        if (type.startsWith("imswl"))
            return linkItem(key, title, readXml(m_files.pathOf(name)).orThrow()["url"].attribute("href"));
        if (type.contains("question-bank"))
            refuse(Tr::tr("It is a question bank of its own. Import it from the course window."));
        if (m_files.contains(name.section('/', 0, -2) + "/assignment_settings.xml")) refuse(whyNotTaken("assignment"));
        if (type != "webcontent" && !isPage(resource)) refuse(whyNotTaken(type));
        DraftItem item = fileItem(key, {QFileInfo(name).fileName(), m_files.pathOf(name)}, m_text);
        const bool forStaff =
            resource.firstBelow("intendedEndUserRole") && !resource["metadata"].text().contains("Learner");
        if (forStaff || (isPage(resource) && isUnpublishedPage(m_files.bytesOf(name, largestCartridgePage))))
            item.heldBack = hiddenInSource();
        return item;
    }

    DraftItem quizOf(const XmlNode& resource, const QString& title) {
        const QString key = resource.attribute("identifier"), name = mainFileOf(resource);
        // Canvas stores a quiz twice, and only this copy has every kind of question.
        const QString fuller = "non_cc_assessments/" + key + ".xml.qti",
                      metaName = name.section('/', 0, -2) + "/assessment_meta.xml";
        QuestionBank bank;
        BankBuilder builder(bank, m_text, m_progress);
        readBankInPackage(m_files, m_files.contains(fuller) ? fuller : name, builder);
        for (const XmlNode* needed : resource.all("dependency"))
            if (const XmlNode* other = m_resources.value(needed->attribute("identifierref"));
                other && other->attribute("type").startsWith("imsqti_item"))
                readBankInPackage(m_files, mainFileOf(*other), builder);
        Exercise settings{.title = title};
        const XmlNode meta = m_files.contains(metaName) ? readXml(m_files.pathOf(metaName)).orThrow() : XmlNode();
        if (meta) {
            applyCanvasSettings(meta, settings);
            settings.introduction = m_text.convert(meta["description"].text(), TextFormat::Html);
        } else {
            applyProfile(readXml(m_files.pathOf(name)).orThrow()["assessment"]["qtimetadata"], settings);
        }
        DraftItem item = quizItem(key, settings, bank, m_draft);
        if (isUnpublishedQuiz(meta)) item.heldBack = hiddenInSource();
        return item;
    }

    /// The settings that the Common Cartridge itself has for a quiz.
    static void applyProfile(const XmlNode& metadata, Exercise& exercise) {
        for (const XmlNode* field : metadata.all("qtimetadatafield")) {
            const QString label = (*field)["fieldlabel"].text(), entry = (*field)["fieldentry"].text();
            if (label == "cc_maxattempts") exercise.attempts = entry.toInt();
            if (label == "qmd_timelimit") exercise.minutes = entry.toInt();
            if (label == "qmd_scoretype" || (label == "qmd_assessmenttype" && entry == "Examination"))
                exercise.assessed = true;
        }
    }

    /// Its pictures are part of it, and the files to which it has links go on the same shelf.
    void takeFilesUsedBy(const QString& page) {
        static const QRegularExpression address(
            R"-(\b(src|href)="(?:(?:\$|%24)IMS[-_]CC[-_]FILEBASE(?:\$|%24)/?)?([^"]+)")-");
        for (const QRegularExpressionMatch& match :
             address.globalMatch(QString::fromUtf8(m_files.bytesOf(page, largestCartridgePage))))
            for (const QString& link : {match.captured(2), "web_resources/" + match.captured(2)}) {
                const QString name = m_files.resolve(link, page);
                const XmlNode* resource = name.isEmpty() ? nullptr : m_owners.value(name);
                if (!resource || m_taken.contains(resource) || isPage(*resource)) continue;
                if (match.captured(1) == "src" && assetKindOf(name) == AssetKind::Picture)
                    m_taken << resource;
                else
                    readResource(*resource, {}, {});
            }
    }

    const FileTree& m_files;
    CourseDraft& m_draft;
    Progress& m_progress;
    TextImport m_text;
    CanvasSettings m_canvas;
    QHash<QString, const XmlNode*> m_resources, m_owners;
    QSet<const XmlNode*> m_taken;
};

} // namespace

void readCartridge(const FileTree& files, CourseDraft& draft, Progress& progress) {
    CartridgeReader(files, draft, progress).read();
}

} // namespace quad

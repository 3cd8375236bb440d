#include "editor/import/courses/MoodleQuiz.h"
#include "editor/import/courses/SectionNames.h"
#include "editor/import/media/MediaIntake.h"
#include "runtime/richtext/Escaping.h"

#include <QRegularExpression>

namespace quad {
namespace {

/// Why not every student can open a section or an activity today, or nothing.
QString restrictionIn(const XmlNode& node) {
    if (node["visible"].text() == "0") return hiddenInSource();
    static const QRegularExpression someOnly(R"-("type":"(?:group|grouping|profile|role|cohort|grade)")-");
    static const QRegularExpression fromDate(R"("d":">=","t":(\d+))");
    const QString rules = node["availability"].text() + node["availabilityjson"].text();
    double from = node["availablefrom"].number();
    for (const QRegularExpressionMatch& match : fromDate.globalMatch(rules))
        from = std::max(from, match.captured(1).toDouble());
    const bool restricted = rules.contains(someOnly) || node["groupmembersonly"].isTrue() ||
                            from > double(QDateTime::currentSecsSinceEpoch());
    return restricted ? Tr::tr("In Moodle it is only for some students, or from a later date.") : QString();
}

/// A lesson's pages name the ones before them.
std::vector<const XmlNode*> lessonPagesInOrder(const XmlNode& lesson) {
    const std::vector<const XmlNode*> stored = lesson["pages"].all("page");
    QHash<QString, const XmlNode*> after;
    for (const XmlNode* page : stored) after[(*page)["prevpageid"].text()] = page;
    std::vector<const XmlNode*> pages;
    for (const XmlNode* page = after.take("0"); page; page = after.take(page->attribute("id"))) pages.push_back(page);
    return pages.size() == stored.size() ? pages : stored;
}

class MoodleCourseReader {
public:
    MoodleCourseReader(const MoodleBackup& backup, CourseDraft& draft, Progress& progress)
        : m_backup(backup), m_draft(draft), m_progress(progress), m_text(draft.pictures),
          m_quizzes(backup, draft, progress) {
        for (const MoodleBackup::File& file : backup.files()) m_files[file.context] << file;
    }

    void read() {
        const XmlNode manifest = m_backup.read("moodle_backup.xml");
        const XmlNode& information = manifest["information"];
        if (const QString name = plainOfHtml(information["original_course_fullname"].text()); !name.isEmpty())
            m_draft.name = name;
        m_courseContext = information["original_course_contextid"].text();
        const std::vector<const XmlNode*> activities = information["contents"]["activities"].all("activity");
        m_total = activities.size();
        QMap<QString, QList<const XmlNode*>> bySection;
        for (const XmlNode* activity : activities) bySection[(*activity)["sectionid"].text()] << activity;
        for (const XmlNode* section : information["contents"]["sections"].all("section"))
            readSection(*section, bySection.take((*section)["sectionid"].text()));
        // A backup of one activity has no sections.
        for (const QList<const XmlNode*>& rest : std::as_const(bySection)) {
            m_draft.sections.append({"rest", m_draft.name});
            for (const XmlNode* activity : rest) readActivity(*activity, {});
        }
        m_quizzes.leaveOutTheRest();
    }

private:
    void readSection(const XmlNode& listed, const QList<const XmlNode*>& activities) {
        const QString id = listed["sectionid"].text();
        DraftSection section{id, plainOfHtml(listed["title"].text())};
        QString restriction = Tr::tr("It is not known whether students may see its section.");
        readItem(m_draft, section.name, [&] {
            const XmlNode xml = m_backup.read(listed["directory"].text() + "/section.xml");
            const QString number = xml["number"].text();
            if (section.name == number || section.name.isEmpty())
                section.name = number == "0" ? Tr::tr("Start here") : Tr::tr("Section %1").arg(number);
            restriction = restrictionIn(xml);
            if (restriction.isEmpty())
                section.summary = markdownOf(xml, "summary", "summaryformat", m_courseContext, id);
            m_draft.leftOut += m_text.takeMissing();
        });
        m_draft.sections << section;
        for (const XmlNode* activity : activities) readActivity(*activity, restriction);
        if (DraftSection& read = m_draft.sections.last(); read.items.isEmpty() && !read.summary.isEmpty())
            read.items << pageItem("summary " + id, read.name, std::exchange(read.summary, {}), m_text);
    }

    void readActivity(const XmlNode& listed, QString restriction) {
        const QString kind = listed["modulename"].text(), folder = listed["directory"].text(),
                      title = plainOfHtml(listed["title"].text());
        m_progress.report(float(m_done++) / float(m_total), title);
        if (kind == "subsection") return;
        readItem(m_draft, title, [&] {
            if (!QStringList{"resource", "folder", "page", "book", "lesson", "label", "url", "quiz"}.contains(kind))
                refuse(whyNotTaken(kind));
            if (restriction.isEmpty()) restriction = restrictionIn(m_backup.read(folder + "/module.xml"));
            const XmlNode xml = m_backup.read(folder + '/' + kind + ".xml");
            const XmlNode& activity = xml[qPrintable(kind)];
            if (restriction.isEmpty() &&
                (kind == "quiz" ? !activity["password"].text().isEmpty() : activity["usepassword"].isTrue()))
                restriction = Tr::tr("In Moodle it needs a password.");
            (void)m_text.takeMissing();
            m_shown.clear();
            const Activity read{kind, folder, title, xml.attribute("contextid"), activity};
            QList<DraftItem> items;
            readItem(m_draft, title, [&] { items = itemsOf(read); });
            for (DraftItem& item : items += attachmentsOf(read)) {
                if (!restriction.isEmpty()) item.heldBack = restriction;
                m_draft.sections.last().items << item;
            }
        });
    }

    struct Activity {
        QString kind, folder, title, context;
        const XmlNode& xml;
    };

    QString markdownOf(const XmlNode& holder, const char* text, const char* format, const QString& context,
                       const QString& item = {}) {
        const MoodleText source = MoodleBackup::textOf(holder, text, format);
        m_shown += QUrl::fromPercentEncoding(source.text.toUtf8());
        m_text.findPicturesWith(m_backup.finderIn(context, item));
        return m_text.convert(source.text, source.format).trimmed();
    }

    QList<DraftItem> itemsOf(const Activity& activity) {
        const auto& [kind, folder, title, context, xml] = activity;
        if (kind == "resource" || kind == "folder") return filesOf(activity);
        if (kind == "page")
            return {pageItem(folder, title, markdownOf(xml, "content", "contentformat", context), m_text)};
        if (kind == "book" || kind == "lesson") return {pageItem(folder, title, chaptersOf(activity), m_text)};
        const QString introduction = markdownOf(xml, "intro", "introformat", context);
        if (kind == "url") return {linkItem(folder, title, xml["externalurl"].text(), introduction)};
        if (kind == "quiz") return {m_quizzes.read(folder, xml, introduction)};
        // A label of a few words is a heading on Moodle's course page.
        constexpr qsizetype longestHeading = 60;
        if (plainText(introduction).size() <= longestHeading && !introduction.contains("]("))
            refuse(Tr::tr("It is only a heading between other items."));
        return {pageItem(folder, title, introduction, m_text)};
    }

    QString chaptersOf(const Activity& activity) {
        const bool lesson = activity.kind == "lesson";
        std::vector<const XmlNode*> chapters =
            lesson ? lessonPagesInOrder(activity.xml) : activity.xml["chapters"].all("chapter");
        std::ranges::stable_sort(chapters, {}, [](const XmlNode* chapter) { return (*chapter)["pagenum"].number(); });
        // Lower kinds of lesson page are questions, and higher ones only steer the order.
        constexpr int contentPage = 20;
        QStringList parts;
        for (const XmlNode* chapter : chapters) {
            const QString title = plainOfHtml((*chapter)["title"].text());
            const double kind = (*chapter)["qtype"].number(contentPage);
            if ((*chapter)["hidden"].isTrue() || kind < contentPage) {
                m_draft.leftOut.append(
                    {activity.title + " ▸ " + title,
                     lesson ? Tr::tr("Questions within a lesson are not taken.") : hiddenInSource()});
                continue;
            }
            const QString text =
                markdownOf(*chapter, lesson ? "contents" : "content", lesson ? "contentsformat" : "contentformat",
                           activity.context, chapter->attribute("id"));
            if (kind == contentPage && !text.isEmpty())
                parts << ((*chapter)["subchapter"].isTrue() ? "### " : "## ") + escapedText(title, Syntax::Markdown) +
                             "\n\n" + text;
        }
        return parts.join("\n\n");
    }

    QList<DraftItem> itemsOfFiles(const Activity& activity, QList<MoodleBackup::File> files) {
        std::ranges::sort(files, {}, [](const MoodleBackup::File& file) { return naturalOrderOf(file.name); });
        QStringList names;
        for (const MoodleBackup::File& file : std::as_const(files)) names << file.name;
        m_text.findPicturesWith(m_backup.finderIn(activity.context));
        QList<DraftItem> items;
        for (const MoodleBackup::File& file : std::as_const(files)) {
            if (assetKindOf(file.name) == AssetKind::Captions || isLitter(file.name)) continue;
            const qsizetype captions = names.indexOf(captionsAmong(names, file.name));
            readItem(m_draft, activity.title + " ▸ " + file.name, [&] {
                items << fileItem(
                    activity.folder + '/' + file.name,
                    {file.name, m_backup.pathOf(file), captions < 0 ? QString() : m_backup.pathOf(files.at(captions))},
                    m_text);
            });
        }
        return items;
    }

    QList<DraftItem> filesOf(const Activity& activity) {
        QList<MoodleBackup::File> files = m_files.value(activity.context);
        files.removeIf([](const MoodleBackup::File& file) { return file.area != "content"; });
        if (files.isEmpty()) refuse(Tr::tr("The backup was made without its files."));
        QList<DraftItem> items = itemsOfFiles(activity, files);
        if (activity.kind == "resource" && items.size() == 1) {
            items.first().key = activity.folder;
            items.first().title = activity.title;
        }
        return items;
    }

    /// The files to which the texts just read have links, or which they play.
    QList<DraftItem> attachmentsOf(const Activity& activity) {
        QList<MoodleBackup::File> files = m_files.value(activity.context);
        files.removeIf([this](const MoodleBackup::File& file) {
            return assetKindOf(file.name) == AssetKind::Picture || !m_shown.contains('/' + file.name);
        });
        return itemsOfFiles(activity, files);
    }

    const MoodleBackup& m_backup;
    CourseDraft& m_draft;
    Progress& m_progress;
    TextImport m_text;
    MoodleQuizReader m_quizzes;
    QHash<QString, QList<MoodleBackup::File>> m_files;
    QString m_courseContext, m_shown;
    size_t m_done = 0, m_total = 0;
};

} // namespace

void readMoodleCourse(const FileTree& files, CourseDraft& draft, Progress& progress) {
    Progress unpacking(progress, 0, 0.5F), reading(progress, 0.5F, 1);
    const MoodleBackup backup(files, unpacking);
    MoodleCourseReader(backup, draft, reading).read();
}

} // namespace quad

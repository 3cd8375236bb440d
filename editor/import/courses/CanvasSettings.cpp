#include "editor/import/courses/CanvasSettings.h"

#include <QRegularExpression>

namespace quad {
namespace {

QDateTime canvasTimeIn(const XmlNode& node) {
    QDateTime time = QDateTime::fromString(node.text(), Qt::ISODate);
    if (time.isValid() && time.timeSpec() == Qt::LocalTime) time.setTimeSpec(Qt::UTC);
    return time;
}

bool isClosedInCanvas(const XmlNode& node) {
    return node["workflow_state"].text() == "unpublished" || node["hidden"].isTrue() ||
           canvasTimeIn(node["unlock_at"]) > QDateTime::currentDateTime();
}

} // namespace

Result<CanvasSettings> CanvasSettings::read(const FileTree& files) {
    return guarded({}, [&] {
        const auto xmlOf = [&files](const QString& name) {
            const Result<XmlNode> xml = files.contains(name) ? readXml(files.pathOf(name)) : XmlNode();
            if (!xml) refuse(Error{name, xml.error().cause}.message());
            return *xml;
        };
        CanvasSettings settings;
        const XmlNode modules = xmlOf("course_settings/module_meta.xml"),
                      stored = xmlOf("course_settings/files_meta.xml");
        for (const char* kind : {"module", "item"})
            for (const XmlNode* node : modules.below(kind)) {
                if (isClosedInCanvas(*node)) settings.m_hidden << node->attribute("identifier");
                settings.m_kinds[node->attribute("identifier")] = (*node)["content_type"].text();
            }
        for (const XmlNode* file : stored.below("file"))
            if (isClosedInCanvas(*file) || (*file)["locked"].isTrue())
                settings.m_hidden << file->attribute("identifier");
        for (const XmlNode* folder : stored.below("folder"))
            if (isClosedInCanvas(*folder) || (*folder)["locked"].isTrue())
                settings.m_hiddenFolders << "web_resources/" + folder->attribute("path") + '/';
        return settings;
    });
}

bool CanvasSettings::hidesFolderOf(const QString& name) const {
    return std::ranges::any_of(m_hiddenFolders, [&name](const QString& folder) { return name.startsWith(folder); });
}

bool isUnpublishedPage(const QByteArray& html) {
    static const QRegularExpression state(R"(<meta\s+name="workflow_state"\s+content="unpublished")");
    return QString::fromUtf8(html).contains(state);
}

bool isUnpublishedQuiz(const XmlNode& meta) {
    return meta["available"].text() == "false" || meta["assignment"]["workflow_state"].text() == "unpublished" ||
           meta["only_visible_to_overrides"].isTrue() || !meta["access_code"].text().isEmpty();
}

void applyCanvasSettings(const XmlNode& meta, Exercise& exercise) {
    const auto timeOf = [&meta](const char* key) {
        return canvasTimeIn(meta[key].text().isEmpty() ? meta["assignment"][key] : meta[key]);
    };
    exercise.title = meta["title"].text();
    exercise.assessed = meta["quiz_type"].text() == "assignment" || meta["quiz_type"].text() == "graded_survey";
    exercise.attempts = meta["allowed_attempts"].text().toInt();
    exercise.minutes = meta["time_limit"].text().toInt();
    exercise.shuffleAnswers = meta["shuffle_answers"].isTrue();
    exercise.opens = timeOf("unlock_at");
    exercise.due = timeOf("due_at").isValid() ? timeOf("due_at") : timeOf("lock_at");
}

} // namespace quad

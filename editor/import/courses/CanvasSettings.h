#pragma once

#include "editor/files/FileTree.h"
#include "editor/files/XmlTree.h"
#include "runtime/model/course/Exercise.h"

namespace quad {

/// What Canvas adds to a Common Cartridge. A cartridge from elsewhere has none of it, and so hides nothing.
class CanvasSettings {
public:
    /// It refuses settings that cannot be read, since it would not be known what is hidden.
    static Result<CanvasSettings> read(const FileTree& files);

    /// For a module, an item of one, or a resource.
    bool hides(const QString& identifier) const { return m_hidden.contains(identifier); }

    bool hidesFolderOf(const QString& name) const;

    /// What an item without a resource is, such as "ContextExternalTool".
    QString kindOf(const QString& identifier) const { return m_kinds.value(identifier); }

private:
    QSet<QString> m_hidden;
    QStringList m_hiddenFolders;
    QHash<QString, QString> m_kinds;
};

bool isUnpublishedPage(const QByteArray& html);
/// From a quiz's assessment_meta.xml.
bool isUnpublishedQuiz(const XmlNode& meta);
void applyCanvasSettings(const XmlNode& meta, Exercise& exercise);

} // namespace quad

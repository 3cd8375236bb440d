#pragma once

#include "editor/files/FileTree.h"
#include "editor/files/XmlTree.h"
#include "editor/import/questions/MoodleSource.h"

namespace quad {

/// What the parts of a Moodle backup share: its files and its question bank. It belongs inside guarded().
class MoodleBackup {
public:
    struct File {
        QString name, stored;
        QString context, component, area, item;
    };

    struct BankQuestion {
        const XmlNode* node = nullptr;
        QString id, entry, category;
        int version = 0;
        bool latest = true;

        QString name() const { return (*node)["name"].text(); }
    };

    static bool isOne(const FileTree& files) { return files.contains("moodle_backup.xml"); }

    /// Whether a file of a backup describes the course, rather than its students.
    static bool describesCourse(const QString& name);

    /// Unpacks the files that staff put into the course, and none that students handed in.
    MoodleBackup(FileTree tree, Progress& progress);

    /// Without students' attempts and grades.
    XmlNode read(const QString& name) const;

    const QList<File>& files() const { return m_files; }

    QString pathOf(const File& file) const { return m_tree.pathOf(file.stored); }

    /// For the texts of an activity, or with `item` for those of one of its parts.
    TextImport::Finder finderIn(const QString& context, const QString& item = {}) const;
    static MoodleText textOf(const XmlNode& holder, const char* text, const char* format);

    const QList<BankQuestion>& questions() const { return m_questions; }

    /// With `children`, also those of the categories within it.
    QSet<QString> categoriesFrom(const QString& category, bool children) const;

    QString nameOfCategory(const QString& category) const { return m_categories.value(category).name; }

    void addQuestion(const BankQuestion& question, BankBuilder& builder) const;

private:
    struct Category {
        QString name, parent, context;
    };

    void listQuestions(const XmlNode& category);
    MoodleSource sourceOf(const XmlNode& question) const;

    FileTree m_tree;
    QList<File> m_files;
    QMultiHash<QString, qsizetype> m_filesByName;
    XmlNode m_bank;
    QHash<QString, Category> m_categories;
    QHash<QString, const XmlNode*> m_nodes;
    QList<BankQuestion> m_questions;
};

} // namespace quad

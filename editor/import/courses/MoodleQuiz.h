#pragma once

#include "editor/import/courses/CourseReaders.h"
#include "editor/import/questions/MoodleBackup.h"

namespace quad {

/// Reads the quizzes of a Moodle backup. It belongs inside guarded().
class MoodleQuizReader {
public:
    MoodleQuizReader(const MoodleBackup& backup, CourseDraft& draft, const Progress& progress);

    /// `folder` is the activity's, and `introduction` its description as Markdown.
    DraftItem read(const QString& folder, const XmlNode& quiz, const QString& introduction);
    /// Lists the questions of the bank that no quiz has asked for.
    void leaveOutTheRest();

private:
    struct RandomSlots {
        QString category;
        bool withChildren = false;
        float points = 1;
        int count = 1;
    };

    const MoodleBackup::BankQuestion* questionIn(const XmlNode& slot) const;
    std::optional<RandomSlots> randomSlotIn(const XmlNode& slot) const;
    int passMarkIn(const QString& folder) const;

    const MoodleBackup& m_backup;
    CourseDraft& m_draft;
    const Progress& m_progress;
    QHash<QString, const MoodleBackup::BankQuestion*> m_byId;
    QMultiHash<QString, const MoodleBackup::BankQuestion*> m_byEntry;
    QSet<QString> m_asked;
};

} // namespace quad

#pragma once

#include "editor/import/questions/BankReading.h"

namespace quad {

struct MoodleText {
    QString text;
    TextFormat format = TextFormat::Html;
};

/// A question in Moodle's own terms, as both its XML export and its backups hold it.
struct MoodleSource {
    struct Answer {
        MoodleText text, feedback;
        double fraction = 0, tolerance = 0;
        QString match;
        int group = 1; ///< Of a word that can be put into a gap.
    };

    struct Unit {
        QString name;
        double multiplier = 1;
    };

    QString type, name;
    MoodleText prompt, feedback, starter;
    double points = 1;
    bool single = true, caseSensitive = false, monospaced = false, unitIsMarked = false;
    QList<Answer> answers;
    QList<Unit> units;
};

/// It earns the marks that Moodle would give. It refuses one that cannot.
Question questionFromMoodle(const MoodleSource& source, BankBuilder& builder);

} // namespace quad

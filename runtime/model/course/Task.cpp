#include "runtime/model/course/Task.h"

namespace quad {

QList<Achievement> standardAchievements() {
    using enum AchievementGroup;
    const auto id = &AchievementId::generate;
    return {{id(), Tr::tr("Off the mark"), Learning, Measure::TasksFinished, 1},
            {id(), Tr::tr("Page turner"), Learning, Measure::PagesRead, 10},
            {id(), Tr::tr("Full marks"), Learning, Measure::PerfectExercises, 1},
            {id(), Tr::tr("Settled in"), Focus, Measure::LongestSitting, 15},
            {id(), Tr::tr("An hour well spent"), Focus, Measure::StudyMinutes, 60},
            {id(), Tr::tr("A regular"), Focus, Measure::StudyDays, 3},
            {id(), Tr::tr("Note taker"), Creativity, Measure::NotesWritten, 3},
            {id(), Tr::tr("In the margin"), Creativity, Measure::LinkedNotes, 1},
            {id(), Tr::tr("In your own words"), Creativity, Measure::OpenAnswers, 1}};
}

} // namespace quad

#include "editor/grades/FeedbackExport.h"
#include "editor/grades/Spreadsheet.h"
#include "editor/identity/CourseVault.h"
#include "tests/bench/Bench.h"
#include "tests/grades/Class.h"
#include "tests/support/Fixtures.h"

#include <QTemporaryDir>

namespace quad {

void benchGrades() {
    SmallClass course;
    for (int i = 0; i < 27; ++i)
        course.project.exercises[0].questions << questionOf(QuestionType::Single, {{{}, "yes", 1}, {{}, "no"}});
    const QTemporaryDir folder;
    useDataFolder(folder.filePath("data"));
    const ProjectFile file{folder.filePath("project/course.quadrangle"), course.project};
    CourseVault(file).keysToSignWith().orThrow();
    const auto gradingOf = [&](int count) -> std::function<void()> {
        const QString path = folder.filePath(QString::number(count));
        for (int i = 0; i < count; ++i) {
            const QString id = QString::number(i % 10 == 9 ? i - 1 : i); // one file in ten is a resubmission
            writeResult(QString("%1/Student_%2_assignsubmission_file/work.qresult").arg(path).arg(i),
                        course.resultOf(id, "Student " + id, {{i % 3 == 0, "door"}, {}}, SmallClass::termStart + i))
                .orThrow();
        }
        QByteArray list = "ID number,Name\n";
        for (int i = 0; i < count; ++i) list += QString("%1,Student %1\n").arg(i).toUtf8();
        writeFile(path + "-list.csv", list).orThrow();
        return [&course, &file, path] {
            Progress progress;
            const Gradebook book = course.load(path);
            attendanceOf(book, readClassList(path + "-list.csv", progress).orThrow());
            writeFeedback(file, book, {}, path + "-feedback.zip", true, progress).orThrow();
            exportGrades(book, {}, path + ".csv", SheetFormat::Csv, progress).orThrow();
            exportGrades(book, {}, path + ".xlsx", SheetFormat::Xlsx, progress).orThrow();
        };
    };
    const std::vector<double> times = race(5, {gradingOf(500), gradingOf(5000)});
    std::printf("Reading, marking and exporting 500 results, with a class list and feedback: %.2f s; 5,000: %.2f s; "
                "%.1fx (goal: at most 12x)\n",
                times[0], times[1], times[1] / times[0]);
}

} // namespace quad

#include "editor/generate/CourseImport.h"
#include "editor/import/questions/QuestionBank.h"
#include "runtime/package/Archive.h"
#include "runtime/richtext/Formula.h"
#include "runtime/widgets/RichTextView.h"
#include "tests/bench/Bench.h"
#include "tests/fuzz/Targets.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"

#include <QRandomGenerator>

namespace quad {
namespace {

QByteArray bankWithFormulas(int questions) {
    QByteArray xml = "<quiz>";
    for (int i = 0; i < questions; ++i)
        xml +=
            QString(
                R"(<question type="multichoice"><questiontext format="html"><text><![CDATA[<p>Solve <b>\(x^2 = %1\)</b>.</p>]]></text></questiontext>)"
                R"(<answer fraction="100"><text>\(\sqrt{%1}\)</text></answer><answer fraction="0"><text>\(\frac{%1}{2}\)</text></answer></question>)")
                .arg(i)
                .toUtf8();
    return xml + "</quiz>";
}

struct ImportCost {
    double seconds = 0, megabytes = 0;
};

ImportCost costOfImporting(const QString& source) {
    const QTemporaryDir folder(QDir::homePath() + "/quadrangle-bench-XXXXXX");
    const double before = memoryMegabytes("VmRSS");
    resetPeakMemory();
    const double seconds = secondsFor([&] {
        Progress progress;
        createCourseProject(folder.filePath("campus"), readCourse(source, progress).orThrow(), progress).orThrow();
    });
    return {seconds, memoryMegabytes("VmHWM") - before};
}

/// The test backup, whose one file has grown to 1,990 MB that do not compress.
QString largeBackupIn(const QTemporaryDir& folder) {
    const QDir loose(folder.filePath("loose"));
    writeListedFiles(contentsOf(sourcePath("tests/fixtures/parsers/course-source/moodle-4.txt")), loose.path());
    QFile data(loose.filePath("files/aa/aa11"));
    QList<quint32> noise(megabyte / 4);
    for (int i = 0; i < 1990 && (data.isOpen() || data.open(QIODevice::WriteOnly)); ++i) {
        QRandomGenerator::global()->fillRange(noise.data(), noise.size());
        data.write(reinterpret_cast<const char*>(noise.constData()), megabyte);
    }
    data.close();
    QList<ArchiveMember> members;
    for (const QString& name : filesBelow(loose))
        members.append({.name = name, .source = loose.filePath(name), .deflate = false});
    Progress progress;
    writeArchive(folder.filePath("large.mbz"), ArchiveFormat::Zip, members, progress).orThrow();
    data.remove();
    return folder.filePath("large.mbz");
}

} // namespace

void benchBanks() {
    const auto reading = [](int questions) -> std::function<void()> {
        return [xml = bankWithFormulas(questions)] { parseQuestionBank(xml).orThrow(); };
    };
    const std::vector<double> times = race(5, {reading(500), reading(5000)});
    std::printf("Importing 500 questions with formulas: %.3f s; 5,000: %.3f s; %.1fx (goal: at most 12x)\n", times[0],
                times[1], times[1] / times[0]);
}

void benchFormulas() {
    QString withFormulas, without;
    for (int i = 0; i < 10; ++i) {
        withFormulas += QString(R"(Term \(\frac{-b \pm \sqrt{b^2 - %1ac}}{2a}\) and )").arg(i);
        without += "Term (-b + sqrt(b^2 - 4ac)) / 2a and ";
    }
    const double typesetting = secondsFor([&] {
        for (const TextRun& run : RichText(withFormulas, Syntax::Markdown).runsOf(TextRun::Kind::Formula))
            typesetFormula(run.formula, Progress());
    });
    const auto showing = [](const QString& markup) -> std::function<void()> {
        return [markup] {
            RichTextView view(markup);
            view.resize(700, 400);
            view.grab();
        };
    };
    const std::vector<double> times = race(9, {showing(without), showing(withFormulas)});
    std::printf("Showing a text with ten formulas: %.1f ms, %.1fx one without (goal: under 100 ms). Typesetting them "
                "first: %.2f s\n",
                times[1] * 1000, times[1] / times[0], typesetting);
}

void benchCourses() {
    const QTemporaryDir folder(QDir::homePath() + "/quadrangle-bench-XXXXXX");
    const auto costOfWeeks = [&](int weeks) {
        for (int week = 1; week <= weeks; ++week) {
            const QString path = folder.filePath(QString("%1/Week %2/").arg(weeks).arg(week));
            writeFixture(path + "Notes.md", "Notes " + QByteArray::number(week));
            writeFixture(path + "Talk.mp4",
                         contentsOf(sourcePath("tests/fixtures/tone.mp4")) + QByteArray(8 * qsizetype(week), 0));
            writeFixture(path + "Quiz.xml", bankWithFormulas(20));
        }
        return costOfImporting(folder.filePath(QString::number(weeks)));
    };
    const ImportCost few = costOfWeeks(12), many = costOfWeeks(120);
    std::printf(
        "Importing 12 sections: %.1f s, %.0f MB; 120: %.1f s (%.1fx), %.0f MB (%.1fx) (goal: about 10x at most)\n",
        few.seconds, few.megabytes, many.seconds, many.seconds / few.seconds, many.megabytes,
        many.megabytes / few.megabytes);
    const ImportCost large = costOfImporting(largeBackupIn(folder));
    std::printf("A 2 GB backup: %.0f s, with %.0f MB in all (goal: under 300 MB)\n", large.seconds,
                memoryMegabytes("VmHWM"));
}

} // namespace quad

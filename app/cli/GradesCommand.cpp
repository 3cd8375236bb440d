#include "app/cli/Command.h"
#include "editor/grades/FeedbackExport.h"
#include "editor/grades/GradeDelivery.h"
#include "editor/grades/Lrs.h"
#include "editor/grades/Spreadsheet.h"
#include "editor/grades/Statements.h"
#include "editor/grades/Totals.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace quad {

namespace {

QUrl addressOption(const QString& option, const Result<QUrl>& parsed) {
    if (!parsed) throw UsageError{"--" + option + ": " + parsed.error().cause};
    return *parsed;
}

SheetFormat sheetFormatOf(const Arguments& arguments) {
    const QString path = arguments.text("output");
    const bool semicolons = arguments.choice("separator", {"comma", "semicolon"}, 0) == 1;
    if (path.endsWith(".xlsx", Qt::CaseInsensitive)) return SheetFormat::Xlsx;
    if (!path.endsWith(".csv", Qt::CaseInsensitive)) throw UsageError{Tr::tr("The output must end in .csv or .xlsx.")};
    return semicolons ? SheetFormat::SemicolonCsv : SheetFormat::Csv;
}

Lrs lrsOf(const Arguments& arguments) {
    Lrs lrs{addressOption("lrs", parseLrsEndpoint(arguments.text("lrs"))), qEnvironmentVariable(lrsKeyVariable),
            qEnvironmentVariable(lrsSecretVariable)};
    if (lrs.key.isEmpty() || lrs.secret.isEmpty())
        throw UsageError{Tr::tr("Put the store's key in the environment variable %1, and its secret in %2.")
                             .arg(lrsKeyVariable, lrsSecretVariable)};
    return lrs;
}

void describeAttendance(const Gradebook& book, const TeacherMarks& marks, Report& report) {
    const Attendance attendance = attendanceOf(book, marks.classList());
    QJsonArray missing, unknown;
    for (const Enrolled& student : attendance.missing) {
        missing << QJsonObject{{"id", student.studentId}, {"name", student.name}};
        report.lines << Tr::tr("Not handed in: %1, %2").arg(student.name, student.studentId);
    }
    for (const auto& [index, suggestion] : attendance.unknown) {
        const Sender& sender = book.students[index].sender;
        QJsonObject entry{{"id", sender.id}, {"name", sender.name}};
        report.lines << Tr::tr("Not on the list: %1, %2").arg(sender.name, sender.id);
        if (suggestion) {
            entry["suggestion"] = QJsonObject{{"id", suggestion->studentId}, {"name", suggestion->name}};
            report.lines << "    " + Tr::tr("This may be %1, %2.").arg(suggestion->name, suggestion->studentId);
        }
        unknown << entry;
    }
    report.json["missing"] = missing;
    report.json["unknown"] = unknown;
}

Report describeGrades(const Gradebook& book, const TeacherMarks& marks) {
    Report report;
    const auto listed = [&](const QList<Error>& errors) {
        QJsonArray files;
        for (const Error& error : errors) {
            files << QJsonObject{{"file", error.file}, {"cause", error.cause}};
            report.warnings << error.message();
        }
        return files;
    };
    report.json = {{"unreadable", listed(book.unreadable)}, {"ignored", listed(book.ignored)}};
    const TermTotals term(book);
    const auto figure = [](std::optional<double> percent) {
        return percent ? QJsonValue(roundedPoints(*percent)) : QJsonValue();
    };
    QJsonArray students;
    for (const StudentGrades& student : book.students) {
        const Sender& sender = student.sender;
        const Tally tally = tallyOf(book.project, student, marks);
        const QStringList notes = notesOn(book.project, student, tally);
        students << QJsonObject{{"id", sender.id},
                                {"name", sender.name},
                                {"percent", roundedPoints(student.score.percent())},
                                {"totalPercent", roundedPoints(tally.total.percent())},
                                {"assessedPercent", figure(term.of(student, marks).assessed)},
                                {"practicePercent", figure(term.of(student, marks).practice)},
                                {"tasksPassed", tasksPassedBy(book.project, student, marks)},
                                {"toMark", tally.toMark},
                                {"notes", QJsonArray::fromStringList(notes)}};
        report.lines << QString("%1 %2%  %3")
                            .arg(sender.id.leftJustified(14),
                                 QString::number(student.score.percent(), 'f', 1).rightJustified(5), sender.name);
        for (const QString& note : notes) report.lines << "    " + note;
    }
    report.json["students"] = students;
    describeAttendance(book, marks, report);
    // Students' text must not steer the terminal.
    static const QRegularExpression control("\\p{Cc}");
    for (QStringList* texts : {&report.lines, &report.warnings})
        for (QString& text : *texts) text.replace(control, " ");
    return report;
}

Report markResults(const Arguments& arguments, Progress& progress) {
    const bool saving = arguments.has("output"), sending = arguments.has("lrs"), stating = arguments.has("statements");
    const SheetFormat format = saving || !(sending || stating || arguments.has("feedback") || arguments.has("roster"))
                                   ? sheetFormatOf(arguments)
                                   : SheetFormat::Csv;
    const Lrs lrs = sending ? lrsOf(arguments) : Lrs();
    const QString site = arguments.has("home-page") || (stating && !sending) ? arguments.text("home-page") : QString();
    const QUrl home = addressOption("home-page", parseHomePage(site, lrs.endpoint));
    const QStringList results = arguments.furtherOperands();
    for (const QString& input : results)
        if (saving) checkOutput(arguments.text("output"), input, {});
    if (stating) checkOutput(arguments.text("statements"), {}, "[");

    const ProjectFile file = openProject(arguments.operand()).orThrow();
    TeacherMarks marks = TeacherMarks::openFor(file).orThrow();
    const float middle = sending ? 0.2F : 0.8F, end = sending ? 0.3F : 1;
    Progress loading(progress, 0, middle), writing(progress, middle, end), posting(progress, end, 1);
    Gradebook book = loadGradebook(file, results, marks.corrections(), loading, marks.extensions()).orThrow();
    if (arguments.has("same-student")) {
        for (const QString& id : arguments.texts("same-student")) joinResultsWithId(book, id, marks);
        marks.save().orThrow();
        book = loadGradebook(file, results, marks.corrections(), loading, marks.extensions()).orThrow();
    }
    if (arguments.has("roster")) marks.setClassList(readClassList(arguments.text("roster"), loading).orThrow());
    Report report = describeGrades(book, marks);
    if (book.students.isEmpty()) {
        report.failure =
            book.unreadable.value(0, {results.first(), Tr::tr("No results of this course were found.")}).message();
        report.json["error"] = report.failure;
        report.lines << Tr::tr("No results of this course were found.");
        if (book.unreadable.isEmpty()) report.lines = {report.failure};
        return report;
    }
    if (saving) {
        exportGrades(book, marks, arguments.text("output"), format, writing).orThrow();
        report.json["path"] = arguments.text("output");
        report.lines << Tr::tr("Made %1").arg(arguments.text("output"));
    }
    if (arguments.has("feedback")) {
        const FeedbackWritten written =
            writeFeedback(file, book, marks, arguments.text("feedback"), arguments.has("reveal-keys"), writing)
                .orThrow();
        report.json["feedback"] = written.files;
        report.warnings << written.passedOver;
        report.lines << Tr::tr("Feedback files: %1, in %2").arg(written.files).arg(arguments.text("feedback"));
    }
    if (!sending && !stating) return report;
    const QList<QJsonObject> statements = statementsOf(book, marks, home, posting).orThrow();
    report.json["statements"] = statements.size();
    if (stating) {
        QJsonArray all;
        for (const QJsonObject& statement : statements) all << statement;
        writeFile(arguments.text("statements"), QJsonDocument(all).toJson()).orThrow();
        report.lines << Tr::tr("Made %1").arg(arguments.text("statements"));
    }
    if (sending) report.lines << deliverGrades(lrs, file, book, marks, home, posting).orThrow().inWords();
    return report;
}

} // namespace

Command gradesCommand() {
    return {
        "grades",
        "PROJECT",
        Tr::tr("Marks result files, or folders or zips of them, with the project's answer keys."),
        {{{"o", "output"}, Tr::tr("The table of grades to write."), "FILE.csv|FILE.xlsx"},
         {"roster", Tr::tr("A class list, to tell who has not handed in."), "FILE.csv|FILE.xlsx"},
         {"feedback", Tr::tr("Writes a signed feedback file for each student. A zip is one for Moodle."),
          "DIR|FILE.zip"},
         {"reveal-keys", Tr::tr("The feedback also gives the right answers.")},
         {"separator", Tr::tr("For CSV. Semicolons come with decimal commas."), "comma|semicolon"},
         {"lrs",
          Tr::tr("Sends xAPI statements to this Learning Record Store. The key and the secret come from %1 and %2.")
              .arg(lrsKeyVariable, lrsSecretVariable),
          "URL"},
         {"home-page", Tr::tr("The site that the student ids belong to. Without it, the store's own."), "URL"},
         {"statements", Tr::tr("Saves the xAPI statements."), "FILE.json"},
         {"same-student", Tr::tr("Says that all results with this id are one student's, whatever their names."), "ID"}},
        markResults,
        "RESULT"};
}

} // namespace quad

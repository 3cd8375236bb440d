#include "editor/grades/Spreadsheet.h"

#include "editor/grades/Totals.h"
#include "runtime/learning/Draws.h"
#include "runtime/package/Archive.h"

#include <QBuffer>
#include <QDateTime>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

#include <xlsxwriter.h>

namespace quad {

namespace {

using SheetCell = std::variant<QString, double>;
using SheetRow = QList<SheetCell>;
using SheetRows = QList<SheetRow>;

constexpr int maxCellLength = 32767; // Excel's limit

/// Calls `visit(exercise, question, answer, mark)` for each answer.
void forEachAnswer(const Project& project, const StudentGrades& student, const TeacherMarks& marks, const auto& visit) {
    for (qsizetype e = 0; e < project.exercises.size(); ++e)
        for (qsizetype q = 0; q < project.exercises[e].questions.size(); ++q) {
            const Question& question = project.exercises[e].questions[q];
            if (const GradedAnswer& answer = student.exercises[e].answers[q]; answer.answered)
                visit(project.exercises[e], question, answer, markFor(marks, student, question, answer));
        }
}

SheetRow gradeHeadings(const Project& project) {
    SheetRow row{Tr::tr("ID number"),    Tr::tr("Name", "of a student"), Tr::tr("Automatic (%)"),
                 Tr::tr("Total (%)"),    Tr::tr("Automatic points"),     Tr::tr("Teacher's points"),
                 Tr::tr("Total points"), Tr::tr("Possible points"),      Tr::tr("To mark")};
    for (const Exercise& exercise : project.exercises) {
        const double points = pointsOf(exercise);
        row << Tr::tr("Exercise: %1 (out of %2)")
                   .arg(exercise.title.simplified(), QString::number(roundedPoints(points)));
    }
    for (const Task& task : project.tasks) row << Tr::tr("Task: %1").arg(task.title.simplified());
    // Moodle's import matches columns by their headings.
    QHash<QString, int> uses;
    for (auto& cell : row)
        if (auto* heading = std::get_if<QString>(&cell); heading && ++uses[*heading] > 1)
            *heading += QString(" #%1").arg(uses[*heading]);
    return row << Tr::tr("Handed in") << Tr::tr("Feedback") << Tr::tr("To check") << Tr::tr("Assessed so far (%)")
               << Tr::tr("Practice so far (%)");
}

SheetRow gradeRow(const Project& project, const StudentGrades& student, const TeacherMarks& marks) {
    const Tally tally = tallyOf(project, student, marks);
    // Moodle would give the last of several rows with one id to the owner of that id. This makes it stop instead.
    const QString id = student.sender.rivals.isEmpty() ? student.sender.id : student.sender.id + " (?)";
    SheetRow row{id,
                 student.sender.name,
                 student.score.percent(),
                 tally.total.percent(),
                 student.score.earned,
                 tally.fromTeacher,
                 tally.total.earned,
                 tally.total.possible,
                 double(tally.toMark)};
    // Moodle reads an empty cell as no grade, which is not the same as 0.
    for (qsizetype i = 0; i < project.exercises.size(); ++i)
        row << (student.exercises[i].attempts > 0 ? SheetCell(tallyOf(project, student, marks, i).total.earned)
                                                  : SheetCell());
    for (const TaskGrade& task : taskGradesOf(project, student, marks)) row << outcomeInWords(task);
    QStringList comments;
    forEachAnswer(project, student, marks,
                  [&](const Exercise&, const Question& question, const GradedAnswer&, const TeacherMark& mark) {
                      // A question's name is for staff only, and students read this column.
                      if (!mark.comment.trimmed().isEmpty())
                          comments << questionInBrief({.prompt = question.prompt}) + " — " + mark.comment.simplified();
                  });
    return row << QDateTime::fromSecsSinceEpoch(student.sender.time).toString("yyyy-MM-dd HH:mm")
               << comments.join(" | ") << notesOn(project, student, tally).join(' ');
}

SheetRows writtenRows(const Gradebook& book, const TeacherMarks& marks) {
    SheetRows rows{SheetRow{Tr::tr("ID number"), Tr::tr("Name", "of a student"), Tr::tr("Exercise"), Tr::tr("Question"),
                            Tr::tr("Answer"), Tr::tr("Points"), Tr::tr("Comment")}};
    for (const StudentGrades& student : book.students)
        forEachAnswer(book.project, student, marks,
                      [&](const Exercise& exercise, const Question& question, const GradedAnswer& answer,
                          const TeacherMark& mark) {
                          if (!isTeacherMarked(question.type)) return;
                          rows << SheetRow{
                              student.sender.id,
                              student.sender.name,
                              exercise.title,
                              questionInBrief(question),
                              answer.response.text,
                              mark.points ? SheetCell(double(std::min(*mark.points, question.points))) : SheetCell(),
                              mark.comment};
                      });
    return rows;
}

QString csvText(QString text, bool semicolons) {
    // Quotes do not stop a spreadsheet from running a formula. Where its list separator is the other one, Excel may
    // also start a cell after that.
    static const QRegularExpression afterComma(R"((?<=,)(?=["\s]*[-+=@]))");
    if (semicolons) text.replace(afterComma, "'");
    static const QRegularExpression formula(R"(^(?=\s*[-+=@－＋＝＠])|(?<=;)(?=["\s]*[-+=@]))");
    // Moodle reads with PHP's fgetcsv, for which a backslash takes the meaning from the quotation mark after it.
    static const QRegularExpression afterBackslash(R"((?<=\\)(?="|\z))");
    return '"' + text.remove(QChar(0)).replace(formula, "'").replace(afterBackslash, " ").replace('"', "\"\"") + '"';
}

QByteArray csvOf(const SheetRows& rows, bool semicolons) {
    QByteArray out = "\xEF\xBB\xBF"; // Without it, Excel reads the system's old encoding. Moodle drops it.
    for (const SheetRow& row : rows) {
        QStringList cells;
        for (const SheetCell& cell : row)
            if (const double* number = std::get_if<double>(&cell))
                cells << QString::number(roundedPoints(*number), 'g', 15).replace('.', semicolons ? ',' : '.');
            else
                cells << (std::get<QString>(cell).isEmpty() ? QString() : csvText(std::get<QString>(cell), semicolons));
        out += cells.join(semicolons ? ';' : ',').toUtf8() + "\r\n";
    }
    return out;
}

void checkXlsx(lxw_error error) {
    if (error != LXW_NO_ERROR) refuse(Tr::tr("The file cannot be written: %1.").arg(lxw_strerror(error)));
}

QByteArray xlsxText(const QString& text) {
    // Excel reads _x0041_ as a character code, and XML has no place for the others.
    static const QRegularExpression code("_(?=x[0-9A-Fa-f]{4}_)");
    return QString(text)
        .remove(QChar(0))
        .remove(QChar(0xFFFE))
        .remove(QChar(0xFFFF))
        .replace(code, "_x005F_")
        .left(maxCellLength)
        .toUtf8();
}

void addWorksheet(lxw_workbook* workbook, const QString& name, const SheetRows& rows, Progress& progress) {
    if (rows.size() > LXW_ROW_MAX) checkXlsx(LXW_ERROR_WORKSHEET_INDEX_OUT_OF_RANGE);
    lxw_worksheet* sheet = workbook_add_worksheet(workbook, name.toUtf8().constData());
    lxw_format *heading = workbook_add_format(workbook), *text = workbook_add_format(workbook);
    if (!sheet || !heading || !text) checkXlsx(LXW_ERROR_MEMORY_MALLOC_FAILED);
    format_set_bold(heading);
    format_set_text_wrap(heading);
    format_set_num_format_index(text, 49); // "Text", so that editing a cell does not make it a number or a formula
    const auto lastColumn = lxw_col_t(rows.first().size() - 1);
    worksheet_set_column(sheet, 0, lastColumn, 20, nullptr);
    worksheet_freeze_panes(sheet, 1, 2);
    worksheet_autofilter(sheet, 0, 0, lxw_row_t(rows.size() - 1), lastColumn);
    for (lxw_row_t r = 0; r < rows.size(); ++r) {
        progress.throwIfCancelled();
        for (qsizetype c = 0; c <= lastColumn; ++c)
            if (const double* number = std::get_if<double>(&rows[r][c]))
                checkXlsx(worksheet_write_number(sheet, r, lxw_col_t(c), roundedPoints(*number), nullptr));
            else if (const QByteArray words = xlsxText(std::get<QString>(rows[r][c])); !words.isEmpty())
                // Excel shows a long cell in the text format as ####.
                checkXlsx(worksheet_write_string(sheet, r, lxw_col_t(c), words.constData(),
                                                 r == 0               ? heading
                                                 : words.size() < 256 ? text
                                                                      : nullptr));
    }
}

/// libxlsxwriter builds each part in a temporary file, and does not notice when writing to one fails.
void checkWorkbookIsWhole(QByteArray bytes) {
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    const auto checkPart = [](const QByteArray& part) {
        QXmlStreamReader xml(part);
        while (!xml.atEnd()) xml.readNext();
        if (xml.hasError()) checkXlsx(LXW_ERROR_CREATING_TMPFILE);
        return true;
    };
    readArchive(
        buffer, ArchiveFormat::Zip, 2048 * megabyte, [](const QString&) { return true; }, checkPart)
        .orThrow();
}

QByteArray xlsxOf(const SheetRows& grades, const SheetRows& written, Progress& progress) {
    const QTemporaryDir scratch;
    if (!scratch.isValid()) checkXlsx(LXW_ERROR_CREATING_TMPFILE);
    const QString path = scratch.filePath("grades.xlsx");
    std::unique_ptr<lxw_workbook, decltype(&lxw_workbook_free)> workbook(workbook_new(path.toUtf8().constData()),
                                                                         lxw_workbook_free);
    if (!workbook) checkXlsx(LXW_ERROR_MEMORY_MALLOC_FAILED);
    addWorksheet(workbook.get(), Tr::tr("Grades"), grades, progress);
    if (written.size() > 1) addWorksheet(workbook.get(), Tr::tr("Written answers"), written, progress);
    errno = 0;
    checkXlsx(workbook_close(workbook.release()));
    if (errno == ENOSPC || errno == EFBIG || errno == EIO) checkXlsx(LXW_ERROR_CREATING_TMPFILE);
    QByteArray bytes = readFile(path, 2048 * megabyte).orThrow();
    checkWorkbookIsWhole(bytes);
    return bytes;
}

} // namespace

Status exportGrades(const Gradebook& book, const TeacherMarks& marks, const QString& path, SheetFormat format,
                    Progress& progress) {
    return guarded(path, [&] {
        const bool csv = format != SheetFormat::Xlsx;
        const TermTotals term(book);
        SheetRows rows{gradeHeadings(book.project)};
        const qsizetype columns = rows.first().size();
        // Moodle needs the id exactly as it is, but Excel turns 007 in a CSV file into 7. The last column survives.
        if (csv) rows.last() << Tr::tr("ID as text");
        for (const StudentGrades& student : book.students) {
            progress.report(0.6F * float(rows.size()) / float(book.students.size()));
            rows << gradeRow(book.project, student, marks);
            const Totals totals = term.of(student, marks);
            for (const std::optional<double>& percent : {totals.assessed, totals.practice})
                rows.last() << (percent ? SheetCell(*percent) : SheetCell());
            if (csv) rows.last() << QString('#' + student.sender.id);
        }
        for (const Enrolled& student : attendanceOf(book, marks.classList()).missing) {
            rows << SheetRow{student.studentId, student.name};
            rows.last().resize(columns);
            rows.last()[rows.first().indexOf(SheetCell(Tr::tr("To check")))] = Tr::tr("Not handed in");
            if (csv) rows.last() << QString('#' + student.studentId);
        }
        const QByteArray bytes =
            csv ? csvOf(rows, format == SheetFormat::SemicolonCsv) : xlsxOf(rows, writtenRows(book, marks), progress);
        progress.throwIfCancelled();
        writeFile(path, bytes).orThrow();
    });
}

} // namespace quad

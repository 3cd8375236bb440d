#include "editor/grades/ClassList.h"

#include "editor/files/CsvTable.h"
#include "editor/files/Workbook.h"
#include "runtime/base/Text.h"
#include "runtime/learning/questions/TypedText.h"

#include <QRegularExpression>

namespace quad {
namespace {

struct ListColumns {
    qsizetype headings = -1; ///< The row that names them.
    qsizetype id = -1;
    QList<qsizetype> names;
};

/// The column whose heading fits the earliest of the patterns, or -1.
qsizetype columnHeaded(const QStringList& cells, std::initializer_list<const char*> patterns) {
    static const QRegularExpression other(R"([^\p{L}\p{N}])");
    for (const char* pattern : patterns) {
        const QRegularExpression wanted(QRegularExpression::anchoredPattern(QString(pattern)));
        for (qsizetype i = 0; i < cells.size(); ++i)
            if (cells[i].left(60).toLower().remove(other).contains(wanted)) return i;
    }
    return -1;
}

ListColumns columnsOf(const QList<CsvRow>& rows) {
    constexpr qsizetype mostTitleRows = 20;
    for (qsizetype at = 0; at < std::min(mostTitleRows, rows.size()); ++at) {
        // Moodle has a column for the id number even where nobody has one.
        QStringList cells = rows[at].cells;
        for (qsizetype i = 0; i < cells.size(); ++i)
            if (std::all_of(rows.begin() + at + 1, rows.end(),
                            [i](const CsvRow& row) { return row.cells.value(i).trimmed().isEmpty(); }))
                cells[i].clear();
        ListColumns columns{
            at,
            columnHeaded(cells, {"idnumber|student(id|number|no)|sisuserid|matri[ck].*|(registration|enrol+ment|roll)("
                                 "number|no)|学号|(индивидуальный|студенческий)номер|.*зач[её]тн.*|номерстуд.*",
                                 "id|userid|sisloginid|username|login|логин|用户名"})};
        if (columns.id < 0) continue;
        const qsizetype given = columnHeaded(cells, {"(first|given|fore)names?|vorname|имя|名"}),
                        family = columnHeaded(cells, {"(last|family|sur)name|nachname|фамилия|姓"});
        const qsizetype whole = columnHeaded(cells, {"(full|student)name|姓名|фио|студент", "student|name"});
        columns.names =
            given >= 0 && family >= 0 ? QList{given, family} : QList{whole >= 0 ? whole : std::max(given, family)};
        return columns;
    }
    // Without headings, the id is the only column in which every cell has a digit.
    static const QRegularExpression digit(R"(^[^\s@]*\d[^\s@]*$)");
    ListColumns columns;
    for (qsizetype i = 0; i < rows.value(0).cells.size(); ++i) {
        if (!std::ranges::all_of(rows, [i](const CsvRow& row) { return row.cells.value(i).trimmed().contains(digit); }))
            columns.names << i;
        else if (std::exchange(columns.id, i) >= 0)
            return {};
    }
    columns.names.removeIf([&](qsizetype i) { return rows.first().cells[i].contains('@'); });
    return columns.names.isEmpty() ? ListColumns() : columns;
}

QList<Enrolled> enrolledIn(const QString& table) {
    QList<Enrolled> best;
    qsizetype bestColumns = -1;
    for (const QChar separator : QStringView(u",;\t")) {
        const QList<CsvRow> rows = csvRows(table, separator);
        const ListColumns columns = columnsOf(rows);
        const qsizetype known = columns.names.size() - columns.names.count(-1) + (columns.headings >= 0 ? 2 : 0);
        if (columns.id < 0 || known <= bestColumns) continue;
        bestColumns = known;
        best.clear();
        QSet<QString> seen{QString()};
        for (const CsvRow& row : rows.mid(columns.headings + 1)) {
            QStringList parts;
            for (const qsizetype column : columns.names) parts << row.cells.value(column);
            const Enrolled student{row.cells.value(columns.id).simplified().left(200),
                                   parts.join(' ').simplified().left(200)};
            if (!seen.contains(foldedName(student.studentId))) best << student;
            seen << foldedName(student.studentId);
        }
    }
    return best;
}

/// The same for "Lee, Ann" and "Ann Lee", and for "李 安" and "李安".
QString lettersOfName(const QString& name) {
    QString letters = foldedName(name).remove(',');
    std::ranges::sort(letters);
    return letters;
}

/// How many characters must be added, dropped, changed or swapped with their neighbour to make one id the other.
int slipsBetween(QStringView a, QStringView b, int most) {
    for (; !a.isEmpty() && !b.isEmpty() && a.front() == b.front(); b = b.sliced(1)) a = a.sliced(1);
    if (a.isEmpty() || b.isEmpty()) return int(a.size() + b.size());
    if (most == 0 || std::abs(a.size() - b.size()) > most) return most + 1;
    int rest = std::min({slipsBetween(a.sliced(1), b.sliced(1), most - 1), slipsBetween(a.sliced(1), b, most - 1),
                         slipsBetween(a, b.sliced(1), most - 1)});
    if (a.size() > 1 && b.size() > 1 && a[0] == b[1] && a[1] == b[0])
        rest = std::min(rest, slipsBetween(a.sliced(2), b.sliced(2), most - 1));
    return rest + 1;
}

struct Candidate {
    Enrolled student;
    QString id, letters;
};

/// None unless one is plainly the closest.
std::optional<Enrolled> likeliestOf(const QList<Candidate>& missing, const Sender& sender) {
    constexpr int mostSlips = 2;
    const QString id = foldedName(sender.id), letters = lettersOfName(sender.name);
    const Candidate* best = nullptr;
    int least = 2 * mostSlips + 2, ties = 0;
    for (const Candidate& other : missing) {
        const bool sameName = !letters.isEmpty() && other.letters == letters;
        const int slips = std::min(mostSlips + 1, slipsBetween(id, other.id, mostSlips));
        const int distance = sameName ? slips : slips + mostSlips + 2;
        // Ids run in series, so with another name only a single slip says anything.
        if (distance > least || (!sameName && slips > 1)) continue;
        ties = distance == least ? ties + 1 : 0;
        least = distance;
        best = &other;
    }
    return best && ties == 0 ? std::optional(best->student) : std::nullopt;
}

} // namespace

Result<QList<Enrolled>> readClassList(const QString& path, Progress& progress) {
    return guarded(path, [&] {
        constexpr qsizetype mostStudents = 100000;
        const QStringList tables =
            FileTree::isArchive(path)
                ? sheetsAsCsv(FileTree::open(path, progress).orThrow()).orThrow()
                : QStringList{
                      splitLines(decodeText(readFile(path, 32 * megabyte).orThrow()).orThrow().text).join('\n')};
        for (const QString& table : tables) {
            QList<Enrolled> list = enrolledIn(table);
            if (list.size() > mostStudents)
                refuse(Tr::tr("The table has more rows than the limit of %L1.").arg(mostStudents));
            if (!list.isEmpty()) return list;
        }
        refuse(Tr::tr("No student ids were found. Head their column “Student id”, and that of the names “Name”."));
    });
}

Attendance attendanceOf(const Gradebook& book, const QList<Enrolled>& list) {
    QSet<QString> sent, enrolled;
    for (const StudentGrades& student : book.students) sent << student.sender.key.id;
    Attendance attendance;
    QList<Candidate> candidates;
    for (const Enrolled& student : list) {
        const QString id = foldedName(student.studentId);
        enrolled << id;
        if (sent.contains(id)) continue;
        attendance.missing << student;
        candidates.append({student, id, lettersOfName(student.name)});
    }
    for (qsizetype i = 0; i < book.students.size() && !list.isEmpty(); ++i)
        if (const Sender& sender = book.students[i].sender; !enrolled.contains(sender.key.id))
            attendance.unknown.append({i, likeliestOf(candidates, sender)});
    return attendance;
}

} // namespace quad

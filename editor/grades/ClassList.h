#pragma once

#include "editor/grades/Gradebook.h"

namespace quad {

struct Enrolled {
    QString studentId, name;

    bool operator==(const Enrolled&) const = default;

    static void table(auto&& row) {
        row(&Enrolled::studentId, stored("student"));
        row(&Enrolled::name, stored("name"));
    }
};

/// CSV or XLSX, as registries, Moodle and Canvas save them. Only ids and names are taken.
Result<QList<Enrolled>> readClassList(const QString& path, Progress& progress);

/// A class list beside the results.
struct Attendance {
    struct Stranger {
        qsizetype student = 0; ///< In the gradebook.
        std::optional<Enrolled> suggestion;
    };

    QList<Enrolled> missing; ///< Nothing has come under their ids.
    QList<Stranger> unknown; ///< Their ids are not on the list.
};

/// Empty for an empty list.
Attendance attendanceOf(const Gradebook& book, const QList<Enrolled>& list);

} // namespace quad

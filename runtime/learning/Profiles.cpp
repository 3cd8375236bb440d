#include "runtime/learning/Profiles.h"

#include "runtime/learning/Marking.h"
#include "runtime/model/ProjectFile.h"
#include "runtime/model/serialization/LabelledFile.h"

#include <QCryptographicHash>
#include <QPasswordDigestor>
#include <QRandomGenerator>
#include <QStandardPaths>

namespace quad {

namespace {

struct CarriedCourse {
    CourseId course;
    Record record;

    bool operator==(const CarriedCourse&) const = default;

    static void table(auto&& row) {
        row(&CarriedCourse::course, stored("course"));
        row(&CarriedCourse::record, stored("record"));
    }
};

struct CarriedProfile {
    static constexpr const char* label = "profile";
    static constexpr int newestFormat = 1;

    StudentProfile student;
    QList<CarriedCourse> courses;

    static void table(auto&& row) {
        row(&CarriedProfile::student, stored("student"));
        row(&CarriedProfile::courses, {.key = "courses", .max = 1000});
    }
};

QByteArray stretched(const QString& password, const StudentProfile& profile) {
    return QPasswordDigestor::deriveKeyPbkdf2(QCryptographicHash::Sha512,
                                              password.normalized(QString::NormalizationForm_KC).toUtf8(), profile.salt,
                                              std::max(1, profile.rounds), 64);
}

Result<StudentProfile> readProfile(const QDir& folder) {
    return readLabelledFile<StudentProfile>(folder.filePath("student.json"), megabyte, Tr::tr("The file is damaged."));
}

} // namespace

bool StudentProfile::opensWith(const QString& password) const {
    return !locked() || stretched(password, *this) == key;
}

void StudentProfile::setPassword(const QString& password) {
    salt = key = {};
    rounds = 0;
    if (password.isEmpty()) return;
    std::array<quint32, 4> random{};
    QRandomGenerator::system()->generate(random.begin(), random.end());
    salt = QByteArray(reinterpret_cast<const char*>(random.data()), sizeof random);
    rounds = 210000;
    key = stretched(password, *this);
}

Profiles::Profiles(const QString& folder)
    : m_folder(folder.isEmpty()
                   ? QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/Quadrangle/students"
                   : folder) {}

QDir Profiles::folderOf(const QString& studentId) const {
    return {m_folder.filePath(
        QCryptographicHash::hash(foldedAnswer(studentId).toUtf8(), QCryptographicHash::Sha256).toHex().left(20))};
}

QList<StudentProfile> Profiles::all() const {
    QList<StudentProfile> profiles;
    for (const QString& name : m_folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot))
        if (const auto profile = readProfile(m_folder.filePath(name))) profiles << *profile;
    std::sort(profiles.begin(), profiles.end(),
              [](const StudentProfile& a, const StudentProfile& b) { return a.name.localeAwareCompare(b.name) < 0; });
    return profiles;
}

std::optional<StudentProfile> Profiles::find(const QString& studentId) const {
    const auto profile = readProfile(folderOf(studentId));
    return profile ? std::optional(*profile) : std::nullopt;
}

Status Profiles::update(const StudentProfile& profile) const {
    return writeFile(folderOf(profile.studentId).filePath("student.json"), labelledJson(profile));
}

Result<StudentProfile> Profiles::signIn(const QString& name, const QString& studentId, const QString& password) const {
    return guarded({}, [&] {
        if (foldedAnswer(studentId).isEmpty()) refuse(Tr::tr("Type your student id."));
        const std::optional<StudentProfile> known = find(studentId);
        if (known && !known->opensWith(password))
            refuse(password.isEmpty() ? Tr::tr("This profile has a password.") : Tr::tr("That is not the password."));
        StudentProfile profile = known.value_or(StudentProfile{.studentId = studentId.simplified().left(100)});
        if (!name.trimmed().isEmpty()) profile.name = name.simplified().left(200);
        if (profile.name.isEmpty()) refuse(Tr::tr("Type your name."));
        if (!known) profile.setPassword(password);
        if (profile != known) update(profile).orThrow();
        return profile;
    });
}

QString Profiles::storePath(const StudentProfile& profile, CourseId course) const {
    return folderOf(profile.studentId).filePath(course.toString() + ".sqlite");
}

Status Profiles::carryOut(const StudentProfile& profile, CourseId open, const Record& record,
                          const QString& path) const {
    return guarded(path, [&] {
        CarriedProfile carried{profile, {{open, record}}};
        for (const QFileInfo& file : folderOf(profile.studentId).entryInfoList({"*.sqlite"}, QDir::Files)) {
            const CourseId course{parseIdValue(file.completeBaseName()).value_or(0)};
            if (!course || course == open) continue;
            const auto store = RecordStore::open(file.filePath()).orThrow();
            carried.courses.append({course, store->offeredBackup() ? store->offeredBackup()->record : store->record()});
        }
        writeFile(path, labelledJson(carried)).orThrow();
    });
}

Result<StudentProfile> Profiles::carryIn(const QString& path) const {
    return absorbFile(path, std::nullopt);
}

Result<StudentProfile> Profiles::carryIn(const QString& path, const QString& password) const {
    return absorbFile(path, password);
}

Result<StudentProfile> Profiles::absorbFile(const QString& path, const std::optional<QString>& password) const {
    return guarded(path, [&] {
        const QString notOne = Tr::tr("This is not a Quadrangle profile.");
        const auto carried = readLabelledFile<CarriedProfile>(path, maxProjectBytes, notOne).orThrow();
        if (foldedAnswer(carried.student.studentId).isEmpty()) refuse(notOne);
        StudentProfile profile = find(carried.student.studentId).value_or(carried.student);
        if (password && profile.key != carried.student.key && !profile.opensWith(*password))
            refuse(Tr::tr("This student id has a password on this computer. Type it, then choose the file again."));
        update(profile).orThrow();
        for (const CarriedCourse& course : carried.courses) {
            if (!course.course) continue;
            const auto store = RecordStore::open(storePath(profile, course.course)).orThrow();
            store->save(merged(store->record(), course.record), RecordStore::Urgency::Vital).orThrow();
        }
        return profile;
    });
}

} // namespace quad

#include "runtime/learning/profiles/Profiles.h"

#include "runtime/learning/questions/TypedText.h"
#include "runtime/model/serialization/LabelledFile.h"
#include "runtime/platform/FileSystem.h"
#include "runtime/platform/UserFolders.h"

#include <QCryptographicHash>

namespace quad {

namespace {
constexpr int longestName = 200, longestId = 100, folderNameLength = 20;
/// An encrypted profile is lost with its locks, so they are kept twice.
constexpr const char *profileName = "student.json", *spareProfileName = "student.json.backup";

std::optional<StudentProfile> readProfile(const QDir& folder) {
    auto profile = readLabelledFile<StudentProfile>(folder.filePath(profileName), megabyte, {});
    if (!profile || profile->passwordLock.isEmpty() || profile->recoveryLock.isEmpty())
        if (auto spare = readLabelledFile<StudentProfile>(folder.filePath(spareProfileName), megabyte, {}))
            profile = spare;
    if (!profile) return {};
    profile->folder = folder.path();
    return *profile;
}

void writeProfile(const StudentProfile& profile) {
    const QDir folder(profile.folder);
    makePrivateFolder(QFileInfo(profile.folder).path()).orThrow();
    makePrivateFolder(profile.folder).orThrow();
    // The spare goes first, so that a failure leaves the password as it was.
    if (profile.encrypted()) writePrivateFile(folder.filePath(spareProfileName), labelledJson(profile)).orThrow();
    writePrivateFile(folder.filePath(profileName), labelledJson(profile)).orThrow();
}

bool isNamed(const StudentProfile& profile, const QString& name) {
    return foldedName(profile.name) == foldedName(name);
}

/// Files that were set aside as damaged go along, under the new profile's protection.
void moveDamagedFiles(const OpenProfile& from, const OpenProfile& to) {
    const QDir target(to.profile.folder);
    for (const QFileInfo& file : QDir(from.profile.folder + "/damaged").entryInfoList(QDir::Files)) {
        if (file.size() == 0) continue;
        QByteArray bytes = readFile(file.filePath(), 1024 * megabyte).orThrow();
        if (from.key) bytes = from.key->unseal(bytes).value_or(bytes);
        const QString name = unusedPath(target, "damaged", file.completeBaseName(), file.suffix());
        writePrivateFile(target.filePath(name), to.key ? to.key->seal(bytes) : bytes).orThrow();
    }
}

void checkNewPassword(const Credentials& credentials) {
    if (credentials.password.isEmpty() && !credentials.ownAccount)
        refuse(Tr::tr("Choose a password, or tick that nobody else uses this account."));
}
} // namespace

Profiles::Profiles(const QString& folder)
    : m_folder(folder.isEmpty() ? userDataFolder() + "/Quadrangle/students" : folder) {}

QList<StudentProfile> Profiles::all() const {
    QList<StudentProfile> profiles;
    for (const QString& name : QDir(m_folder.path()).entryList(QDir::Dirs | QDir::NoDotAndDotDot))
        if (const auto profile = readProfile(m_folder.filePath(name))) profiles << *profile;
    std::stable_sort(profiles.begin(), profiles.end(), [](const StudentProfile& a, const StudentProfile& b) {
        return a.name.localeAwareCompare(b.name) < 0;
    });
    return profiles;
}

QList<StudentProfile> Profiles::candidatesFor(const QString& name, const QString& studentId) const {
    QList<StudentProfile> found = all();
    found.removeIf([&](const StudentProfile& other) { return foldedName(other.studentId) != foldedName(studentId); });
    const auto rank = [&](const StudentProfile& profile) {
        return std::tuple(isNamed(profile, name), profile.encrypted(), profile.hasPassword());
    };
    std::ranges::stable_sort(found, std::greater<>(), rank);
    return found;
}

SignInNeed Profiles::needOf(const QString& name, const QString& studentId) const {
    const QList<StudentProfile> candidates = candidatesFor(name, studentId);
    if (candidates.isEmpty()) return SignInNeed::NewPassword;
    const StudentProfile& closest = candidates.first();
    if (closest.hasPassword()) return SignInNeed::Password;
    if (!isNamed(closest, name)) return SignInNeed::OtherName;
    return closest.ownAccount ? SignInNeed::Nothing : SignInNeed::NewPassword;
}

OpenProfile Profiles::create(const QString& name, const QString& studentId, const QString& password) const {
    OpenProfile made{{name.simplified().left(longestName), studentId.simplified().left(longestId), true}};
    if (made.profile.name.isEmpty()) refuse(Tr::tr("Type your name."));
    if (!password.isEmpty()) made = lockedWith(made, password);
    // Players that know only format 1 look under the hash of the id, and would write over locks that they found there.
    QByteArray folder = QCryptographicHash::hash(foldedName(studentId).toUtf8(), QCryptographicHash::Sha256).toHex();
    if (made.key || readProfile(m_folder.filePath(folder.left(folderNameLength))))
        folder = randomBytes(folderNameLength).toHex();
    made.profile.folder = m_folder.filePath(folder.left(folderNameLength));
    writeProfile(made.profile);
    return made;
}

void Profiles::moveWork(const OpenProfile& from, const OpenProfile& to) const {
    absorb(to, recordsOf(from).orThrow()).orThrow();
    moveDamagedFiles(from, to);
    removeFolder(from.profile.folder);
}

OpenProfile Profiles::moveToNewProfile(const OpenProfile& student, const QString& password) const {
    OpenProfile made = create(student.profile.name, student.profile.studentId, password);
    const Status moved = guarded({}, [&] { moveWork(student, made); });
    if (moved) return made;
    // A plain one may have taken over an old folder, and is picked up by the next sign-in.
    if (made.key) removeFolder(made.profile.folder);
    throw Error(moved.error());
}

Result<OpenProfile> Profiles::signIn(const Credentials& credentials) const {
    return guarded({}, [&] {
        const auto& [name, studentId, password, ownAccount, separate] = credentials;
        if (foldedName(studentId).isEmpty()) refuse(Tr::tr("Type your student id."));
        const QList<StudentProfile> candidates = candidatesFor(name, studentId);
        if (candidates.isEmpty() || separate) {
            checkNewPassword(credentials);
            // Without a password of its own it would count as a leftover of the other.
            if (password.isEmpty() && !candidates.isEmpty() && isNamed(candidates.first(), name))
                refuse(Tr::tr("Another profile here has this name and this student id, so this one needs a password."));
            return create(name, studentId, password);
        }
        const SignInNeed need = needOf(name, studentId);
        if (need == SignInNeed::OtherName)
            refuse(name.trimmed().isEmpty() ? Tr::tr("Type your name.")
                                            : Tr::tr("This student id is used here under another name. Check both."));
        if (need == SignInNeed::NewPassword) checkNewPassword(credentials);

        // A password shows whose profile it is. Without one, only the name does.
        QList<OpenProfile> opened;
        for (const StudentProfile& candidate : candidates) {
            const bool mayBeTheirs = opened.isEmpty() ? candidate.hasPassword() == (need == SignInNeed::Password)
                                                      : isNamed(candidate, opened.first().profile.name);
            if (!mayBeTheirs) continue;
            if (const auto open = openWithPassword(candidate, password)) opened << *open;
        }
        if (opened.isEmpty())
            refuse(password.isEmpty() ? Tr::tr("This profile has a password.") : Tr::tr("That is not the password."));

        OpenProfile student = opened.takeFirst();
        if (!student.key && !password.isEmpty() && need != SignInNeed::Nothing) {
            student = moveToNewProfile(student, password);
        } else if (need == SignInNeed::NewPassword) {
            student.profile.ownAccount = true;
            writeProfile(student.profile);
        }
        // What an older player, or a move that was cut short, has left. If it is in use, it is taken next time.
        for (const OpenProfile& leftover : std::as_const(opened))
            (void)guarded({}, [&] { moveWork(leftover, student); });
        return student;
    });
}

Result<OpenProfile> Profiles::recover(const Credentials& credentials, const QString& code) const {
    return guarded({}, [&] {
        checkNewPassword(credentials);
        for (const StudentProfile& candidate : candidatesFor(credentials.name, credentials.studentId))
            if (const auto open = openWithRecoveryCode(candidate, code))
                return setPassword(*open, credentials.password).orThrow();
        refuse(Tr::tr("That is not the recovery code of this student id."));
    });
}

Result<OpenProfile> Profiles::setPassword(const OpenProfile& student, const QString& password) const {
    return guarded({}, [&] {
        if (student.key.has_value() == password.isEmpty()) return moveToNewProfile(student, password);
        OpenProfile changed = student.key ? lockedWith(student, password) : student;
        writeProfile(changed.profile);
        return changed;
    });
}

Result<OpenProfile> Profiles::rename(OpenProfile student, const QString& name) const {
    return guarded({}, [&] {
        student.profile.name = name.simplified().left(longestName);
        if (student.profile.name.isEmpty()) refuse(Tr::tr("Type your name."));
        for (const StudentProfile& other : candidatesFor(name, student.profile.studentId))
            if (other.folder != student.profile.folder && isNamed(other, name))
                refuse(Tr::tr("Another profile here has this name and this student id."));
        writeProfile(student.profile);
        return student;
    });
}

Result<std::shared_ptr<RecordStore>> Profiles::openStore(const OpenProfile& student, CourseId course) const {
    return RecordStore::open(QDir(student.profile.folder).filePath(course.toString() + ".sqlite"), student.key);
}

Result<QList<CourseRecord>> Profiles::recordsOf(const OpenProfile& student, CourseId except) const {
    return guarded({}, [&] {
        QList<CourseRecord> records;
        for (const QFileInfo& file : QDir(student.profile.folder).entryInfoList({"*.sqlite", "*.sqlite.backup"})) {
            const CourseId course{parseIdValue(file.baseName()).value_or(0)};
            if (!course || course == except || std::ranges::count(records, course, &CourseRecord::course) > 0) continue;
            const auto store = openStore(student, course).orThrow();
            records.append({course, store->offeredBackup() ? store->offeredBackup()->record : store->record()});
        }
        return records;
    });
}

Status Profiles::absorb(const OpenProfile& student, const QList<CourseRecord>& courses) const {
    return guarded({}, [&] {
        for (const auto& [course, record] : courses) {
            if (!course) continue;
            const auto store = openStore(student, course).orThrow();
            const Record own = store->offeredBackup() ? store->offeredBackup()->record : store->record();
            store->save(merged(own, record), RecordStore::Urgency::Vital).orThrow();
        }
    });
}

} // namespace quad

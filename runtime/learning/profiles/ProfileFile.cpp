#include "runtime/learning/profiles/ProfileFile.h"

#include "runtime/learning/questions/TypedText.h"
#include "runtime/model/serialization/LabelledFile.h"

namespace quad {

Status writeProfileFile(const QString& path, const OpenProfile& student, const QList<CourseRecord>& courses) {
    ProfileFile file{student.profile, courses};
    // That was said of this computer's account only.
    file.student.ownAccount = false;
    if (student.key) file = {file.student, {}, student.key->seal(tableToJson(file))};
    return writePrivateFile(path, labelledJson(file));
}

Result<ProfileFile> readProfileFile(const QString& path) {
    constexpr qint64 largestFile = 256 * megabyte;
    const QString notOne = Tr::tr("This is not a Quadrangle profile.");
    auto file = readLabelledFile<ProfileFile>(path, largestFile, notOne);
    if (file && foldedName(file->student.studentId).isEmpty()) return Error{path, notOne};
    return file;
}

Result<QList<CourseRecord>> recordsIn(const ProfileFile& file, const QString& secret) {
    return guarded({}, [&] {
        std::optional<OpenProfile> open = openWithPassword(file.student, secret);
        if (!open) open = openWithRecoveryCode(file.student, secret);
        if (!open) refuse(Tr::tr("That is not the password of this file."));
        if (file.sealedCourses.isEmpty()) return file.courses;
        const auto json = open->key ? open->key->unseal(file.sealedCourses) : std::nullopt;
        if (!json) refuse(Tr::tr("The file is damaged."));
        return tableFromJson<ProfileFile>(*json).orThrow().courses;
    });
}

} // namespace quad

#include "runtime/package/Courses.h"

#include "runtime/package/CourseFile.h"
#include "runtime/package/SealedKeys.h"

namespace quad {

namespace {
QString kindOfEdition(const Edition& edition) {
    return edition.course.toString() + (edition.exam ? " exam " : " practice ");
}

/// Names the latest download from its update address, and the keys that the address has shown.
QString downloadLink(const Edition& edition) {
    return "download " + kindOfEdition(edition) + edition.updateUrl;
}

/// Names the highest version with this key that was opened as a file.
QString fileLink(const Edition& edition, const QByteArray& key) {
    return "file " + kindOfEdition(edition) + key;
}

QString openedByHand(CourseId course) {
    return "opened " + course.toString();
}

/// What is signed was exported later than what is not, even under the same version.
bool isLaterVersion(const Manifest& other, const Manifest& own) {
    const bool firstSigned = own.keys.isEmpty() && !other.keys.isEmpty();
    return other.course == own.course && (other.version > own.version || (firstSigned && other.version == own.version));
}

bool isTrustedUpdate(const Courses& courses, const Manifest& other, const Manifest& own, const Edition& edition) {
    const QByteArrayList keys = own.keys.isEmpty() ? courses.trusted.under(downloadLink(edition)) : own.keys;
    return keys.isEmpty() || other.isSignedWithAnyOf(keys);
}

/// Nobody asks the student before it takes over, so it must also descend from the course, and show none of the keys
/// that the course withholds.
bool mayTakeOverAsFile(const OpenedCourse& other, const Manifest& otherManifest, const OpenedCourse& course,
                       const Manifest& own) {
    const auto staysAssessed = [&](const Exercise& exercise) {
        const Exercise* later = other.file.project.exercise(exercise.id);
        return !exercise.assessed || !later || later->assessed;
    };
    return otherManifest.isSignedWithAnyOf(own.keys) && otherManifest.follows.contains(own.content) &&
           std::ranges::all_of(course.file.project.exercises, staysAssessed);
}

std::optional<OpenedCourse> nextVersion(const Courses& courses, const OpenedCourse& course, const Manifest& own) {
    const Edition& edition = course.file.project.edition;
    std::optional<OpenedCourse> best;
    const auto consider = [&](const QString& link,
                              const std::function<bool(const OpenedCourse&, const Manifest&)>& fits) {
        const auto other = courses.cache.linked(link);
        if (!other || !other->manifest || !isLaterVersion(*other->manifest, own)) return;
        if (other->file.project.edition.exam != edition.exam || !fits(*other, *other->manifest)) return;
        if (!best || other->manifest->version > best->file.project.edition.version) best = other;
    };
    const auto trusted = [&](const OpenedCourse&, const Manifest& other) {
        return isTrustedUpdate(courses, other, own, edition);
    };
    consider(downloadLink(edition), trusted);
    for (const QByteArray& key : own.keys)
        consider(fileLink(edition, key), [&](const OpenedCourse& other, const Manifest& manifest) {
            return mayTakeOverAsFile(other, manifest, course, own);
        });
    // The first players stored their downloads under this name, but also any other file with the same id.
    if (own.keys.isEmpty() && !edition.updateUrl.isEmpty())
        consider("update " + edition.course.toString() + ' ' + edition.updateUrl,
                 [&](const OpenedCourse& other, const Manifest& manifest) {
                     return manifest.name == own.name && trusted(other, manifest);
                 });
    return best;
}

QString untrustedUpdate() {
    return Tr::tr("It is not signed with this course's key. If it is your teacher's, ask them for the file.");
}

Result<Manifest> manifestAt(const QUrl& url, Timeout timeout, Progress& progress) {
    return guarded(url.toDisplayString(), [&] {
        constexpr qint64 usual = qint64(64) * 1024;
        const QByteArray start = downloadStart(url, usual, timeout, progress).orThrow();
        auto manifest = manifestAtStart(start);
        if (!manifest && start.size() == usual && start.startsWith("PK"))
            manifest = manifestAtStart(downloadStart(url, maxManifestBytes, timeout, progress).orThrow());
        return std::move(manifest).orThrow();
    });
}

/// `accept` may refuse it before it is unpacked.
Result<OpenedCourse> fetchCourse(const Courses& courses, const QUrl& url, Progress& progress,
                                 const std::function<void(const Manifest&)>& accept) {
    return guarded(url.toDisplayString(), [&] {
        const auto scratch = courses.cache.scratch().orThrow();
        const QString path = scratch->filePath("download.qcourse");
        Progress downloading(progress, 0, 0.85F), unpacking(progress, 0.85F, 1);
        download(url, path, maxCourseBytes, courses.timeout, downloading).orThrow();
        const auto fromServer = [&](auto result) {
            if (!result && result.error().file == path) throw Error{{}, result.error().cause, result.error().cancelled};
            return std::move(result).orThrow();
        };
        accept(fromServer(readCourseManifest(path)));
        return fromServer(courses.cache.add(path, unpacking));
    });
}

/// Whoever signed the first download owns the address. Only a file that the student opens by hand brings another key.
void checkSameOwner(const Courses& courses, const QString& link, const Manifest& offered, const Manifest* copy) {
    const QByteArrayList owners = courses.trusted.under(link);
    if (!owners.isEmpty() && !offered.isSignedWithAnyOf(owners + courses.trusted.under(openedByHand(offered.course))))
        refuse(untrustedUpdate());
    if (copy && offered.isSignedWithAnyOf(copy->keys) && offered.exam == copy->exam && offered.version < copy->version)
        refuse(Tr::tr("The file is not a newer version of this course."));
}

OpenedCourse openAddress(const Courses& courses, const QUrl& url, Progress& progress) {
    const QString link = "address " + url.toString();
    auto copy = courses.cache.linked(link);
    const auto fetch = [&] {
        Manifest accepted;
        OpenedCourse course =
            fetchCourse(courses, url, progress, [&](const Manifest& offered) {
                checkSameOwner(courses, link, offered, copy && copy->manifest ? &*copy->manifest : nullptr);
                accepted = offered;
            }).orThrow();
        courses.trusted.add(link, accepted.keys).orThrow();
        courses.cache.link(link, accepted).orThrow();
        return course;
    };
    if (!copy) return fetch();
    // With a copy at hand, a silent server is not worth a long wait.
    progress.report(0, Tr::tr("Connecting"));
    const auto offered = manifestAt(url, courses.timeout / 6, progress);
    if (offered && copy->manifest == *offered) return *copy;
    const auto fetched = offered ? guarded({}, fetch) : offered.error();
    if (fetched) return *fetched;
    progress.throwIfCancelled();
    copy->file.warnings << Tr::tr("The copy on this computer is used. %1").arg(fetched.error().message());
    return *copy;
}
} // namespace

Result<OpenedCourse> Courses::open(const QString& source, Progress& progress) const {
    return guarded(source, [&] {
        if (looksLikeAddress(source)) return openAddress(*this, parseAddress(source).orThrow(), progress);
        if (looksLikeCourseFile(source)) {
            OpenedCourse course = cache.add(source, progress).orThrow();
            if (course.manifest) (void)trusted.add(openedByHand(course.manifest->course), course.manifest->keys);
            return course;
        }
        const QString bundled = QDir(source).filePath(QString("course/") + courseProjectName);
        const bool exported = QFileInfo::exists(bundled) && QDir(source).exists("bin/qt.conf");
        OpenedCourse course{openProject(exported ? bundled : source).orThrow()};
        course.file.project = withKeysUnsealed(course.file.project).orThrow();
        if (const auto manifest = readFolderManifest(course.file.folder())) course.manifest = *manifest;
        return course;
    });
}

OpenedCourse Courses::newest(OpenedCourse course) const {
    if (course.manifest && course.inUse)
        for (const QByteArray& key : std::as_const(course.manifest->keys)) {
            const QString link = fileLink(course.file.project.edition, key);
            const auto known = cache.linked(link);
            if (!known || course.manifest->version > known->file.project.edition.version)
                (void)cache.link(link, *course.manifest);
        }
    // Each version may name another address, or add a key.
    while (course.manifest) {
        auto newer = nextVersion(*this, course, *course.manifest);
        if (!newer) break;
        course = std::move(*newer);
    }
    return course;
}

Result<std::optional<FoundUpdate>> Courses::findUpdate(const OpenedCourse& course, Progress& progress) const {
    const Edition& edition = course.file.project.edition;
    return guarded(edition.updateUrl, [&]() -> std::optional<FoundUpdate> {
        if (!course.manifest || edition.updateUrl.trimmed().isEmpty()) return {};
        const Manifest offered = manifestAt(parseAddress(edition.updateUrl).orThrow(), timeout, progress).orThrow();
        // A manifest that is not signed does not say whether it is an exam's.
        if (!isLaterVersion(offered, *course.manifest) || (!offered.keys.isEmpty() && offered.exam != edition.exam))
            return {};
        if (!isTrustedUpdate(*this, offered, *course.manifest, edition)) return FoundUpdate{offered, false};
        if (course.manifest->keys.isEmpty()) trusted.add(downloadLink(edition), offered.keys).orThrow();
        return FoundUpdate{offered, true};
    });
}

Result<OpenedCourse> Courses::update(const OpenedCourse& course, Progress& progress) const {
    const Edition& edition = course.file.project.edition;
    return guarded(edition.updateUrl, [&] {
        const QString notNewer = Tr::tr("The file is not a newer version of this course.");
        const Manifest own = course.manifest.value_or(Manifest());
        Manifest accepted;
        OpenedCourse newer =
            fetchCourse(*this, parseAddress(edition.updateUrl).orThrow(), progress, [&](const Manifest& offered) {
                if (!isLaterVersion(offered, own)) refuse(notNewer);
                if (!isTrustedUpdate(*this, offered, own, edition)) refuse(untrustedUpdate());
                accepted = offered;
            }).orThrow();
        if (newer.file.project.edition.exam != edition.exam) refuse(notNewer);
        if (own.keys.isEmpty()) trusted.add(downloadLink(edition), accepted.keys).orThrow();
        cache.link(downloadLink(edition), accepted).orThrow();
        return newer;
    });
}

} // namespace quad

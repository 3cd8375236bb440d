#include "runtime/course/Courses.h"

#include "runtime/course/CourseFile.h"

namespace quad {

namespace {
/// With the address in it, a course that merely has the same id cannot take another's place.
QString updateKey(const Edition& edition) {
    return "update " + edition.course.toString() + ' ' + edition.updateUrl;
}

Result<Manifest> manifestAt(const QUrl& url, Patience patience, Progress& progress) {
    return guarded(url.toDisplayString(), [&] {
        constexpr qint64 usual = qint64(64) * 1024;
        const QByteArray start = downloadStart(url, usual, patience, progress).orThrow();
        auto manifest = manifestAtStart(start);
        if (!manifest && start.size() == usual && start.startsWith("PK"))
            manifest = manifestAtStart(downloadStart(url, maxManifestBytes, patience, progress).orThrow());
        return std::move(manifest).orThrow();
    });
}

/// `key` comes to stand for the course only once it is verified and `accept` has not refused it.
Result<OpenedCourse> fetchCourse(const Courses& courses, const QUrl& url, const QString& key, Progress& progress,
                                 const std::function<void(const Manifest&)>& accept) {
    return guarded(url.toDisplayString(), [&] {
        const auto scratch = courses.cache.scratch().orThrow();
        const QString path = scratch->filePath("download.qcourse");
        Progress downloading(progress, 0, 0.85F), unpacking(progress, 0.85F, 1);
        download(url, path, maxCourseBytes, courses.patience, downloading).orThrow();
        const auto fromServer = [&](auto result) {
            if (!result && result.error().file == path) throw Error{{}, result.error().cause, result.error().cancelled};
            return std::move(result).orThrow();
        };
        const Manifest manifest = fromServer(readCourseManifest(path));
        if (accept) accept(manifest);
        OpenedCourse course = fromServer(courses.cache.add(path, unpacking));
        courses.cache.link(key, manifest).orThrow();
        return course;
    });
}

OpenedCourse openAddress(const Courses& courses, const QUrl& url, Progress& progress) {
    const QString key = "address " + url.toString();
    auto copy = courses.cache.linked(key);
    if (!copy) return fetchCourse(courses, url, key, progress, {}).orThrow();
    // With a copy at hand, a silent server is not worth a long wait.
    progress.report(0, Tr::tr("Connecting"));
    const auto offered = manifestAt(url, courses.patience / 6, progress);
    if (offered && copy->manifest == *offered) return *copy;
    const auto fetched = offered ? fetchCourse(courses, url, key, progress, {}) : offered.error();
    if (fetched) return *fetched;
    progress.throwIfCancelled();
    copy->file.warnings << Tr::tr("The copy on this computer is used. %1").arg(fetched.error().message());
    return *copy;
}
} // namespace

Result<OpenedCourse> Courses::open(const QString& source, Progress& progress) const {
    return guarded(source, [&] {
        if (looksLikeAddress(source)) return openAddress(*this, parseAddress(source).orThrow(), progress);
        if (looksLikeCourseFile(source)) return cache.add(source, progress).orThrow();
        const QString bundled = QDir(source).filePath(QString("course/") + courseProjectName);
        const bool exported = QFileInfo::exists(bundled) && QDir(source).exists("play");
        OpenedCourse course{openProject(exported ? bundled : source).orThrow()};
        if (const auto manifest = readFolderManifest(course.file.folder())) course.manifest = *manifest;
        return course;
    });
}

OpenedCourse Courses::newest(OpenedCourse course) const {
    // A version that came as a file takes the place of older ones, as a downloaded one does.
    if (const QString key = updateKey(course.file.project.edition); course.manifest && course.inUse) {
        const auto known = cache.linked(key);
        if (!known || course.manifest->supersedes(known->file.project.edition)) (void)cache.link(key, *course.manifest);
    }
    // Each version may name another address.
    while (course.manifest) {
        const Edition& edition = course.file.project.edition;
        auto newer = cache.linked(updateKey(edition));
        if (!newer || !newer->manifest || !newer->manifest->supersedes(edition)) break;
        course = std::move(*newer);
    }
    return course;
}

Result<std::optional<Manifest>> Courses::findUpdate(const OpenedCourse& course, Progress& progress) const {
    const Edition& edition = course.file.project.edition;
    return guarded(edition.updateUrl, [&]() -> std::optional<Manifest> {
        if (!course.manifest || edition.updateUrl.trimmed().isEmpty()) return {};
        Manifest offered = manifestAt(parseAddress(edition.updateUrl).orThrow(), patience, progress).orThrow();
        if (!offered.supersedes(edition)) return {};
        return offered;
    });
}

Result<OpenedCourse> Courses::update(const OpenedCourse& course, Progress& progress) const {
    const Edition& edition = course.file.project.edition;
    const auto url = parseAddress(edition.updateUrl);
    if (!url) return url.error();
    return fetchCourse(*this, *url, updateKey(edition), progress, [&](const Manifest& offered) {
        if (!offered.supersedes(edition)) refuse(Tr::tr("The file is not a newer version of this course."));
    });
}

} // namespace quad

#include "editor/bake/ProjectBake.h"
#include "editor/check/Playthrough.h"
#include "editor/import/AssetImport.h"
#include "editor/publish/Export.h"
#include "runtime/assets/gltf/GlbWriter.h"
#include "runtime/base/Job.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"

namespace quad {

/// The editor's background work, all at once on one library, as in a window. It is meant for ThreadSanitizer too.
class JobsTest : public QObject {
    Q_OBJECT

private slots:

    void whateverWorkThrowsArrivesAsAnError() {
        const QList<std::pair<std::function<int(Progress&)>, QString>> cases{
            {[](Progress&) -> int { refuse("No."); }, "No."},
            {[](Progress&) -> int { throw std::bad_alloc(); }, "There is not enough memory."},
            {[](Progress&) -> int { throw std::runtime_error("range"); }, "Something unexpected went wrong: range"},
            {[](Progress&) -> int { throw 1; }, "Something unexpected went wrong."}};
        for (const auto& [work, expected] : cases) {
            Job job;
            QString cause;
            job.start(work, [&](const Result<int>& outcome) { cause = outcome ? "none" : outcome.error().cause; });
            QTRY_COMPARE(cause, expected);
        }
    }

    void jobsShareALibraryWhileTheProjectIsEdited() {
        const QTemporaryDir folder;
        ProjectFile file = sampleIn(folder.filePath("sample"));
        const QString model = writeFixture(folder.filePath("sheet.glb"), writeGlb(terrainModel(20)));
        QDir(file.folder().filePath("navmesh")).removeRecursively();
        ModelLibrary library;
        const std::vector<std::function<bool(const ProjectFile&, Progress&)>> works{
            [&](const ProjectFile& copy, Progress& progress) {
                return bool(loadOrBake(library, copy, copy.project.scenes[1], progress, Profile::Walking, 2));
            },
            [&](const ProjectFile& copy, Progress& progress) {
                return library.preload(copy, copy.project.scenes[0], progress).isEmpty();
            },
            [&](const ProjectFile&, Progress& progress) {
                return bool(draftModel(assetFor(model, AssetKind::Model), progress));
            },
            [&](const ProjectFile& copy, Progress& progress) {
                const auto checked = Checker().check(library, copy, progress);
                return checked && playThrough(library, copy, *checked, progress);
            },
            [&](const ProjectFile& copy, Progress& progress) {
                return bool(exportCourse(copy, folder.filePath("out.qcourse"), ExportKind::CourseFile, progress));
            }};
        std::vector<Job> jobs(works.size());
        size_t succeeded = 0;
        // The first round is abandoned by the second.
        for (int round = 0; round < 2; ++round)
            for (size_t i = 0; i < works.size(); ++i)
                jobs[i].start([file, work = works[i]](Progress& progress) { return work(file, progress); },
                              [&](const Result<bool>& ok) { succeeded += ok.valueOrDefault(); });
        for (int edit = 0; std::ranges::any_of(jobs, &Job::running); ++edit) {
            Object moved = *file.project.scenes[1].objects.last();
            moved.position.setX(float(edit % 5));
            file.project.scenes[1].put(moved);
            SceneIndex().of(library, file, file.project.scenes[1]);
            library.trim();
            for (const Job& job : jobs) QVERIFY(job.state().fraction <= 1);
            QTest::qWait(20);
        }
        QCOMPARE(succeeded, works.size());
    }
};

QUAD_TEST(JobsTest)

} // namespace quad

#include "JobsTest.moc"

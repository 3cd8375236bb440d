#include "app/cli/Command.h"
#include "editor/grades/TeacherMarks.h"
#include "editor/identity/CourseVault.h"

namespace quad {

namespace {
Report lookAfterCourse(const Arguments& arguments, Progress&) {
    ProjectFile file = openProject(arguments.operand()).orThrow();
    claimIfSample(file);
    const CourseVault vault(file);
    Report report;
    if (arguments.has("add-key")) vault.addKeyFile(arguments.text("add-key")).orThrow();
    if (arguments.has("add-marks"))
        TeacherMarks::openFor(file).orThrow().addCopy(arguments.text("add-marks")).orThrow();
    if (arguments.has("save-key")) {
        const QString path = arguments.text("save-key");
        checkOutput(path, {}, "{\n  \"quadrangle\": \"key\"");
        vault.saveKeyFile(path).orThrow();
        report.lines << Tr::tr("Made %1").arg(path);
    }
    if (arguments.has("save-marks")) {
        const QString path = arguments.text("save-marks");
        checkOutput(path, {}, "{\n  \"quadrangle\": \"marks\"");
        vault.checkOutsideProject(path).orThrow();
        TeacherMarks::openFor(file).orThrow().saveCopy(path).orThrow();
        report.lines << Tr::tr("Made %1").arg(path);
    }
    QStringList keys;
    for (const SigningKey& key : vault.keys().orThrow()) keys << key.publicKey().toHex();
    const QString id = file.project.courseId().toString();
    const int version = vault.history().highestVersion();
    report.json = {{"course", id}, {"version", version}, {"keys", QJsonArray::fromStringList(keys)}};
    report.lines << Tr::tr("Course %1. Latest version exported: %2. Signing keys on this computer: %3.")
                        .arg(id)
                        .arg(version)
                        .arg(keys.size());
    return report;
}
} // namespace

Command courseCommand() {
    return {"course",
            "PROJECT",
            Tr::tr("Saves or takes in what is kept outside a project: its signing key and your marks."),
            {{"save-key", Tr::tr("Saves the key, for a co-teacher or for safety."), "FILE.qkey"},
             {"add-key", Tr::tr("Takes in a key that was saved."), "FILE.qkey"},
             {"save-marks", Tr::tr("Saves your marks and comments."), "FILE.qmarks"},
             {"add-marks", Tr::tr("Adds marks that were saved to yours."), "FILE.qmarks"}},
            lookAfterCourse};
}

} // namespace quad

#include "app/cli/Command.h"
#include "editor/import/models/ModelReader.h"
#include "editor/publish/Sizes.h"
#include "runtime/assets/Compression.h"
#include "runtime/assets/Shape.h"
#include "runtime/base/Files.h"

namespace quad {

Command inspectCommand() {
    return {"inspect",
            "MODEL",
            Tr::tr("Reads a model as the importer does, and describes it."),
            {},
            [](const Arguments& arguments, Progress& progress) {
                const Shape shape(readModel(arguments.operand(), progress).orThrow());
                const ModelFacts facts = shape.measure();
                const QVector3D size = facts.bounds.size();
                Report report{{},
                              {Tr::tr("Triangles: %1").arg(facts.triangles),
                               Tr::tr("Size:      %1 × %2 × %3 m").arg(size.x()).arg(size.y()).arg(size.z()),
                               Tr::tr("Area:      %1 m²").arg(facts.area),
                               Tr::tr("Skinned:   %1").arg(facts.skinned ? Tr::tr("yes") : Tr::tr("no"))},
                              shape.model().warnings};
                if (!facts.clips.isEmpty()) report.lines << Tr::tr("Clips:     %1").arg(facts.clips.join(", "));
                QJsonArray empties;
                for (const Empty& empty : facts.empties) {
                    empties.append(QJsonObject{{"name", empty.name}, {"position", jsonPoint(empty.position)}});
                    report.lines << Tr::tr("Empty:     %4 at %1, %2, %3")
                                        .arg(empty.position.x())
                                        .arg(empty.position.y())
                                        .arg(empty.position.z())
                                        .arg(empty.name);
                }
                report.json = {{"triangles", qint64(facts.triangles)},
                               {"area", facts.area},
                               {"size", jsonPoint(size)},
                               {"skinned", facts.skinned},
                               {"clips", QJsonArray::fromStringList(facts.clips)},
                               {"empties", empties}};
                return report;
            }};
}

Command compressCommand() {
    return {"compress",
            "MODEL",
            Tr::tr("Writes a Draco-compressed GLB, checked against the model."),
            {{{"o", "output"}, Tr::tr("The file to write."), "OUT.glb"},
             {"level", Tr::tr("From 0 (fastest to load) to 10 (smallest). The default is %1.").arg(defaultDracoLevel),
              "N"}},
            [](const Arguments& arguments, Progress& progress) {
                const QString output = arguments.text("output");
                const int level = arguments.has("level") ? arguments.whole("level", 0, 10) : defaultDracoLevel;
                if (output.endsWith(".gltf", Qt::CaseInsensitive))
                    throw UsageError{Tr::tr("The output is binary, so its name should end in .glb.")};
                Model model = readModel(arguments.operand(), progress).orThrow();
                checkOutput(output, arguments.operand(), "glTF");
                const Compressed result = compressModel(model, level, progress).orThrow();
                writeFile(output, result.glb).orThrow();
                qint64 before = 0;
                for (const QString& source : QSet(model.sourceFiles.begin(), model.sourceFiles.end()))
                    before += QFileInfo(source).size();
                if (result.glb.size() > before)
                    model.warn(Tr::tr("The result is larger than the model, which was already small or compressed."));
                return Report{{{"bytesBefore", before},
                               {"bytesAfter", result.glb.size()},
                               {"compressed", result.compressed},
                               {"refined", result.refined},
                               {"plain", result.plain}},
                              {Tr::tr("%1 before, %2 after.").arg(sizeInWords(before), sizeInWords(result.glb.size())),
                               Tr::tr("Mesh parts: %1 compressed, %2 compressed more finely, %3 left as they were.")
                                   .arg(result.compressed)
                                   .arg(result.refined)
                                   .arg(result.plain)},
                              model.warnings};
            }};
}

} // namespace quad

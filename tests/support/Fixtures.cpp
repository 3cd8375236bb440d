#include "tests/support/Fixtures.h"

#include "editor/document/Edits.h"
#include "editor/publish/Templates.h"
#include "runtime/assets/kit/Builder.h"
#include "runtime/platform/Encodings.h"

#include <QJsonDocument>
#include <QProcess>
#include <QRegularExpression>
#include <QStringEncoder>

namespace quad {

namespace {
QJsonValue withValue(const QJsonValue& node, const QStringList& path, const QJsonValue& value) {
    if (path.isEmpty()) return value;
    if (path[0][0].isDigit()) {
        QJsonArray array = node.toArray();
        if (path[0].toInt() == array.size()) array.append(QJsonValue());
        array[path[0].toInt()] = withValue(array.at(path[0].toInt()), path.mid(1), value);
        return array;
    }
    QJsonObject object = node.toObject();
    object.insert(path[0], withValue(object.value(path[0]), path.mid(1), value));
    return object;
}
} // namespace

QString writeFixture(const QString& path, const QByteArray& bytes) {
    writeFile(path, bytes).orThrow();
    return path;
}

QByteArray contentsOf(const QString& path) {
    return readFile(path, limits::modelBytes).orThrow();
}

Model quadModel(Material material, float side) {
    const float h = side / 2;
    Primitive p{{{-h, -h, 0}, {h, -h, 0}, {h, h, 0}, {-h, h, 0}}, std::vector<QVector3D>(4, {0, 0, 1})};
    p.uv[0] = {{0, 1}, {1, 1}, {1, 0}, {0, 0}};
    p.indices = {0, 1, 2, 0, 2, 3};
    p.material = 0;
    return {{{.name = "quad", .mesh = 0}}, {{"quad", {p}}}, {std::move(material)}};
}

Model terrainModel(int n) {
    Primitive p;
    for (int z = 0; z <= n; ++z)
        for (int x = 0; x <= n; ++x) {
            const float u = float(x) / float(n), v = float(z) / float(n);
            p.positions.emplace_back(4 * u, 0.2F * std::sin(9 * u) * std::cos(7 * v), 4 * v);
            p.normals.push_back(
                unit({-0.45F * std::cos(9 * u) * std::cos(7 * v), 1, 0.35F * std::sin(9 * u) * std::sin(7 * v)}));
            p.uv[0].emplace_back(u, v);
            const auto i = quint32(z * (n + 1) + x), below = i + quint32(n) + 1;
            if (x < n && z < n) p.indices.insert(p.indices.end(), {i, below, i + 1, i + 1, below, below + 1});
        }
    return {{{.name = "terrain", .mesh = 0}}, {{"terrain", {p}}}};
}

Model boxModel(QVector3D size) {
    Builder builder;
    builder.box({}, size, palette::stone);
    return builder.finish();
}

ProjectFile sampleIn(const QString& folder) {
    Progress progress;
    return createProject(folder, Template::Sample, progress).orThrow();
}

void offerExercise(Project& project, const Exercise& exercise) {
    project.exercises << exercise;
    const auto hasTable = [](const Scene& scene) { return scene.first<PracticeTable>() != nullptr; };
    const Scene studio = *std::ranges::find_if(std::as_const(project.scenes), hasTable);
    changeObject(project, studio.id, studio.first<PracticeTable>()->id,
                 [&](Object& table) { table.as<PracticeTable>()->exercises << exercise.id; });
}

void useDataFolder(const QString& folder) {
    qputenv("XDG_DATA_HOME", QFile::encodeName(folder));
}

QString programPath(const QString& name) {
    return QDir(QCoreApplication::applicationDirPath()).filePath(name);
}

GltfFixture::GltfFixture() {
    set("asset/version", "2.0");
    set("meshes/0/primitives/0/attributes/POSITION", addFloats({0, 0, 0, 2, 0, 0, 0, 2, 0}, "VEC3", 3));
    set("nodes/0/mesh", 0);
    set("scenes/0/nodes/0", 0);
}

int GltfFixture::append(const char* list, const QJsonObject& item) {
    const int index = int(m_root[list].toArray().size());
    set(QString("%1/%2").arg(list).arg(index), item);
    return index;
}

int GltfFixture::addBytes(const QByteArray& bytes) {
    const int view =
        append("bufferViews", {{"buffer", 0}, {"byteOffset", m_binary.size()}, {"byteLength", bytes.size()}});
    m_binary.append(bytes).append(-bytes.size() & 3, '\0');
    set("buffers/0", QJsonObject{{"byteLength", m_binary.size()},
                                 {"uri", "data:application/octet-stream;base64," + QString(m_binary.toBase64())}});
    return view;
}

int GltfFixture::addFloats(const std::vector<float>& numbers, const char* type, int count) {
    return append("accessors",
                  {{"bufferView", addView(numbers)}, {"componentType", 5126}, {"type", type}, {"count", count}});
}

void GltfFixture::set(const QString& path, const QJsonValue& value) {
    m_root = withValue(m_root, path.split('/'), value).toObject();
}

QByteArray GltfFixture::json() const {
    return QJsonDocument(m_root).toJson();
}

QJsonObject Ran::json() const {
    return QJsonDocument::fromJson(out.toUtf8()).object();
}

Ran runProgram(const QString& program, const QStringList& arguments, const QProcessEnvironment& environment) {
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(programPath(program), arguments);
    const bool ended = process.waitForFinished(240000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

QByteArray inLegacyEncoding(const QString& text, const QString& encoding) {
    if (QStringEncoder encoder(qPrintable(encoding)); encoder.isValid()) return encoder(text);
    QHash<QString, QByteArray> codes;
    for (int code = 0xFFFF; code > 0; --code) {
        const QByteArray bytes = code < 0x100 ? QByteArray(1, char(code)) : QByteArray(1, char(code >> 8)) + char(code);
        if (const Conversion read = convertFromEncoding(bytes, encoding);
            read.outcome == Conversion::Outcome::Converted)
            codes[read.text] = bytes;
    }
    QByteArray bytes;
    for (const QChar letter : text) bytes += codes.value(letter, "?");
    return bytes;
}

QByteArray withoutRetiredKeys(const QByteArray& project) {
    return QString(project).remove(QRegularExpression(R"re( *"(partition|mergeRegionArea)": .*\n)re")).toUtf8();
}

} // namespace quad

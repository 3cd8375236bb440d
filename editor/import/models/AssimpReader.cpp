#include "editor/import/models/AssimpReader.h"

#include "editor/import/models/AssimpInput.h"
#include "editor/import/models/AssimpScene.h"
#include "runtime/base/Files.h"

#include <assimp/IOSystem.hpp>
#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/postprocess.h>

namespace quad {

namespace {
/// Serves assimp local files only, tidied where it would trip over how people save them.
class TidyFiles : public Assimp::IOSystem {
public:
    TidyFiles(ResourceFinder finder, Model& model) : m_finder(std::move(finder)), m_model(model) {}

    /// Reads a file ahead of assimp, so that a refusal keeps its own words.
    void load(const QString& path) {
        m_contents[path] =
            prepareForAssimp(readFile(path, limits::modelBytes).orThrow(), QFileInfo(path).suffix().toLower());
        m_model.sourceFiles << path;
    }

    bool Exists(const char* name) const override { return !m_finder.find(QString::fromUtf8(name)).isEmpty(); }

    char getOsSeparator() const override { return '/'; }

    void Close(Assimp::IOStream* stream) override { delete stream; }

    Assimp::IOStream* Open(const char* name, const char*) override {
        const QString path = m_finder.find(QString::fromUtf8(name));
        if (path.isEmpty() && m_missing.isEmpty()) m_missing = QFileInfo(QString::fromUtf8(name)).fileName();
        if (!m_contents.contains(path) && !guarded({}, [&] { load(path); })) return nullptr;
        return new Assimp::MemoryIOStream(reinterpret_cast<const uint8_t*>(m_contents[path].constData()),
                                          size_t(m_contents[path].size()));
    }

    /// The first file that assimp asked for in vain.
    const QString& missing() const { return m_missing; }

private:
    ResourceFinder m_finder;
    Model& m_model;
    std::map<QString, QByteArray> m_contents;
    QString m_missing;
};

/// assimp reports an FBX file's units and axes but does not apply them.
Trs fbxCorrection(const aiScene& scene) {
    const auto number = [&](const char* key, double fallback) {
        int32_t whole = 0;
        float single = 0;
        double precise = fallback;
        if (!scene.mMetaData) return fallback;
        return scene.mMetaData->Get(key, whole)    ? whole
               : scene.mMetaData->Get(key, single) ? single
                                                   : (scene.mMetaData->Get(key, precise), precise);
    };
    QMatrix4x4 m;
    const std::array<std::pair<const char*, const char*>, 3> axes{
        {{"CoordAxis", "CoordAxisSign"}, {"UpAxis", "UpAxisSign"}, {"FrontAxis", "FrontAxisSign"}}};
    for (int row = 0; row < 3; ++row) {
        QVector4D picks;
        picks[std::clamp(int(number(axes[row].first, row)), 0, 2)] = number(axes[row].second, 1) < 0 ? -1 : 1;
        m.setRow(row, picks);
    }
    if (m.determinant() == 0) m = {};
    m.scale(float(number("UnitScaleFactor", 1) / 100));
    return Trs::fromMatrix(m);
}
} // namespace

Result<Model> readWithAssimp(const QString& path, const QStringList& textureFolders) {
    return guarded(path, [&] {
        const QFileInfo info(path);
        const QString suffix = info.suffix().toLower();
        const ResourceFinder finder{info.dir(), textureFolders};
        Model model;
        Assimp::Importer importer;
        auto* files = new TidyFiles(finder, model);
        importer.SetIOHandler(files);
        files->load(info.absoluteFilePath());
        importer.SetPropertyBool(AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES, true);
        importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
        const aiScene* scene = importer.ReadFile(info.absoluteFilePath().toUtf8().constData(),
                                                 aiProcess_FlipUVs | aiProcess_LimitBoneWeights);
        if (!scene || !scene->mRootNode)
            refuse(Tr::tr("The file is damaged, cut short or not a model (%1).")
                       .arg(QString::fromUtf8(importer.GetErrorString()).simplified().left(200)));
        if (!files->missing().isEmpty() && model.sourceFiles.size() == 1)
            model.warn(Tr::tr("The material file “%1” is missing, so the model is plain grey.").arg(files->missing()));
        // Later versions of assimp put a correction of their own here.
        if (suffix == "fbx") scene->mRootNode->mTransformation = {};
        convertScene(*scene, finder,
                     {.trustNormals = suffix != "stl", .hasEmpties = suffix == "fbx" || suffix == "dae"}, model);
        if (suffix == "fbx") model.addRoot(fbxCorrection(*scene));
        if (std::ranges::all_of(model.meshes, [](const Mesh& mesh) { return mesh.primitives.empty(); }) &&
            suffix != "fbx" && suffix != "dae")
            refuse(Tr::tr("The file holds no faces."));
        model.validate().orThrow();
        return model;
    });
}

} // namespace quad

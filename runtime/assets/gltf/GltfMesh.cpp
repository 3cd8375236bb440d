#include "runtime/assets/gltf/GltfMesh.h"

#include "runtime/assets/gltf/Draco.h"
#include "runtime/assets/gltf/GltfMaterial.h"

#include <numeric>

namespace quad {

namespace {
enum GltfMode { TriangleList = 4, TriangleStrip = 5, TriangleFan = 6 };

std::vector<quint32> asTriangleList(std::vector<quint32> in, int mode) {
    if (mode == TriangleList) {
        in.resize(in.size() / 3 * 3);
        return in;
    }
    std::vector<quint32> out;
    for (size_t i = 0; i + 2 < in.size(); ++i) {
        if (mode == TriangleFan)
            out.insert(out.end(), {in[i + 1], in[i + 2], in[0]});
        else
            out.insert(out.end(), {in[i], in[i + 1 + i % 2], in[i + 2 - i % 2]});
    }
    return out;
}

bool isKept(const QString& attribute) {
    static const QStringList kept{"POSITION", "NORMAL", "TEXCOORD_0", "TEXCOORD_1", "COLOR_0", "JOINTS_0", "WEIGHTS_0"};
    return kept.contains(attribute);
}

void settleWeights(Primitive& p) {
    if (p.joints.empty() || p.weights.empty()) {
        p.joints.clear();
        p.weights.clear();
    }
    for (size_t i = 0; i < p.weights.size(); ++i) {
        QVector4D& w = p.weights[i];
        for (int c = 0; c < 4; ++c) {
            if (!(w[c] > 0) || w[c] > 1e30F) w[c] = 0;
            for (int earlier = 0; earlier < c; ++earlier)
                if (w[earlier] > 0 && p.joints[i][earlier] == p.joints[i][c]) w[earlier] += std::exchange(w[c], 0.0F);
            if (w[c] == 0) p.joints[i][c] = 0;
        }
        const float sum = w.x() + w.y() + w.z() + w.w();
        w = sum > 0 ? w / sum : QVector4D(1, 0, 0, 0);
    }
}
} // namespace

void setAttribute(Primitive& p, const QString& name, const Values& values) {
    if (name == u"POSITION")
        p.positions = vectorsOf<QVector3D>(values);
    else if (name == u"NORMAL")
        p.normals = vectorsOf<QVector3D>(values);
    else if (name == u"TEXCOORD_0")
        p.uv[0] = vectorsOf<QVector2D>(values);
    else if (name == u"TEXCOORD_1")
        p.uv[1] = vectorsOf<QVector2D>(values);
    else if (name == u"COLOR_0")
        p.colours = vectorsOf<QVector4D>(values, {1, 1, 1, 1});
    else if (name == u"JOINTS_0")
        p.joints = vectorsOf<Joints>(values);
    else if (name == u"WEIGHTS_0")
        p.weights = vectorsOf<QVector4D>(values);
}

std::vector<std::pair<QString, Values>> attributesOf(const Primitive& p) {
    std::vector<std::pair<QString, Values>> all{{"POSITION", valuesOf(p.positions)}, {"NORMAL", valuesOf(p.normals)},
                                                {"TEXCOORD_0", valuesOf(p.uv[0])},   {"TEXCOORD_1", valuesOf(p.uv[1])},
                                                {"COLOR_0", valuesOf(p.colours)},    {"JOINTS_0", valuesOf(p.joints)},
                                                {"WEIGHTS_0", valuesOf(p.weights)}};
    std::erase_if(all, [](const auto& attribute) { return attribute.second.numbers.empty(); });
    return all;
}

void settle(Primitive& p) {
    const size_t count = p.positions.size();
    std::vector<size_t> lengths{p.normals.size(), p.uv[0].size(),  p.uv[1].size(),
                                p.colours.size(), p.joints.size(), p.weights.size()};
    for (Morph& morph : p.morphs) {
        if (p.normals.empty()) morph.normals.clear();
        lengths.insert(lengths.end(), {morph.positions.size(), morph.normals.size()});
    }
    if (std::ranges::any_of(lengths, [&](size_t length) { return length != 0 && length != count; }))
        refuse(Tr::tr("The attributes of a mesh differ in length."));
    if (!p.indices.empty() && std::ranges::max(p.indices) >= count)
        refuse(Tr::tr("The vertex index %1 is out of range: the mesh has %2 vertices.")
                   .arg(std::ranges::max(p.indices))
                   .arg(count));
    if (!std::ranges::all_of(p.positions, finite) ||
        !std::ranges::all_of(p.morphs, [](const Morph& m) { return std::ranges::all_of(m.positions, finite); }))
        refuse(Tr::tr("A vertex position is not a number."));
    for (QVector3D& normal : p.normals) {
        const float square = normal.lengthSquared();
        if (!(std::abs(square - 1) < 1e-4F)) normal = square > 1e-20F && square < 1e20F ? unit(normal) : up;
    }
    if (p.uv[0].empty()) p.uv[0] = p.uv[1];
    for (auto& set : p.uv)
        for (QVector2D& uv : set)
            if (!std::isfinite(uv.x() + uv.y())) uv = {};
    for (QVector4D& colour : p.colours)
        for (int c = 0; c < 4; ++c) colour[c] = colour[c] > 0 ? std::min(colour[c], 1.0F) : 0;
    settleWeights(p);
}

std::optional<Primitive> readPrimitive(GltfFile& file, const QJsonObject& json) {
    const int mode = get(json, "mode").toInt(TriangleList);
    const int material = optionalIndex(get(json, "material"), file.list("materials").size(), "material");
    const int secondSet = material < 0 ? 1 : secondUvSetOf(file.list("materials").at(material).toObject());
    const auto attributesIn = [secondSet](const QJsonObject& holder) {
        QJsonObject found = get(holder, "attributes").toObject();
        if (secondSet != 1) found.insert("TEXCOORD_1", found.value("TEXCOORD_" + QString::number(secondSet)));
        return found;
    };
    const QJsonObject attributes = attributesIn(json);
    if (mode < TriangleList || mode > TriangleFan || !attributes.contains(QLatin1String("POSITION"))) return {};

    Primitive p;
    const QJsonObject draco = extensionOf(json, "KHR_draco_mesh_compression");
    const QJsonObject compressed = attributesIn(draco);
    if (!draco.isEmpty()) {
        std::vector<DracoAttribute> wanted;
        for (auto it = compressed.begin(); it != compressed.end(); ++it)
            if (isKept(it.key()) && attributes.contains(it.key()))
                wanted.push_back(
                    {it.key(), it->toInt(), get(file.accessor(attributes[it.key()]), "normalized").toBool()});
        p = decodeDraco(file.view(get(draco, "bufferView")), wanted);
        file.spend(p.indices.size() + p.positions.size() * 4 * wanted.size());
    }
    for (auto it = attributes.begin(); it != attributes.end(); ++it)
        if (isKept(it.key()) && !compressed.contains(it.key())) setAttribute(p, it.key(), file.values(*it));
    if (draco.isEmpty()) {
        if (const QJsonValue indices = get(json, "indices"); indices.isUndefined()) {
            p.indices.resize(p.positions.size());
            std::iota(p.indices.begin(), p.indices.end(), 0);
        } else {
            p.indices = file.indices(indices);
        }
        p.indices = asTriangleList(std::move(p.indices), mode);
    }
    for (const QJsonValue target : get(json, "targets").toArray()) {
        Morph& morph = p.morphs.emplace_back();
        if (!target["POSITION"].isUndefined()) morph.positions = vectorsOf<QVector3D>(file.values(target["POSITION"]));
        if (!target["NORMAL"].isUndefined()) morph.normals = vectorsOf<QVector3D>(file.values(target["NORMAL"]));
    }
    p.material = material;
    settle(p);
    if (p.indices.empty()) return {};
    return p;
}

} // namespace quad

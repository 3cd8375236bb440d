#include "runtime/assets/gltf/Draco.h"

#include "runtime/assets/gltf/GltfMesh.h"

#include <draco/compression/decode.h>
#include <draco/compression/encode.h>

namespace quad {

namespace {
Values dracoValues(const draco::Mesh& mesh, const draco::PointAttribute& attribute, bool normalised) {
    const size_t width = attribute.num_components();
    Values values{std::vector<float>(mesh.num_points() * width), width};
    float scale = 1;
    if (normalised && !attribute.normalized()) {
        switch (attribute.data_type()) {
        case draco::DT_INT8: scale = 127; break;
        case draco::DT_UINT8: scale = 255; break;
        case draco::DT_INT16: scale = 32767; break;
        case draco::DT_UINT16: scale = 65535; break;
        default: break;
        }
    }
    for (draco::PointIndex i(0); i < mesh.num_points(); ++i) {
        const auto at = attribute.mapped_index(i);
        float* out = &values.numbers[i.value() * width];
        if (at.value() >= attribute.size()) refuse(Tr::tr("Its Draco-compressed data is damaged."));
        if (attribute.data_type() == draco::DT_FLOAT32)
            attribute.GetValue(at, out);
        else
            attribute.ConvertValue(at, int8_t(width), out);
    }
    if (scale != 1)
        for (float& number : values.numbers) number /= scale;
    return values;
}

draco::GeometryAttribute::Type dracoType(const QString& name) {
    using A = draco::GeometryAttribute;
    return name == u"POSITION"            ? A::POSITION
           : name == u"NORMAL"            ? A::NORMAL
           : name.startsWith(u"TEXCOORD") ? A::TEX_COORD
           : name == u"COLOR_0"           ? A::COLOR
                                          : A::GENERIC;
}
} // namespace

Primitive decodeDraco(QByteArrayView bytes, const std::vector<DracoAttribute>& attributes) {
    draco::DecoderBuffer buffer;
    buffer.Init(bytes.data(), size_t(bytes.size()));
    draco::Mesh mesh;
    const QString damaged = Tr::tr("Its Draco-compressed data is damaged.");
    try {
        if (!draco::Decoder().DecodeBufferToGeometry(&buffer, &mesh).ok()) refuse(damaged);
    } catch (const std::length_error&) {
        refuse(damaged);
    }
    Primitive primitive;
    primitive.indices.reserve(size_t(mesh.num_faces()) * 3);
    for (draco::FaceIndex f(0); f < mesh.num_faces(); ++f)
        for (const draco::PointIndex& corner : mesh.face(f)) primitive.indices.push_back(corner.value());
    for (const DracoAttribute& wanted : attributes) {
        const draco::PointAttribute* attribute = mesh.GetAttributeByUniqueId(uint32_t(wanted.id));
        if (!attribute || attribute->num_components() == 0 || attribute->num_components() > 4) refuse(damaged);
        setAttribute(primitive, wanted.name, dracoValues(mesh, *attribute, wanted.normalised));
    }
    return primitive;
}

std::optional<DracoBlock> encodeDraco(const Primitive& primitive, const DracoOptions& options) {
    using A = draco::GeometryAttribute;
    DracoBlock block;
    draco::Mesh mesh;
    const auto count = uint32_t(primitive.positions.size());
    mesh.set_num_points(count);
    for (size_t i = 0; i < primitive.indices.size(); i += 3)
        mesh.AddFace({draco::PointIndex(primitive.indices[i]), draco::PointIndex(primitive.indices[i + 1]),
                      draco::PointIndex(primitive.indices[i + 2])});
    for (const auto& [name, values] : attributesOf(primitive)) {
        const bool joints = name == u"JOINTS_0";
        const size_t stride = values.width * (joints ? sizeof(quint16) : sizeof(float));
        A description;
        description.Init(dracoType(name), nullptr, uint8_t(values.width), joints ? draco::DT_UINT16 : draco::DT_FLOAT32,
                         false, int64_t(stride), 0);
        draco::PointAttribute* attribute = mesh.attribute(mesh.AddAttribute(description, true, count));
        attribute->buffer()->Write(
            0, joints ? static_cast<const void*>(primitive.joints.data()) : values.numbers.data(), stride * count);
        block.attributes.push_back({name, int(attribute->unique_id())});
    }
    // Shared positions let the connectivity coder see one surface across seams in normals and UVs.
    mesh.DeduplicateAttributeValues();
    mesh.DeduplicatePointIds();

    draco::Encoder encoder;
    encoder.SetSpeedOptions(10 - options.level, 10 - options.level);
    encoder.SetAttributeQuantization(A::POSITION, options.positionBits);
    encoder.SetAttributeQuantization(A::NORMAL, options.normalBits);
    encoder.SetAttributeQuantization(A::TEX_COORD, options.uvBits);
    encoder.SetAttributeQuantization(A::COLOR, options.otherBits);
    encoder.SetAttributeQuantization(A::GENERIC, options.otherBits);
    draco::EncoderBuffer buffer;
    if (!encoder.EncodeMeshToBuffer(mesh, &buffer).ok()) return {};
    block.bytes = QByteArray(buffer.data(), qsizetype(buffer.size()));
    const Status decoded = guarded({}, [&] {
        block.decoded = decodeDraco(block.bytes, block.attributes);
        settle(block.decoded);
    });
    if (!decoded || block.decoded.indices.empty()) return {};
    return block;
}

} // namespace quad

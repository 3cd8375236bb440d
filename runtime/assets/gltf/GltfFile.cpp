#include "runtime/assets/gltf/GltfFile.h"

#include "runtime/base/Files.h"
#include "runtime/base/Json.h"

#include <QUrl>
#include <QtEndian>

#include <meshoptimizer.h>

namespace quad {

namespace {
size_t sizeAt(const QJsonObject& object, const char* key) {
    const double value = get(object, key).toDouble();
    if (value < 0 || value > 4e9) refuse(Tr::tr("The value of “%1” is out of range.").arg(key));
    return size_t(value);
}

size_t widthOf(const QString& type) {
    static const QHash<QString, size_t> widths{{"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4}, {"MAT4", 16}};
    if (!widths.contains(type)) refuse(Tr::tr("An accessor has the unusable type “%1”.").arg(type));
    return widths[type];
}

template <class Stored, class T>
void unpack(const char* from, size_t stride, bool normalised, size_t count, size_t width, T* out) {
    for (size_t i = 0; i < count; ++i, from += stride)
        for (size_t c = 0; c < width; ++c, ++out) {
            // NOLINTNEXTLINE(bugprone-signed-char-misuse): a number, not a character
            *out = T(qFromLittleEndian<Stored>(from + c * sizeof(Stored)));
            if constexpr (std::is_integral_v<Stored> && std::is_floating_point_v<T>)
                if (normalised) *out = std::max(-1.0F, *out / float(std::numeric_limits<Stored>::max()));
        }
}
} // namespace

int optionalIndex(const QJsonValue& value, size_t count, const char* what) {
    return value.isUndefined() || value.isNull() ? -1 : requiredIndex(value, count, what);
}

int requiredIndex(const QJsonValue& value, size_t count, const char* what) {
    const int index = value.toInt(-1);
    if (index < 0 || size_t(index) >= count)
        refuse(Tr::tr("The %1 index %2 is out of range: there are %3.")
                   .arg(what, value.isDouble() ? QString::number(value.toDouble()) : "?")
                   .arg(count));
    return index;
}

bool readNumbers(const QJsonValue& value, float* out, int count) {
    if (!value.isArray()) return false;
    const QJsonArray array = value.toArray();
    for (int i = 0; i < count && array.size() == count; ++i)
        out[i] = float(std::clamp(array[i].toDouble(), -1e30, 1e30));
    return array.size() == count;
}

GltfFile::GltfFile(QByteArray bytes, ResourceFinder finder) : m_bytes(std::move(bytes)), m_finder(std::move(finder)) {
    QByteArray json = m_bytes;
    if (m_bytes.startsWith("glTF")) {
        const auto word = [&](qint64 at) { return qint64(qFromLittleEndian<quint32>(m_bytes.constData() + at)); };
        if (m_bytes.size() < 20 || word(8) > m_bytes.size() || 20 + word(12) > m_bytes.size())
            refuse(Tr::tr("The file is cut short."));
        if (word(4) != 2) refuse(Tr::tr("This is glTF version %1; only version 2 can be read.").arg(word(4)));
        qint64 at = 20 + word(12);
        json = QByteArray::fromRawData(m_bytes.constData() + 20, word(12));
        while (json.endsWith('\0')) json.chop(1);
        while (at + 8 <= word(8) && m_binaryChunk.isNull()) {
            if (at + 8 + word(at) > m_bytes.size()) refuse(Tr::tr("The file is cut short."));
            if (word(at + 4) == 0x004E4942) m_binaryChunk = QByteArrayView(m_bytes).sliced(at + 8, word(at));
            at += 8 + word(at);
        }
    } else if (m_bytes.startsWith("version https://git-lfs")) {
        refuse(Tr::tr("This is a Git LFS pointer, not the model itself."));
    } else if (!toUtf8(m_bytes.left(4096)).trimmed().startsWith('{')) {
        refuse(Tr::tr("This is not a glTF or GLB file."));
    }
    m_root = parseJsonObject(json).orThrow();
    const QString version = get(m_root, "asset")["version"].toString();
    if (version.isEmpty()) refuse(Tr::tr("This is not a glTF or GLB file."));
    if (!version.startsWith('2')) refuse(Tr::tr("This is glTF version %1; only version 2 can be read.").arg(version));
    m_accessors = list("accessors");
    m_views = list("bufferViews");
    m_buffers = list("buffers");
}

void GltfFile::spend(size_t numbers) {
    m_spent += numbers;
    if (m_spent > limits::modelValues)
        refuse(Tr::tr("The model's data is over the limit of %1 numbers.").arg(limits::modelValues));
}

QByteArray GltfFile::decodeDataUri(const QString& uri) {
    const qsizetype comma = uri.indexOf(',');
    const QByteArray payload = QStringView(uri).mid(comma + 1).toLatin1();
    return QStringView(uri).left(comma).endsWith(u";base64") ? QByteArray::fromBase64(payload)
                                                             : QByteArray::fromPercentEncoding(payload);
}

QByteArrayView GltfFile::buffer(int index) {
    if (const auto found = m_loadedBuffers.find(index); found != m_loadedBuffers.end()) return found->second;
    const QString uri = get(m_buffers.at(index).toObject(), "uri").toString();
    if (uri.isEmpty()) return index == 0 ? m_binaryChunk : QByteArrayView();
    if (uri.startsWith("data:")) return m_loadedBuffers[index] = decodeDataUri(uri);
    const QString name = QUrl::fromPercentEncoding(uri.toUtf8());
    if (namesRemoteFile(name))
        refuse(Tr::tr("Its data is at “%1”, and models are never fetched from the network.").arg(name));
    QString path = m_finder.find(name);
    if (path.isEmpty()) path = m_finder.find(uri);
    if (path.isEmpty()) refuse(Tr::tr("Its data file “%1” is missing.").arg(name));
    m_filesRead << path;
    auto bytes = readFile(path, limits::modelBytes);
    if (!bytes) refuse(bytes.error().message());
    spend(size_t(bytes->size()) / 16);
    return m_loadedBuffers[index] = *bytes;
}

QByteArrayView GltfFile::slice(const QJsonObject& range) {
    const int index = requiredIndex(get(range, "buffer"), m_buffers.size(), "buffer");
    const QByteArrayView bytes = buffer(index);
    const size_t offset = sizeAt(range, "byteOffset"), length = sizeAt(range, "byteLength");
    if (offset + length > size_t(bytes.size())) {
        const QString uri = m_buffers.at(index)["uri"].toString();
        refuse(Tr::tr("The data in %1 is cut short.")
                   .arg(uri.isEmpty() || uri.startsWith("data:") ? Tr::tr("buffer %1").arg(index) : uri));
    }
    return bytes.sliced(qsizetype(offset), qsizetype(length));
}

QByteArray GltfFile::decodeMeshopt(const QJsonObject& compressed) {
    const QByteArrayView source = slice(compressed);
    const size_t count = sizeAt(compressed, "count"), stride = sizeAt(compressed, "byteStride");
    const QString mode = get(compressed, "mode").toString(), filter = get(compressed, "filter").toString("NONE");
    // meshoptimizer asserts these rather than reporting them.
    const bool shapeOk = mode == "ATTRIBUTES" ? stride > 0 && stride <= 256 && stride % 4 == 0
                                              : (stride == 2 || stride == 4) &&
                                                    (mode == "INDICES" || (mode == "TRIANGLES" && count % 3 == 0));
    const bool filterOk = filter == "NONE" || (filter == "OCTAHEDRAL" && (stride == 4 || stride == 8)) ||
                          (filter == "QUATERNION" && stride == 8) || (filter == "EXPONENTIAL" && stride % 4 == 0);
    const QString damaged = Tr::tr("Its meshopt-compressed data is damaged.");
    if (!shapeOk || !filterOk) refuse(damaged);
    spend(count * stride / 4);
    QByteArray out(qsizetype(count * stride), Qt::Uninitialized);
    int (*decode)(void*, size_t, size_t, const uchar*, size_t) = meshopt_decodeVertexBuffer;
    if (mode == "TRIANGLES") decode = meshopt_decodeIndexBuffer;
    if (mode == "INDICES") decode = meshopt_decodeIndexSequence;
    if (decode(out.data(), count, stride, reinterpret_cast<const uchar*>(source.data()), size_t(source.size())) != 0)
        refuse(damaged);
    if (filter == "OCTAHEDRAL")
        meshopt_decodeFilterOct(out.data(), count, stride);
    else if (filter == "QUATERNION")
        meshopt_decodeFilterQuat(out.data(), count, stride);
    else if (filter == "EXPONENTIAL")
        meshopt_decodeFilterExp(out.data(), count, stride);
    return out;
}

QByteArrayView GltfFile::view(const QJsonValue& index) {
    const int at = requiredIndex(index, m_views.size(), "bufferView");
    const QJsonObject object = m_views.at(at).toObject();
    const QJsonObject compressed = extensionOf(object, "EXT_meshopt_compression");
    if (compressed.isEmpty()) return slice(object);
    if (!m_decodedViews.contains(at)) m_decodedViews[at] = decodeMeshopt(compressed);
    return m_decodedViews[at];
}

QJsonObject GltfFile::accessor(const QJsonValue& index) const {
    return m_accessors.at(requiredIndex(index, m_accessors.size(), "accessor")).toObject();
}

template <class T>
void GltfFile::convert(const QJsonObject& source, int componentType, bool normalised, size_t count, size_t width,
                       T* out) {
    const QJsonValue viewIndex = get(source, "bufferView");
    const QByteArrayView bytes = view(viewIndex);
    const size_t offset = sizeAt(source, "byteOffset"),
                 declared = sizeAt(m_views.at(viewIndex.toInt()).toObject(), "byteStride");
    const auto as = [&]<class Stored>(Stored) {
        const size_t element = width * sizeof(Stored), stride = declared ? declared : element;
        if (stride < element || stride > 4096 ||
            (count && offset + (count - 1) * stride + element > size_t(bytes.size())))
            refuse(Tr::tr("An accessor reads past the end of buffer view %1.").arg(viewIndex.toInt()));
        if (count) unpack<Stored>(bytes.data() + offset, stride, normalised, count, width, out);
    };
    // NOLINTBEGIN(bugprone-branch-clone): the branches differ in type
    switch (componentType) {
    case 5120: return as(qint8());
    case 5121: return as(quint8());
    case 5122: return as(qint16());
    case 5123: return as(quint16());
    case 5125: return as(quint32());
    case 5126:
        if constexpr (std::is_floating_point_v<T>) return as(float());
    }
    // NOLINTEND(bugprone-branch-clone)
    refuse(Tr::tr("An accessor has the unusable component type %1.").arg(componentType));
}

template <class T>
std::vector<T> GltfFile::read(const QJsonObject& accessor, size_t width) {
    const size_t count = sizeAt(accessor, "count");
    const int type = get(accessor, "componentType").toInt();
    const bool normalised = get(accessor, "normalized").toBool();
    const QJsonValue viewIndex = get(accessor, "bufferView");
    spend(count * width);
    if (!viewIndex.isUndefined() && count * width > size_t(view(viewIndex).size()))
        refuse(Tr::tr("An accessor reads past the end of buffer view %1.").arg(viewIndex.toInt()));
    std::vector<T> out(count * width);
    if (!viewIndex.isUndefined()) convert(accessor, type, normalised, count, width, out.data());
    if (const QJsonObject sparse = get(accessor, "sparse").toObject(); !sparse.isEmpty()) {
        const size_t changed = sizeAt(sparse, "count");
        const QString outOfRange = Tr::tr("A sparse accessor has an index that is out of range.");
        if (changed > count) refuse(outOfRange);
        std::vector<quint32> places(changed);
        std::vector<T> replacements(changed * width);
        convert(sparse["indices"].toObject(), sparse["indices"]["componentType"].toInt(), false, changed, 1,
                places.data());
        convert(sparse["values"].toObject(), type, normalised, changed, width, replacements.data());
        for (size_t i = 0; i < changed; ++i) {
            if (places[i] >= count) refuse(outOfRange);
            std::copy_n(&replacements[i * width], width, &out[places[i] * width]);
        }
    }
    return out;
}

Values GltfFile::values(const QJsonValue& accessorIndex) {
    const QJsonObject object = accessor(accessorIndex);
    const size_t width = widthOf(get(object, "type").toString());
    return {read<float>(object, width), width};
}

std::vector<quint32> GltfFile::indices(const QJsonValue& accessorIndex) {
    return read<quint32>(accessor(accessorIndex), 1);
}

} // namespace quad

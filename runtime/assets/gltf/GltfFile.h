#pragma once

#include "runtime/assets/Textures.h"
#include "runtime/base/Progress.h"

#include <QJsonObject>

#include <map>

namespace quad {

// glTF is read here rather than by tinygltf or assimp. Debian 12's tinygltf rejects Draco primitives and meshopt
// fallback buffers and does not check image views; its assimp misreads Draco, quantized and instanced files.

/// The value of a key. Latin-1 keys spare a conversion for each of the many look-ups.
inline QJsonValue get(const QJsonObject& object, const char* key) {
    return object.value(QLatin1String(key));
}

inline QJsonObject extensionOf(const QJsonObject& object, const char* name) {
    return get(get(object, "extensions").toObject(), name).toObject();
}

/// Refuses an index that is not below `count`. A missing one gives -1.
int optionalIndex(const QJsonValue& value, size_t count, const char* what);
int requiredIndex(const QJsonValue& value, size_t count, const char* what);
/// Copies a JSON array into `out` if it has `count` numbers.
bool readNumbers(const QJsonValue& value, float* out, int count);

template <class Vector>
Vector vectorOr(const QJsonValue& value, Vector fallback) {
    readNumbers(value, &fallback[0], sizeof(Vector) / sizeof(float));
    return fallback;
}

/// Numbers of an accessor, `width` to an element.
struct Values {
    std::vector<float> numbers;
    size_t width = 1;

    size_t count() const { return numbers.size() / width; }
};

/// The container of a .gltf or .glb: its JSON and its bytes, bounds-checked. Members refuse what is damaged.
class GltfFile {
public:
    GltfFile(QByteArray bytes, ResourceFinder finder);

    const QJsonObject& root() const { return m_root; }

    QJsonArray list(const char* key) const { return get(m_root, key).toArray(); }

    QJsonObject accessor(const QJsonValue& index) const;
    /// With meshopt compression undone.
    QByteArrayView view(const QJsonValue& index);
    /// Normalised, quantized and sparse data all come out as floats.
    Values values(const QJsonValue& accessorIndex);
    std::vector<quint32> indices(const QJsonValue& accessorIndex);
    /// Counts decoded numbers against the limit, before they are allocated.
    void spend(size_t numbers);

    const QStringList& filesRead() const { return m_filesRead; }

    static QByteArray decodeDataUri(const QString& uri);

private:
    QByteArrayView slice(const QJsonObject& range);
    QByteArrayView buffer(int index);
    QByteArray decodeMeshopt(const QJsonObject& compressed);
    template <class T>
    std::vector<T> read(const QJsonObject& accessor, size_t width);
    template <class T>
    void convert(const QJsonObject& source, int componentType, bool normalised, size_t count, size_t width, T* out);

    QByteArray m_bytes;
    QByteArrayView m_binaryChunk;
    ResourceFinder m_finder;
    QJsonObject m_root;
    QJsonArray m_accessors, m_views, m_buffers;
    std::map<int, QByteArray> m_loadedBuffers, m_decodedViews;
    QStringList m_filesRead;
    size_t m_spent = 0;
};

} // namespace quad

#include "editor/check/Statistics.h"

#include "runtime/base/Files.h"

#include <QBuffer>
#include <QImageReader>

#include <set>

namespace quad {

QList<Statistic> statisticsOf(const std::vector<SceneIndex::Entry>& entries, const Scene& scene) {
    // Only a part of a large map, and of a building with storeys, is drawn at a time.
    Box whole;
    for (const SceneIndex::Entry& entry : entries) whole.add(entry.bounds);
    const qint64 parts = scene.isMap() ? std::max(1L, std::lround(whole.size().x() * whole.size().z() / 1e5F))
                                       : std::max<qint64>(1, scene.storeys.size());
    Statistic triangles{Tr::tr("Triangles"), 0, 150'000 * parts}, textures{Tr::tr("Megabytes of textures"), 0, 128},
        characters{Tr::tr("Characters"), 0, 20};
    std::set<const Shape*> seen;
    qint64 mostTriangles = 0, mostBytes = 0, allBytes = 0;
    for (const SceneIndex::Entry& entry : entries) {
        characters.amount += entry.shown.character;
        if (!entry.shape) continue;
        qint64 drawn = 0, bytes = 0;
        for (const Part& part : entry.shape->parts())
            drawn += isDrawn(part.role) ? qint64(part.primitive->triangles()) : 0;
        for (const Image& image :
             seen.insert(entry.shape.get()).second ? entry.shape->model().images : std::vector<Image>()) {
            QBuffer buffer;
            buffer.setData(image.bytes);
            const QSize size = QImageReader(&buffer).size().boundedTo({4096, 4096});
            bytes += qint64(size.width()) * size.height() * 16 / 3; // four bytes a pixel, and a third more for mipmaps
        }
        triangles.amount += drawn;
        allBytes += bytes;
        if (drawn > std::exchange(mostTriangles, std::max(mostTriangles, drawn))) triangles.largest = entry.object.id();
        if (bytes > std::exchange(mostBytes, std::max(mostBytes, bytes))) textures.largest = entry.object.id();
    }
    textures.amount = (allBytes + megabyte - 1) / megabyte;
    return {triangles, textures, characters, {Tr::tr("Objects"), qint64(entries.size()), 2000 * parts}};
}

} // namespace quad

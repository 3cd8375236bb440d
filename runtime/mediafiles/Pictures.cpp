#include "runtime/mediafiles/Pictures.h"

#include "runtime/base/Files.h"

#include <QImageReader>

namespace quad {

Result<QImage> readPicture(const QString& path, int longest) {
    constexpr int largestSide = 16384;
    if (const Status readable = checkReadable(path, 200 * megabyte); !readable) return readable.error();
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    const QSize size = reader.size();
    if (std::max(size.width(), size.height()) > largestSide)
        return Error{path, Tr::tr("The picture is larger than the limit of %1 pixels a side.").arg(largestSide)};
    if (std::max(size.width(), size.height()) > longest)
        reader.setScaledSize(size.scaled(longest, longest, Qt::KeepAspectRatio).expandedTo({1, 1}));
    const QImage image = reader.read();
    if (image.isNull()) return Error{path, Tr::tr("The file is not a picture, or is damaged. Save it as PNG or JPEG.")};
    return image;
}

} // namespace quad

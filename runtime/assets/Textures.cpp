#include "runtime/assets/Textures.h"

#include "runtime/base/Files.h"

#include <QBuffer>
#include <QImageReader>
#include <QRegularExpression>

namespace quad {

namespace {
QString entryNamed(const QDir& folder, const QString& name, QDir::Filters filters) {
    for (const QString& entry : folder.entryList(filters))
        if (entry.normalized(QString::NormalizationForm_C)
                .compare(name.normalized(QString::NormalizationForm_C), Qt::CaseInsensitive) == 0)
            return folder.filePath(entry);
    return {};
}
} // namespace

bool namesRemoteFile(const QString& name) {
    static const QRegularExpression remote(R"(^([/\\]{2}|[a-zA-Z][a-zA-Z0-9+.-]+:[/\\]{2}))");
    return remote.match(name).hasMatch();
}

QString ResourceFinder::find(const QString& name) const {
    const QString path = QString(name).replace('\\', '/');
    if (!namesRemoteFile(name) && QFileInfo(folder.filePath(path)).isFile()) return folder.filePath(path);
    const QString base = path.section('/', -1);
    QStringList places = extraFolders;
    places << folder.path();
    for (const QString& sub : {path.section('/', -2, -2), QString("textures"), QString("images"), QString("maps")})
        places << entryNamed(folder, sub, QDir::Dirs | QDir::NoDotAndDotDot);
    // Sketchfab's downloads keep the model in source/ and its images in textures/.
    places << entryNamed(QDir(folder.filePath("..")), "textures", QDir::Dirs);
    for (const QString& place : places)
        if (QString found = place.isEmpty() ? place : entryNamed(place, base, QDir::Files); !found.isEmpty())
            return found;
    return {};
}

QByteArray encodePng(const QImage& image) {
    QBuffer buffer;
    image.save(&buffer, "png");
    return buffer.data();
}

int addImage(Model& model, const QString& name, const QByteArray& bytes) {
    QBuffer buffer;
    buffer.setData(bytes);
    const QByteArray format = bytes.startsWith("\x89PNG")                  ? "png"
                              : bytes.startsWith("\xff\xd8")               ? "jpeg"
                              : name.endsWith(".tga", Qt::CaseInsensitive) ? "tga"
                                                                           : "";
    QImageReader reader(&buffer, format);
    const QSize size = reader.size();
    if (std::max(size.width(), size.height()) > limits::imageSide) {
        model.warn(Tr::tr("The texture “%1” is left out: it is over the limit of %2 pixels a side.")
                       .arg(name)
                       .arg(limits::imageSide));
        return -1;
    }
    const bool standard = format == "png" || format == "jpeg";
    const QImage converted = standard || !size.isValid() ? QImage() : reader.read();
    const bool cutShort = format == "png" && bytes.lastIndexOf("IEND") < 0;
    if (!size.isValid() || cutShort || (!standard && converted.isNull())) {
        model.warn(Tr::tr("The texture “%1” is left out: it is damaged or not an image that can be read.").arg(name));
        return -1;
    }
    model.images.push_back({name, standard ? bytes : encodePng(converted)});
    return int(model.images.size()) - 1;
}

int addImageFile(Model& model, const QString& name, const ResourceFinder& finder) {
    const QString path = finder.find(name);
    const QString base = QString(name).replace('\\', '/').section('/', -1);
    if (path.isEmpty()) {
        model.warn(namesRemoteFile(name) ? Tr::tr("The texture “%1” is on the network, and is not fetched.").arg(name)
                                         : Tr::tr("The texture “%1” is missing.").arg(name));
        if (!model.missingTextures.contains(base)) model.missingTextures << base;
        return -1;
    }
    const auto bytes = readFile(path, limits::modelBytes);
    if (!bytes) {
        model.warn(bytes.error().message());
        return -1;
    }
    model.sourceFiles << path;
    return addImage(model, base, *bytes);
}

} // namespace quad

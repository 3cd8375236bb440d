#pragma once

#include "runtime/assets/Model.h"

#include <QDir>
#include <QImage>

namespace quad {

/// Finds the files that a model names, however the machine it was made on spelt their paths.
struct ResourceFinder {
    QDir folder;
    QStringList extraFolders;

    /// Empty when there is no such local file. Never looks on the network.
    QString find(const QString& name) const;
};

bool namesRemoteFile(const QString& name);

/// Adds an image as PNG or JPEG and returns its index; or warns and returns -1.
int addImage(Model& model, const QString& name, const QByteArray& bytes);
int addImageFile(Model& model, const QString& name, const ResourceFinder& finder);
QByteArray encodePng(const QImage& image);

} // namespace quad

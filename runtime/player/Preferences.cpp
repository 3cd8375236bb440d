#include "runtime/player/Preferences.h"

#include "runtime/assets/kit/Kit.h"

#include <QSettings>

namespace quad {

Preferences Preferences::load() {
    const QSettings settings("Quadrangle", "player");
    Preferences loaded;
    loaded.volume = qBound(0.0F, settings.value("volume", loaded.volume).toFloat(), 1.0F);
    loaded.quality = Quality(std::clamp(settings.value("quality").toInt(), 0, int(Quality::High)));
    loaded.fullScreen = settings.value("fullScreen").toBool();
    loaded.showFrameRate = settings.value("showFrameRate").toBool();
    loaded.knowsKeys = settings.value("knowsKeys").toBool();
    if (const KitPiece* piece = findKitPiece(settings.value("avatar").toString());
        piece && piece->group == KitGroup::People)
        loaded.avatar = piece->name;
    for (const QString& id : settings.value("visited").toStringList())
        loaded.visited << SceneId{parseIdValue(id).value_or(0)};
    return loaded;
}

void Preferences::store() const {
    QSettings settings("Quadrangle", "player");
    settings.setValue("volume", double(volume));
    settings.setValue("quality", int(quality));
    settings.setValue("fullScreen", fullScreen);
    settings.setValue("showFrameRate", showFrameRate);
    settings.setValue("knowsKeys", knowsKeys);
    settings.setValue("avatar", avatar);
    // Another course's player may have added to them meanwhile.
    QStringList ids = settings.value("visited").toStringList();
    for (const SceneId id : visited) ids << id.toString();
    ids.removeDuplicates();
    settings.setValue("visited", ids);
}

} // namespace quad

#include "runtime/player/hud/MediaCard.h"

#include "runtime/media/PdfPane.h"
#include "runtime/media/VideoPane.h"
#include "runtime/player/shell/Player.h"

namespace quad {

void showMedia(Player& player, const QString& title, AssetId file) {
    const Asset* asset = player.course().file.project.asset(file);
    if (!asset) return player.cards().showProblem({{}, Tr::tr("“%1” has no file attached.").arg(title)});
    const QString path = player.course().file.pathOf(*asset);
    QWidget* pane = asset->kind == AssetKind::Video
                        ? static_cast<QWidget*>(new VideoPane(path, nullptr, player.preferences().volume))
                        : new PdfPane(path);
    player.speaker().hush();
    player.speaker().play(Effect::Book);
    auto* card = new Card(title, &player);
    card->add(pane, 1);
    card->setFocusProxy(pane);
    player.cards().show(card, CardSize::Full);
}

} // namespace quad

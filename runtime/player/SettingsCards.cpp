#include "runtime/assets/kit/Kit.h"
#include "runtime/player/Cards.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QGridLayout>
#include <QSlider>

namespace quad {

namespace {

/// Buttons of which one is on.
QWidget* choiceRow(const QString& label, const QStringList& names, int chosen, const std::function<void(int)>& choose) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(plainLabel(label), 1);
    for (int i = 0; i < names.size(); ++i) {
        QPushButton* button = hudButton(names[i], "segment");
        button->setAccessibleName(label + ": " + names[i]);
        button->setCheckable(true);
        button->setAutoExclusive(true);
        button->setChecked(i == chosen);
        QObject::connect(button, &QPushButton::clicked, row, [=] { choose(i); });
        layout->addWidget(button);
    }
    return row;
}

} // namespace

QWidget* makeAvatarChooser(Player& player) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (const KitPiece& piece : kitPieces()) {
        if (piece.group != KitGroup::People) continue;
        QPushButton* button = hudButton({}, "avatar");
        button->setObjectName(piece.name);
        button->setAccessibleName(Tr::tr(piece.label));
        button->setIcon(faceFor(player, kitModel(piece.name), {}, 36));
        button->setIconSize({36, 36});
        button->setFixedSize(44, 44);
        button->setCheckable(true);
        button->setAutoExclusive(true);
        button->setChecked(player.preferences().avatar == piece.name);
        QObject::connect(button, &QPushButton::clicked, &player, [&player, &piece] {
            player.changePreferences([&](Preferences& chosen) { chosen.avatar = piece.name; });
        });
        layout->addWidget(button);
    }
    return row;
}

Card* makeSettingsCard(Player& player) {
    auto* card = new Card(Tr::tr("Settings"), &player);
    const Preferences& now = player.preferences();
    card->add(plainLabel(Tr::tr("Your avatar")));
    card->add(makeAvatarChooser(player));
    auto* volume = new QSlider(Qt::Horizontal);
    volume->setObjectName("volume");
    volume->setAccessibleName(Tr::tr("Volume"));
    volume->setRange(0, 100);
    volume->setValue(int(std::lround(now.volume * 100)));
    QObject::connect(volume, &QSlider::valueChanged, &player, [&player](int value) {
        player.changePreferences([=](Preferences& chosen) { chosen.volume = float(value) / 100; });
    });
    card->add(plainLabel(Tr::tr("Volume")));
    card->add(volume);
    QStringList qualities;
    for (const Choice& choice : choices(Quality())) qualities << Tr::tr(choice.label);
    card->add(choiceRow(Tr::tr("Quality"), qualities, int(player.quality()), [&player](int index) {
        player.changePreferences([=](Preferences& chosen) { chosen.quality = Quality(index); });
        player.setQuality(Quality(index));
    }));
    for (const auto& [label, member] : {std::pair(Tr::tr("Full screen"), &Preferences::fullScreen),
                                        std::pair(Tr::tr("Show the frame rate"), &Preferences::showFrameRate)})
        card->add(choiceRow(label, {Tr::tr("Off"), Tr::tr("On")}, now.*member, [&player, setting = member](int on) {
            player.changePreferences([=](Preferences& chosen) { chosen.*setting = on; });
        }));
    card->add(wrappedText(Tr::tr("Press H in a studio to see the keys again."), "note"));
    return card;
}

QFrame* makeKeysCard(Player& player) {
    QFrame* card = makePanel("keys");
    auto* layout = static_cast<QVBoxLayout*>(card->layout());
    auto* grid = new QGridLayout;
    grid->setColumnStretch(1, 1);
    for (const auto& [keys, meaning] :
         {std::pair(Tr::tr("W A S D"), Tr::tr("Walk; or click the floor")), std::pair(Tr::tr("Shift"), Tr::tr("Run")),
          std::pair(Tr::tr("E"), Tr::tr("Open or talk")),
          std::pair(Tr::tr("Drag"), Tr::tr("Look round; scroll to zoom")),
          std::pair(Tr::tr("V"), Tr::tr("Near or far view"))}) {
        const int row = grid->rowCount();
        grid->addWidget(plainLabel(keys, "key"), row, 0, Qt::AlignRight);
        grid->addWidget(plainLabel(meaning), row, 1);
    }
    QPushButton* done = hudButton(Tr::tr("Got it"), "primary");
    QObject::connect(done, &QPushButton::clicked, &player, [&player, card] {
        player.changePreferences([](Preferences& chosen) { chosen.knowsKeys = true; });
        player.setFocus();
        card->hide();
    });
    layout->addWidget(plainLabel(Tr::tr("Choose your avatar"), "name"));
    layout->addWidget(makeAvatarChooser(player));
    layout->addLayout(grid);
    layout->addWidget(done);
    return card;
}

} // namespace quad

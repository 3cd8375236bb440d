#include "runtime/assets/kit/Kit.h"
#include "runtime/base/Languages.h"
#include "runtime/player/hud/Cards.h"
#include "runtime/render/Graphics.h"
#include "runtime/widgets/Rows.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QGridLayout>
#include <QSlider>

namespace quad {

namespace {

/// Takes the next key that is pressed after it is clicked.
struct KeyButton : QPushButton {
    Player& player;
    Control control;

    KeyButton(Player& of, Control which) : player(of), control(which) {
        setObjectName(QString("key-") + keyOf(control));
        setProperty("role", "segment");
        setCheckable(true);
        setAutoDefault(true);
        connect(this, &QPushButton::toggled, this, &KeyButton::showKey);
        connect(&player.preferenceStore(), &PreferenceStore::changed, this, &KeyButton::showKey);
        showKey();
    }

    void showKey() {
        setText(isChecked() ? Tr::tr("Press a key") : buttonText(player.preferences().keyName(control)));
        setAccessibleName(labelOf(control) + ": " + text());
    }

    void keyPressEvent(QKeyEvent* event) override {
        if (!isChecked()) return QPushButton::keyPressEvent(event);
        constexpr std::array reserved{Qt::Key_Escape, Qt::Key_Return, Qt::Key_Enter,  Qt::Key_Backspace,
                                      Qt::Key_F1,     Qt::Key_F11,    Qt::Key_unknown};
        const int key = event->key();
        setChecked(false);
        if (key != 0 && std::ranges::count(reserved, key) == 0 && (key < Qt::Key_1 || key > Qt::Key_6))
            player.preferenceStore().change([&](Preferences& chosen) { chosen.bind(control, key); });
    }

    void focusOutEvent(QFocusEvent* event) override {
        setChecked(false);
        QPushButton::focusOutEvent(event);
    }
};

QWidget* switchRow(Player& player, const QString& label, bool Preferences::*setting) {
    return segments(label, {Tr::tr("Off"), Tr::tr("On")}, player.preferences().*setting, [&player, setting](int on) {
        player.preferenceStore().change([=](Preferences& chosen) { chosen.*setting = on; });
    });
}

void addGeneralSettings(Page& page, Player& player) {
    const std::vector<Language> languages = knownLanguages();
    QStringList names;
    for (const Language& language : languages) names << language.name;
    page.addText(Tr::tr("Language"));
    page.add(segments({}, names,
                      int(std::ranges::find(languages, chosenLanguage(), &Language::code) - languages.begin()),
                      [&player, languages](int index) {
                          chooseLanguage(languages[size_t(index)].code);
                          player.router().restart();
                      }));
    page.addText(Tr::tr("Your avatar"));
    page.add(makeAvatarChooser(player));
    auto* volume = new QSlider(Qt::Horizontal);
    volume->setObjectName("volume");
    volume->setAccessibleName(Tr::tr("Volume"));
    volume->setRange(0, 100);
    volume->setValue(int(std::lround(player.preferences().volume * 100)));
    QObject::connect(volume, &QSlider::valueChanged, &player, [&player](int value) {
        player.preferenceStore().change([=](Preferences& chosen) { chosen.volume = float(value) / 100; });
    });
    page.addText(Tr::tr("Volume"));
    page.add(volume);
    QStringList qualities;
    for (const Choice& choice : choices(Quality())) qualities << Tr::tr(choice.label);
    page.add(segments(Tr::tr("Quality"), qualities, int(player.quality()), [&player](int index) {
        player.preferenceStore().change([=](Preferences& chosen) { chosen.quality = Quality(index); });
        player.setQuality(Quality(index));
    }));
    page.add(switchRow(player, Tr::tr("Full screen"), &Preferences::fullScreen));
    page.add(switchRow(player, Tr::tr("Show the frame rate"), &Preferences::showFrameRate));
}

void addAccessSettings(Page& page, Player& player) {
    if (graphicsRenderer()) page.add(switchRow(player, Tr::tr("List view"), &Preferences::listView));
    page.addText(Tr::tr("The list view has the whole course without 3D, and earns the same credit."), "small");
    page.add(segments(Tr::tr("Text size"), {"100%", "125%", "150%", "200%"},
                      std::min(3, (player.preferences().textScale - 100) / 25), [&player](int index) {
                          player.preferenceStore().change(
                              [=](Preferences& chosen) { chosen.textScale = index == 3 ? 200 : 100 + 25 * index; });
                      }));
    page.add(switchRow(player, Tr::tr("High contrast"), &Preferences::highContrast));
    page.add(switchRow(player, Tr::tr("Reduced motion"), &Preferences::reducedMotion));
    page.add(switchRow(player, Tr::tr("Avoid stairs"), &Preferences::avoidStairs));
}

void addKeySettings(Page& page, Player& player) {
    for (size_t i = 0; i < standardKeys.size(); ++i)
        page.add(inARow({plainLabel(labelOf(Control(i))), nullptr, new KeyButton(player, Control(i))}));
    page.add(actionButton(Tr::tr("Use the standard keys"), "standardKeys", "", &page, [&player] {
        player.preferenceStore().change([](Preferences& chosen) { chosen.keys = standardKeys; });
    }));
}

QList<Asset> credited(const Player& player) {
    QList<Asset> assets = player.course().file.project.assets;
    assets.removeIf([](const Asset& asset) { return asset.credit.trimmed().isEmpty(); });
    if (const MapOrigin& origin = player.course().file.project.origin; origin.known())
        assets.prepend({.name = Tr::tr("Map data"), .credit = origin.credit});
    return assets;
}

void addCredits(Page& page, Player& player) {
    for (const Asset& asset : credited(player)) {
        page.addText(asset.name, "name");
        page.addText(asset.credit.left(2000), "note");
    }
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
        whenChecked(button, &player, [&player, &piece] {
            player.preferenceStore().change([&](Preferences& chosen) { chosen.avatar = piece.name; });
        });
        layout->addWidget(button);
    }
    return row;
}

Card* makeSettingsCard(Player& player) {
    auto* card = new Card(Tr::tr("Settings"), &player);
    auto* page = new Page;
    const auto fill = [page, &player](int tab) {
        page->clear();
        std::array{addGeneralSettings, addAccessSettings, addKeySettings, addCredits}[size_t(tab)](*page, player);
    };
    QStringList tabs{Tr::tr("General"), Tr::tr("Access"), Tr::tr("Keys")};
    if (!credited(player).isEmpty()) tabs << Tr::tr("Credits");
    card->add(segments({}, tabs, 0, fill));
    card->add(page, 1);
    fill(0);
    return card;
}

QString walkingKeys(const Player& player) {
    QStringList names;
    for (const Control control : {Control::Forward, Control::Left, Control::Back, Control::Right})
        names << player.preferences().keyName(control);
    return names.join(' ');
}

QFrame* makeKeysCard(Player& player) {
    QFrame* card = makePanel("keys");
    auto* layout = static_cast<QVBoxLayout*>(card->layout());
    auto* grid = new QGridLayout;
    grid->setColumnStretch(1, 1);
    const auto named = [&](Control control) {
        return std::pair(player.preferences().keyName(control), labelOf(control));
    };
    for (const auto& [keys, meaning] :
         {std::pair(walkingKeys(player), Tr::tr("Walk; or click the floor")), named(Control::Run), named(Control::Use),
          std::pair(Tr::tr("Drag"), Tr::tr("Look round; scroll to zoom")), named(Control::View),
          named(Control::Keys)}) {
        const int row = grid->rowCount();
        grid->addWidget(plainLabel(keys, "key"), row, 0, Qt::AlignRight);
        grid->addWidget(plainLabel(meaning), row, 1);
    }
    QPushButton* done = hudButton(Tr::tr("Got it"), "primary");
    QObject::connect(done, &QPushButton::clicked, &player, [&player, card] {
        player.preferenceStore().change([](Preferences& chosen) { chosen.knowsKeys = true; });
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

#include "runtime/player/hud/PlacesCard.h"

#include "runtime/widgets/Rows.h"

#include <QLineEdit>

namespace quad {

namespace {

constexpr size_t mostPlacesListed = 20;

/// What is in the present scene, then the buildings, then the rest.
std::vector<const Place*> suggestedPlaces(Player& player) {
    const Screen* screen = player.router().screen();
    const SceneId here = screen ? screen->whereabouts().value_or(Whereabouts()).scene : SceneId();
    const Campus& campus = player.wayfinder().campus();
    const auto rank = [&](const Place* place) {
        if (place->scene->id == here && place->object)
            return place->kind == PlaceKind::Station || place->kind == PlaceKind::Building ? 0 : 1;
        if (!place->object && here && !campus.scene(here)->isMap() &&
            campus.plotOf(here) == campus.plotOf(place->scene->id))
            return place->scene->id == here ? 5 : 2;
        return place->kind == PlaceKind::Building ? 3 : 4;
    };
    std::vector<const Place*> places;
    for (const Place& place : player.wayfinder().routes()->places()) places.push_back(&place);
    std::ranges::stable_sort(places, {}, rank);
    return places;
}

void showDirections(Player& player, const Place& goal, const Itinerary& route) {
    auto* card = new Card(goal.name, &player);
    auto* page = new Page;
    page->setObjectName("directions");
    page->setFocusPolicy(Qt::StrongFocus);
    page->addText(route ? route.summary() : player.wayfinder().noWayTo(goal), "accent");
    if (route.status == RouteStatus::Unverified)
        page->addText(Tr::tr("Nobody has confirmed that a wheelchair can pass everywhere on this way."), "note");
    for (qsizetype i = 0; i < route.directions.size(); ++i)
        page->addText(QString("%1. ").arg(i + 1) + route.directions[i]);
    card->setAccessibleDescription(route.directions.join(' '));
    card->add(page, 1);
    card->add(actionButton(Tr::tr("Go there"), "goThere", "primary", card, [&player, &goal] {
        player.router().goTo({goal.scene, goal.object});
    }));
    player.cards().show(card, CardSize::Middle);
}

void addPlaceRows(Page& page, Player& player, const Place& place) {
    page.addText(place.name, "name");
    page.addText(place.address(), "small");
    const auto button = [&](const QString& text, const QString& verb, const char* role,
                            const std::function<void()>& action) {
        QPushButton* made = actionButton(text, qPrintable(verb + place.name), role, &page, action);
        made->setAccessibleName(text + ": " + place.name);
        return made;
    };
    const auto go = [&](Guidance guidance) {
        return [&player, wish = Wayfinder::Wish{place.id, guidance}] { player.wayfinder().start(wish); };
    };
    const auto tell = [&player, &place] {
        player.wayfinder().preview(place,
                                   [&player, &place](const Itinerary& route) { showDirections(player, place, route); });
    };
    QWidget* row = player.router().listing()
                       ? inARow({button(Tr::tr("Directions"), "directions ", "primary", tell), nullptr})
                       : inARow({button(Tr::tr("Take me there"), "take ", "primary", go(Guidance::Take)),
                                 button(Tr::tr("Show the way"), "show ", "", go(Guidance::Show)),
                                 button(Tr::tr("Guide"), "guide ", "", go(Guidance::Lead)), nullptr});
    page.add(row)->setContentsMargins(0, 0, 0, 8);
}

void addWayOut(Card& card, Player& player) {
    const Campus& campus = player.wayfinder().campus();
    const SceneId here = player.router().listing() ? SceneId() : player.router().scene();
    for (const Place& place : player.wayfinder().routes()->places())
        if (place.kind == PlaceKind::Building && place.object == campus.plotOf(here))
            card.add(actionButton(Tr::tr("Show the way out of the building"), "wayOut", "", &card,
                                  [&player, id = place.id] { player.wayfinder().start({id}); }));
    for (const size_t number : campus.doorwaysFrom(here))
        if (const Doorway& doorway = campus.doorways()[number];
            campus.corridor(doorway.to.scene) && !campus.scene(doorway.from.scene)->isMap())
            card.add(actionButton(Tr::tr("Leave for the corridor"), "exit", "", &card,
                                  [&player, doorway] { player.router().pass(doorway); }));
}

} // namespace

void showPlaces(Player& player) {
    auto* card = new Card(Tr::tr("Where to?"), &player);
    auto* search = new QLineEdit;
    search->setObjectName("findPlace");
    search->setPlaceholderText(Tr::tr("A name or a room number"));
    search->setAccessibleName(Tr::tr("Search for a place"));
    auto* page = new Page;
    const auto found = [&player, search] {
        if (search->text().trimmed().isEmpty()) return suggestedPlaces(player);
        const Screen* screen = player.router().screen();
        return player.wayfinder().routes()->search(search->text(), screen ? screen->whereabouts() : std::nullopt);
    };
    const auto fill = [&player, page, found] {
        page->clear();
        const std::vector<const Place*> places = found();
        for (const Place* place : std::span(places).first(std::min(places.size(), mostPlacesListed)))
            addPlaceRows(*page, player, *place);
        if (places.empty()) page->addText(Tr::tr("No place was found."), "note");
        if (places.size() > mostPlacesListed) page->addText(Tr::tr("Type a name to find the others."), "note");
    };
    QObject::connect(search, &QLineEdit::textChanged, page, fill);
    QObject::connect(search, &QLineEdit::returnPressed, page, [page] {
        if (auto* first = page->widget()->findChild<QPushButton*>()) first->click();
    });
    QAbstractButton* stepFree = optionButton(Tr::tr("Avoid stairs"), false);
    stepFree->setObjectName("avoidStairs");
    stepFree->setChecked(player.preferences().avoidStairs);
    QObject::connect(stepFree, &QAbstractButton::toggled, card, [&player](bool on) {
        player.preferenceStore().change([on](Preferences& chosen) { chosen.avoidStairs = on; });
    });
    card->add(search);
    card->add(stepFree);
    card->add(page, 1);
    addWayOut(*card, player);
    fill();
    card->setFocusProxy(search);
    player.cards().show(card, CardSize::Middle);
}

QPushButton* makePlacesButton(Player& player) {
    return actionButton(Tr::tr("Where to?"), "places", "crumb", &player, [&player] { showPlaces(player); });
}

} // namespace quad

#include "runtime/player/study/Reader.h"

#include "runtime/player/hud/Cards.h"
#include "runtime/player/study/BookPanes.h"
#include "runtime/player/study/ExerciseSheet.h"
#include "runtime/player/study/Notebook.h"
#include "runtime/widgets/Rows.h"

#include <QComboBox>
#include <QSplitter>

namespace quad {

namespace {

/// It reports to the learner.
BookPane paneFor(Player& player, const Book& book) {
    const BookListener listener{[&player, id = book.id](qint64 from, qint64 to, qint64 length) {
                                    player.study().noticeActivity();
                                    player.learner().saw(id, {from, to}, length);
                                },
                                [&player, id = book.id](qint64 place) { player.learner().setPosition(id, place); }};
    BookPane pane = makeBookPane(player.course().file, book, listener, player.preferences().volume);
    // The stretch that was playing has yet to be reported.
    QObject::connect(&player.cards(), &CardStack::closed, pane.widget, pane.pause);
    return pane;
}

/// A video that was left at its very end starts again.
qint64 placeToResume(const Learner& learner, const Book& book) {
    const Reading* reading = findByKey(learner.record().readings, book.id);
    const bool over = reading && learner.syllabus().isRecording(book) && reading->length > 0 &&
                      reading->position > reading->length - 2000;
    return reading && !over ? reading->position : 0;
}

QSplitter* splitterIn(Card* card, QWidget* first) {
    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(16);
    splitter->addWidget(first);
    card->add(splitter, 1);
    card->setFocusProxy(first);
    return splitter;
}

} // namespace

QString bookBadge(const Learner& learner, const Book& book) {
    const Reading* reading = findByKey(learner.record().readings, book.id);
    if (!reading || reading->length == 0) return {};
    if (reading->finished)
        return std::array{Tr::tr("Watched"),
                          Tr::tr("Heard"),
                          Tr::tr("Read", "the book has been"),
                          Tr::tr("Read", "the book has been"),
                          Tr::tr("Opened"),
                          Tr::tr("Saved")}[size_t(learner.project().kindOf(book))];
    return Tr::tr("%1% seen").arg(reading->percentSeen());
}

void openBook(Player& player, BookId id, std::optional<qint64> place) {
    Learner& learner = player.learner();
    const Book* book = learner.syllabus().book(id);
    if (!book || book->isEmpty() || (book->file && !learner.project().asset(book->file)))
        return player.cards().showProblem(
            {{}, Tr::tr("“%1” has no file attached.").arg(book ? book->title : QString())});
    const qint64 start = place.value_or(placeToResume(learner, *book));
    const BookPane open = paneFor(player, *book);
    if (start > 0) open.go(start);
    auto* card = new Card(book->title, &player);
    QSplitter* splitter = splitterIn(card, open.widget);
    QLabel* seen = plainLabel(bookBadge(learner, *book), "accent");
    seen->setObjectName("seen");
    QObject::connect(&learner, &Learner::changed, seen, [=, &learner] { seen->setText(bookBadge(learner, *book)); });
    QPushButton* notes = hudButton(Tr::tr("Notes"), "segment");
    notes->setObjectName("showNotes");
    QObject::connect(notes, &QPushButton::toggled, card, [=, &player](bool shown) {
        if (splitter->count() > 1) return splitter->widget(1)->setVisible(shown);
        splitter->addWidget(makeNotebook(
            player.learner(),
            [=, &player](Bookmark at) {
                if (at.book == id)
                    open.go(at.place);
                else
                    openBook(player, at.book, at.place);
            },
            [=] {
                return Bookmark{id, open.place()};
            }));
        splitter->setSizes({splitter->width() * 2 / 3, splitter->width() / 3});
        splitter->widget(1)->setFocus();
    });
    notes->setCheckable(true);
    card->addToHeader(seen);
    const BookKind kind = learner.project().kindOf(*book);
    if (kind == BookKind::Pdf && book->maySave)
        card->addToHeader(actionButton(Tr::tr("Save…"), "savePdf", "", card,
                                       [=, &player] { askToSaveBook(card, player.course().file, *book); }));
    card->addToHeader(notes);
    player.speaker().hush();
    player.cards().show(card, isRecording(kind) || kind == BookKind::Pdf ? CardSize::Full : CardSize::Wide);
    player.study().timeStudy(card);
}

void openExercise(Player& player, ExerciseId id) {
    Learner& learner = player.learner();
    const Exercise* exercise = learner.project().exercise(id);
    if (!exercise) return;
    auto* card = new Card(exercise->title, &player);
    QSplitter* splitter = splitterIn(card, new ExerciseSheet(learner, player.course().file, *exercise));
    QList<const Book*> books;
    for (const bool here : {true, false})
        for (const Scene& scene : learner.project().scenes)
            for (const ObjectPtr& object : scene.objects)
                if (const Station* station =
                        (scene.id == player.router().scene()) == here ? object->station() : nullptr)
                    for (const Book& book : station->books)
                        if (const BookKind kind = learner.project().kindOf(book);
                            !book.isEmpty() && (kind == BookKind::Pdf || kind == BookKind::Page))
                            books << &book;
    auto* beside = new QComboBox;
    beside->setObjectName("beside");
    beside->setAccessibleName(Tr::tr("Open a book beside it"));
    beside->setPlaceholderText(beside->accessibleName());
    beside->addItem(Tr::tr("No book"));
    for (const Book* book : std::as_const(books)) beside->addItem(book->title.left(40));
    beside->setCurrentIndex(-1);
    beside->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    QObject::connect(beside, &QComboBox::activated, card, [=, &player](int index) {
        if (splitter->count() > 1) delete splitter->widget(1);
        player.cards().setSize(index > 0 ? CardSize::Full : CardSize::Wide);
        if (index == 0) return;
        const Book& book = *books[index - 1];
        const qint64 start = placeToResume(player.learner(), book);
        const BookPane open = paneFor(player, book);
        open.go(start);
        splitter->addWidget(open.widget);
        splitter->setSizes({splitter->width(), splitter->width()});
    });
    card->addToHeader(beside);
    beside->setVisible(!books.isEmpty());
    player.cards().show(card, CardSize::Wide);
    player.study().timeStudy(card);
}

} // namespace quad

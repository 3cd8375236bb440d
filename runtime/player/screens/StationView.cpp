#include "runtime/player/screens/StationView.h"

#include "runtime/assets/kit/Builder.h"
#include "runtime/learning/questions/TypedText.h"
#include "runtime/player/hud/Cards.h"
#include "runtime/player/screens/TableComputer.h"
#include "runtime/player/study/Reader.h"
#include "runtime/widgets/Rows.h"

#include <QKeyEvent>

namespace quad {

namespace {

constexpr float rowHeight = 0.49F, bookPitch = 0.295F, screenWidth = 0.9F, screenHeight = 0.52F, tablePitch = 14;

float eased(float share) {
    return share * share * (3 - 2 * share);
}

Camera between(const Camera& from, const Camera& to, float share) {
    return {lerp(from.target, to.target, share),
            from.heading + std::remainder(to.heading - from.heading, 360.0F) * share,
            std::lerp(from.pitch, to.pitch, share), std::lerp(from.distance, to.distance, share),
            std::lerp(from.fieldOfView, to.fieldOfView, share)};
}

ShapePtr shapeBuiltBy(const std::function<void(Builder&)>& build) {
    Builder b;
    build(b);
    return std::make_shared<const Shape>(b.finish());
}

} // namespace

StationView::StationView(Player& player, const Object& station)
    : Screen(player), m_station(station), m_table(station.as<PracticeTable>()), m_frame(station.uprightTransform()),
      m_from(player.camera()) {
    const SceneIndex::Entry* entry = player.mirror().index().find(station.id);
    const QMatrix4x4 own = m_frame.inverted() * station.transform();
    m_box = entry && entry->shape ? entry->shape->bounds().mapped(own) : Box{{-0.5F, 0, -0.5F}, {0.5F, 1, 0.5F}};
    const QVector3D above(m_box.centre().x(), m_box.high.y() + 1, m_box.high.z() - 0.05F);
    const auto desk = entry && entry->shape
                          ? entry->shape->raycast({own.inverted().map(above), own.inverted().mapVector(-up)})
                          : std::nullopt;
    m_deskTop = desk ? above.y() - desk->distance : 0.75F;
    m_halo = shapeBuiltBy([](Builder& b) {
        b.glowing = true;
        b.panel({0, -BookModel::height / 2, 0}, BookModel::width, BookModel::height, palette::gold);
    });
    m_bar = adopt(new StationBar(station, player.scaled(200)));
    m_bar->hide();
    connect(m_bar, &StationBar::searchChanged, this, [this] { showPage(0); });
    connect(m_bar, &StationBar::pageTurned, this, [this](int by) { showPage(m_page + by); });
    connect(m_bar, &StationBar::leaving, this, [this] { key(Qt::Key_Escape, true); });
    if (const auto* table = station.as<PracticeTable>()) {
        m_computer = adopt(makeTableComputer(player, *table));
        m_computer->hide();
    }
    const QList<Book>& books = station.station()->books;
    const Step* step = player.study().next().step;
    const auto wanted = std::ranges::find(books, step && step->applies("book") ? step->book : BookId(), &Book::id);
    showPage(wanted == books.end() ? 0 : int(wanted - books.begin()) / perPage());
    connect(&player.learner(), &Learner::changed, this, &StationView::showBadges);
    player.setOutlined({}, {});
    for (const int layer : {0, 1}) player.setOverlay(layer, {});
    player.notices().setHint({});
    player.unsetCursor();
}

void StationView::showPage(int page) {
    QList<Book> books = m_station.station()->books;
    books.removeIf([wanted = foldedName(m_bar->searched())](const Book& book) {
        return !foldedName(book.title).contains(wanted);
    });
    const int pages = std::max(1, int(books.size() + perPage() - 1) / perPage());
    m_page = std::clamp(page, 0, pages - 1);
    books = books.mid(qsizetype(m_page) * perPage(), perPage());
    m_bar->showPage(m_page, pages, books.isEmpty());
    for (const Shelved& shelved : std::exchange(m_books, {})) delete shelved.button;
    m_opened = {};
    m_rows = std::clamp(int(m_station.station()->books.size() + booksToARow - 1) / booksToARow, 1, 3);
    for (const Book& book : std::as_const(books)) {
        const QPixmap own = pictureFor(m_player, book.cover, {250, 350});
        const QImage cover = own.isNull() ? generatedCover(book.title, m_player.learner().syllabus().isRecording(book))
                                          : own.toImage().convertToFormat(QImage::Format_RGB32);
        QPushButton* button = adopt(actionButton({}, "book", "book", this, [this, id = book.id] {
            if (m_opened) return;
            m_opened = id;
            m_opening = 0;
            wake();
            m_player.speaker().play(Effect::Book);
        }));
        button->setAccessibleName(book.title);
        button->setToolTip("<p>" + book.title.toHtmlEscaped() + "</p>");
        button->installEventFilter(this);
        button->hide();
        auto* inside = new QVBoxLayout(button);
        inside->setContentsMargins(0, 0, 0, 4);
        inside->addWidget(plainLabel({}, "badge"), 0, Qt::AlignBottom | Qt::AlignLeft);
        m_books.push_back({book, BookModel(cover), button, restingPlace(int(m_books.size()), int(books.size()))});
    }
    wake();
    showBadges();
    m_furniture = shapeBuiltBy([this](Builder& b) {
        if (m_table) {
            b.box({0, -0.03F, -0.02F}, {screenWidth + 0.05F, screenHeight + 0.055F, 0.035F}, palette::ink, 0.01F);
            b.box({0, -0.13F, -0.04F}, {0.12F, 0.12F, 0.03F}, palette::slate);
            return;
        }
        for (int row = 0; row < m_rows; ++row) {
            const QVector3D foot(m_box.centre().x(), restingPlace(row * booksToARow, perPage()).y(), m_box.high.z());
            b.box(foot + QVector3D(0, -0.04F, 0.06F), {1.85F, 0.04F, 0.14F}, palette::walnut, 0.008F);
            b.box(foot + QVector3D(0, 0, 0.005F), {1.85F, rowHeight - 0.04F, 0.01F}, palette::oak);
        }
    });
}

QVector3D StationView::restingPlace(int index, int count) const {
    const float middle = m_box.centre().x() - BookModel::width / 2;
    if (m_table)
        return {middle + (index % 2 ? 1.0F : -1.0F) * (index < 2 ? 0.58F : 0.81F), m_deskTop, m_box.high.z() - 0.1F};
    const int row = index / booksToARow, inRow = std::min(booksToARow, count - row * booksToARow);
    return {middle + bookPitch * (float(index % booksToARow) - float(inRow - 1) / 2),
            0.1F + rowHeight * float((m_rows > 1 ? 3 : 2) - row), m_box.high.z() + 0.07F};
}

QMatrix4x4 StationView::monitorTransform() const {
    return m_frame * Trs{{m_box.centre().x(), m_deskTop + 0.11F, m_box.high.z() - 0.36F},
                         QQuaternion::fromAxisAndAngle(1, 0, 0, -tablePitch)}
                         .matrix();
}

Camera StationView::closeCamera() const {
    const float top = restingPlace(0, 1).y() + rowHeight,
                tall = m_table ? 0.95F : std::max(1.0F, rowHeight * float(m_rows));
    const QVector3D middle =
        m_table ? QVector3D(m_box.centre().x(), m_deskTop + 0.27F, m_box.high.z() - 0.3F)
                : QVector3D(m_box.centre().x(), top - rowHeight * float(m_rows) / 2 - 0.06F, m_box.high.z());
    Camera camera{m_frame.map(middle), m_station.rotation.y(), m_table ? tablePitch : 5, 2.4F};
    // With something in the way it comes closer, through a wider lens.
    const auto blocked =
        m_player.mirror().index().raycast({camera.target, camera.backward()}, [this](const SceneIndex::Entry& entry) {
            return !entry.shown.character && entry.object.id() != m_station.id;
        });
    if (blocked) camera.distance = std::clamp(blocked->distance - 0.15F, 1.1F, camera.distance);
    const float aspect = float(m_player.width()) / float(std::max(1, m_player.height()));
    camera.fieldOfView = 2 * std::atan(std::max(tall * 1.27F, 2.15F / aspect) / 2 / camera.distance) * 180 / pi;
    return camera;
}

QMatrix4x4 StationView::transformOf(const Shelved& shelved) const {
    const float out = eased(shelved.out),
                opened = shelved.book.id == m_opened ? eased(std::min(1.0F, 1.5F * m_opening)) : 0;
    const Camera camera = closeCamera();
    const QVector3D inHand = m_frame.inverted().map(camera.target + camera.backward() * camera.distance * 0.55F) -
                             up * BookModel::height / 2,
                    resting = shelved.spine + QVector3D(0, 0.02F, 0.1F) * out;
    const float grown = eased(std::clamp(2 * m_approach - 1, 0.001F, 1.0F)) * (m_table ? 0.8F + 0.2F * opened : 1);
    return m_frame * Trs{lerp(resting, inHand, opened) + QVector3D(BookModel::width * (1 - grown) / 2, 0, 0),
                         QQuaternion::fromAxisAndAngle(1, 0, 0, m_table ? -tablePitch : -5 * (1 - out)),
                         {grown, grown, grown}}
                         .matrix();
}

void StationView::settle() {
    advance(10);
    frameShown();
}

void StationView::advance(float seconds) {
    if (m_player.preferences().reducedMotion) seconds = 10;
    const bool arriving = m_approach < 1;
    m_approach = std::clamp(m_approach + (m_leaving ? -seconds / 0.4F : seconds / 0.7F), 0.0F, 1.0F);
    m_player.setCamera(between(m_from, closeCamera(), eased(m_approach)));
    std::vector<Actor> actors;
    const auto show = [&](const ShapePtr& shape, const QMatrix4x4& transform) {
        actors.push_back({(quint64(1) << 51) + actors.size(), shape, transform, Pose::rest(shape->model()), false});
    };
    if (m_approach > 0.4F) show(m_furniture, m_table ? monitorTransform() : m_frame);
    const Step* step = m_player.study().next().step;
    std::optional<QMatrix4x4> halo;
    bool moving = m_approach < 1 || m_leaving || m_opened;
    if (m_opened) m_opening = std::min(1.0F, m_opening + seconds / 0.6F);
    for (Shelved& shelved : m_books) {
        const bool pointed = shelved.button->underMouse() || shelved.button->hasFocus();
        shelved.out = std::clamp(shelved.out + (pointed ? seconds : -seconds) / 0.18F, 0.0F, 1.0F);
        moving = moving || shelved.out != float(pointed);
        if (m_approach <= 0.4F) continue;
        const QMatrix4x4 transform = transformOf(shelved);
        const float swing = shelved.book.id == m_opened ? eased(std::max(0.0F, 1.6F * m_opening - 0.6F)) : 0;
        show(shelved.model.pages, transform);
        show(shelved.model.cover, transform * Trs{{}, QQuaternion::fromAxisAndAngle(up, -160 * swing)}.matrix());
        constexpr float glow = 0.12F;
        if (step && step->applies("book") && step->book == shelved.book.id)
            halo = transform *
                   Trs{{BookModel::width / 2, BookModel::height / 2, -0.012F}, {}, {1 + 1.4F * glow, 1 + glow, 1}}
                       .matrix();
    }
    if (halo) show(m_halo, *halo);
    m_player.mirror().animate(m_player.course().file, {}, std::min(seconds, 0.25F), std::move(actors));
    if (arriving && m_approach == 1) m_player.setFocus();
    // At rest, Auto draws the covers at its best.
    m_player.setAnimating(moving && !m_player.cards().isOpen());
    if (m_opened && m_opening >= 1) openBook(m_player, std::exchange(m_opened, {}));
}

QRect StationView::onScreen(const QMatrix4x4& transform, QVector3D low, QVector3D high) const {
    const auto at = [&](QVector3D corner) {
        return m_player.shownCamera().project(transform.map(corner), m_player.size()).value_or(QPointF());
    };
    return QRectF(at(low), at(high)).normalized().toRect();
}

void StationView::frameShown() {
    const bool ready = m_approach >= 1 && !m_leaving;
    for (const Shelved& shelved : m_books) {
        if (shelved.book.id != m_opened)
            shelved.button->setGeometry(onScreen(transformOf(shelved), {}, {BookModel::width, BookModel::height, 0}));
        shelved.button->setVisible(ready);
    }
    const QSize size = m_bar->sizeHint().boundedTo(m_player.size());
    m_bar->setGeometry({{(m_player.width() - size.width()) / 2, m_player.height() - size.height() - 12}, size});
    m_bar->setVisible(ready);
    if (!m_computer) return;
    m_computer->setGeometry(onScreen(monitorTransform(), {-screenWidth / 2, 0, 0}, {screenWidth / 2, screenHeight, 0}));
    if (ready && m_computer->isHidden() && !m_opened) m_player.speaker().play(Effect::Chime);
    m_computer->setVisible(ready && !m_opened);
}

void StationView::wake() {
    if (!m_player.cards().isOpen()) m_player.setAnimating(true);
}

void StationView::showBadges() {
    for (const Shelved& shelved : m_books) {
        auto* badge = shelved.button->findChild<QLabel*>();
        badge->setText(bookBadge(m_player.learner(), shelved.book));
        badge->setVisible(!badge->text().isEmpty());
        shelved.button->setAccessibleDescription(badge->text());
    }
}

void StationView::key(int key, bool down) {
    if (!down || m_leaving) return;
    if (key == Qt::Key_Escape || key == Qt::Key_E) {
        m_leaving = true;
        wake();
        m_opened = {};
        m_player.setFocus();
    }
    if (key == Qt::Key_PageUp || key == Qt::Key_PageDown) showPage(m_page + (key == Qt::Key_PageUp ? -1 : 1));
    if (key < Qt::Key_Left || key > Qt::Key_Down || m_books.empty()) return;
    const auto now = std::ranges::find_if(m_books, [](const Shelved& shelved) { return shelved.button->hasFocus(); });
    const int step = std::array{-1, -booksToARow, 1, booksToARow}[size_t(key - Qt::Key_Left)];
    const int next =
        now == m_books.end() ? 0 : std::clamp(int(now - m_books.begin()) + step, 0, int(m_books.size()) - 1);
    m_books[size_t(next)].button->setFocus(Qt::TabFocusReason);
}

bool StationView::eventFilter(QObject*, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Enter || type == QEvent::Leave || type == QEvent::FocusIn || type == QEvent::FocusOut) wake();
    const int pressed = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (pressed < Qt::Key_Left || pressed > Qt::Key_Down) return false;
    key(pressed, true);
    return true;
}

} // namespace quad

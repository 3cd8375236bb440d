#include "runtime/player/shell/UpdateOffer.h"

#include "runtime/player/hud/Cards.h"
#include "runtime/widgets/FileDialogs.h"
#include "runtime/widgets/JobMeter.h"
#include "runtime/widgets/Rows.h"

#include <QLocale>

namespace quad {

UpdateOffer::UpdateOffer(Player& player, Courses courses, OpenedCourse course,
                         std::function<void(const OpenedCourse&)> updated)
    : QObject(&player), m_player(player), m_courses(std::move(courses)), m_course(std::move(course)),
      m_updated(std::move(updated)) {
    m_looking.start(
        [courses = m_courses, course = m_course](Progress& progress) { return courses.findUpdate(course, progress); },
        [this](const Result<std::optional<FoundUpdate>>& found) {
            const std::optional<FoundUpdate> newer = found ? *found : std::nullopt;
            if (!newer) return;
            if (!newer->trusted)
                return m_player.study().toast(Tr::tr("A newer version is on the web, but it is not signed with this "
                                                     "course's key. Ask your teacher for the course file."));
            m_player.bar().addButton(
                actionButton(Tr::tr("Update"), "openUpdate", "crumb", this, [this, manifest = newer->manifest] {
                    m_waiting.stop();
                    offer(manifest);
                }));
            connect(&m_waiting, &QTimer::timeout, this, [this, manifest = newer->manifest] {
                if (m_player.cards().isOpen() || m_player.router().loading()) return;
                m_waiting.stop();
                offer(manifest);
            });
            m_waiting.start(500);
        });
}

void UpdateOffer::changeTo(const OpenedCourse& newer) {
    // Later, and from a copy, since this offer goes with the player.
    QTimer::singleShot(0, QCoreApplication::instance(), [tell = m_updated, newer] { tell(newer); });
}

void UpdateOffer::askForFile() {
    choosePaths(&m_player, Tr::tr("Open a newer version…"), Wanted::File, "*.qcourse",
                [this](const QStringList& paths) { openFile(paths.first()); });
}

void UpdateOffer::openFile(const QString& path) {
    auto* card = new Card(Tr::tr("Open a newer version…"), &m_player);
    auto* meter = new JobMeter;
    card->add(meter);
    m_player.cards().show(card, CardSize::Side);
    meter->run(
        [courses = m_courses, course = m_course, path](Progress& progress) {
            return guarded(path, [&] {
                courses.newest(courses.open(path, progress).orThrow());
                OpenedCourse newest = courses.newest(course);
                if (newest.file.project.edition.version <= course.file.project.edition.version)
                    refuse(
                        Tr::tr("It is not a newer version of this course from the same teacher. You have version %1.")
                            .arg(course.file.project.edition.version));
                return newest;
            });
        },
        [this](const Result<OpenedCourse>& opened) {
            if (opened) return changeTo(*opened);
            QTimer::singleShot(0, this, [this, error = opened.error()] {
                m_player.cards().close();
                if (!error.cancelled) m_player.cards().showProblem(error);
            });
        });
}

void UpdateOffer::offer(const Manifest& newer) {
    auto* card = new Card(Tr::tr("An update is ready"), &m_player);
    card->setObjectName("update");
    QLabel* text = wrappedLabel(
        Tr::tr("Version %1 of this course is out, and you have version %2. It is a download of up to %3. You keep "
               "your progress.")
            .arg(newer.version)
            .arg(m_course.file.project.edition.version)
            .arg(QLocale().formattedDataSize(newer.bytes(), 1, QLocale::DataSizeSIFormat)));
    QPushButton *now = hudButton(Tr::tr("Update now"), "primary"), *later = hudButton(Tr::tr("Later"));
    auto* buttons = new QWidget;
    auto* row = new QHBoxLayout(buttons);
    row->setContentsMargins({});
    row->addWidget(now, 1);
    row->addWidget(later);
    // Closing the card destroys the meter, which cancels the download.
    auto* meter = new JobMeter;
    card->add(text);
    if (!newer.note.isEmpty()) {
        auto* note = new Page;
        note->addText(Tr::tr("What changed"), "accent");
        note->addText(newer.note.left(2000));
        card->add(note, 1);
    }
    card->add(buttons);
    card->add(meter);
    const auto refit = [card] { card->resize(card->width(), card->layout()->totalHeightForWidth(card->width())); };
    const auto finish = [=, this](const Result<OpenedCourse>& updated) {
        if (updated) return changeTo(*updated);
        if (!updated.error().cancelled)
            text->setText(Tr::tr("The update failed, and your course is as it was. %1").arg(updated.error().message()));
        buttons->show();
        now->setFocus();
        refit();
    };
    connect(later, &QPushButton::clicked, card, &Card::closed);
    connect(now, &QPushButton::clicked, this, [=, this] {
        buttons->hide();
        meter->run(
            [courses = m_courses, course = m_course](Progress& progress) { return courses.update(course, progress); },
            finish);
        refit();
    });
    m_player.cards().show(card, CardSize::Side);
}

} // namespace quad

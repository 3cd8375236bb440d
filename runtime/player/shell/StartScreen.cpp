#include "runtime/player/shell/StartScreen.h"

#include "runtime/package/CourseFile.h"
#include "runtime/package/RecentCourses.h"
#include "runtime/player/hud/Cards.h"
#include "runtime/widgets/FileDialogs.h"
#include "runtime/widgets/Rows.h"

#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QStandardPaths>

namespace quad {

namespace {
constexpr int startCardWidth = 560;

QLayout* makeGreeting() {
    auto* logo = new QLabel;
    logo->setPixmap(QPixmap::fromImage(courseIcon({})));
    logo->setScaledContents(true);
    logo->setFixedSize(56, 56);
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(16);
    grid->setVerticalSpacing(2);
    grid->addWidget(logo, 0, 0, 2, 1);
    grid->addWidget(plainLabel(Tr::tr("Welcome to Quadrangle"), "title"), 0, 1);
    grid->addWidget(wrappedLabel(Tr::tr("Open your course, or drop its file here."), "note"), 1, 1);
    return grid;
}
} // namespace

StartScreen::StartScreen(Courses courses, std::function<void(const OpenedCourse&)> opened)
    : m_courses(std::move(courses)), m_opened(std::move(opened)), m_problem(wrappedLabel({}, "warning")) {
    setObjectName("start");
    setWindowTitle(Tr::tr("Quadrangle Player"));
    setWindowIcon(QPixmap::fromImage(courseIcon({})));
    setAttribute(Qt::WA_StyledBackground);
    setStyleSheet(styleSheetNamed("player") + styleSheetNamed("start"));
    setAcceptDrops(true);

    auto* choices = new QVBoxLayout(m_choices);
    choices->setContentsMargins({});
    choices->setSpacing(8);
    addRecent(*choices);
    QPushButton *file = hudButton(Tr::tr("Open a course file…"), "primary"), *go = hudButton(Tr::tr("Open"));
    file->setObjectName("openFile");
    go->setObjectName("openAddress");
    m_address->setObjectName("address");
    m_address->setAccessibleName(Tr::tr("Web address"));
    m_address->setPlaceholderText(Tr::tr("Or paste its web address"));
    connect(file, &QPushButton::clicked, this, &StartScreen::chooseFile);
    connect(go, &QPushButton::clicked, this, &StartScreen::openTyped);
    connect(m_address, &QLineEdit::returnPressed, this, &StartScreen::openTyped);
    auto* row = new QHBoxLayout;
    choices->addWidget(file);
    choices->addLayout(row);
    row->addWidget(m_address, 1);
    row->addWidget(go);

    m_problem->setObjectName("problem");
    m_problem->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_problem->hide();
    auto* card = new QFrame;
    card->setProperty("role", "card");
    card->setFixedWidth(startCardWidth);
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(32, 32, 32, 32);
    column->setSpacing(24);
    column->addLayout(makeGreeting());
    for (QWidget* part : std::initializer_list<QWidget*>{m_choices, m_problem, m_meter}) column->addWidget(part);
    auto* layout = new QGridLayout(this);
    layout->addWidget(card, 1, 1);
    for (const int edge : {0, 2}) {
        layout->setRowStretch(edge, 1);
        layout->setColumnStretch(edge, 1);
    }
    m_choices->setFocusProxy(m_choices->findChild<QPushButton*>());
    m_choices->setFocus();
}

void StartScreen::addRecent(QVBoxLayout& layout) {
    const QList<RecentCourse> recent = recentCourses().mid(0, 4);
    if (recent.isEmpty()) return;
    layout.addWidget(plainLabel(Tr::tr("Carry on with"), "accent"));
    for (const RecentCourse& course : recent) {
        QPushButton* button = hudButton({}, "choice");
        button->setAccessibleName(course.name);
        auto* lines = new QVBoxLayout(button);
        lines->setContentsMargins(12, 8, 12, 8);
        lines->setSpacing(0);
        for (const auto& [text, role] : {std::pair(course.name, "name"), std::pair(course.source, "note")}) {
            QLabel* label = plainLabel({}, role);
            label->setParent(this);
            label->ensurePolished();
            label->setText(label->fontMetrics().elidedText(text.simplified(), Qt::ElideMiddle, startCardWidth - 96));
            label->setAttribute(Qt::WA_TransparentForMouseEvents);
            lines->addWidget(label);
        }
        button->setMinimumHeight(lines->sizeHint().height());
        connect(button, &QPushButton::clicked, this, [this, source = course.source] { open(source); });
        layout.addWidget(button);
    }
    layout.addSpacing(16);
}

void StartScreen::chooseFile() {
    const QDir downloads(QStandardPaths::writableLocation(QStandardPaths::DownloadLocation));
    choosePaths(
        this, Tr::tr("Open a course"), Wanted::File,
        Tr::tr("Quadrangle courses (*.qcourse *.quadrangle)") + ";;" + Tr::tr("All files (*)"),
        [this](const QStringList& paths) { open(paths.first()); }, downloads.exists() ? downloads.path() : QString());
}

void StartScreen::openTyped() {
    const QString typed = m_address->text().trimmed();
    if (typed.isEmpty()) return m_address->setFocus();
    open(looksLikeAddress(typed) || QFileInfo::exists(typed) ? typed : "https://" + typed);
}

void StartScreen::open(const QString& source) {
    m_problem->hide();
    m_choices->hide();
    m_meter->run(
        [courses = m_courses, source](Progress& progress) {
            return guarded(source, [&] { return courses.newest(courses.open(source, progress).orThrow()); });
        },
        [this, source](const Result<OpenedCourse>& course) {
            if (course) {
                rememberCourse({source, course->file.project.name});
                return m_opened(*course);
            }
            m_choices->show();
            m_choices->setFocus();
            if (course.error().cancelled) return;
            m_problem->setText(course.error().message());
            m_problem->show();
            if (failed) failed(course.error());
        });
}

void StartScreen::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->urls().size() == 1) event->acceptProposedAction();
}

void StartScreen::dropEvent(QDropEvent* event) {
    const QUrl url = event->mimeData()->urls().value(0);
    open(url.isLocalFile() ? url.toLocalFile() : url.toString());
}

} // namespace quad

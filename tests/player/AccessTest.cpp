#include "runtime/base/Languages.h"
#include "runtime/platform/UserFolders.h"
#include "runtime/player/screens/StudioScreen.h"
#include "runtime/render/Markers.h"
#include "tests/player/StudyCourse.h"
#include "tests/support/Fixtures.h"

#include <QAccessible>
#include <QProcess>
#include <QScrollArea>
#include <QScrollBar>
#include <QTextBrowser>

namespace quad {

/// The player without a mouse, without 3D, and with its access settings.
class AccessTest : public QObject, StudyPlayer {
    Q_OBJECT

    static QString nameOf(QWidget* widget) {
        const QAccessibleInterface* seen = QAccessible::queryAccessibleInterface(widget);
        return seen ? seen->text(QAccessible::Name) : QString();
    }

    static void key(Qt::Key key) {
        drive::waitUntil("the focus", [] { return QApplication::focusWidget() != nullptr; });
        QTest::keyClick(QApplication::focusWidget(), key);
        QTest::qWait(1);
    }

    static void tabTo(const QString& name) {
        for (int tabs = 0; tabs < 150; ++tabs) {
            if (QApplication::focusWidget() && nameOf(QApplication::focusWidget()).startsWith(name)) return;
            key(Qt::Key_Tab);
        }
        drive::waitUntil(qUtf8Printable("Tab to reach " + name), [] { return false; });
    }

    static void activate(const QString& name) {
        tabTo(name);
        key(Qt::Key_Space);
    }

    void followNext() const {
        activate(m_player->study().next().words);
        key(Qt::Key_Space);
    }

    QStringList unnamedControls() const {
        QStringList unnamed;
        for (QWidget* widget : m_player->findChildren<QWidget*>())
            if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) && !widget->focusProxy() &&
                nameOf(widget).isEmpty())
                unnamed << widget->metaObject()->className() + (' ' + widget->objectName());
        return unnamed;
    }

    static int widthOfDarkInk(const QImage& picture) {
        QRect ink;
        for (int y = 0; y < picture.height(); ++y)
            for (int x = 0; x < picture.width(); ++x)
                if (picture.pixelColor(x, y).value() < 90) ink |= QRect(x, y, 1, 1);
        return ink.width();
    }

    int widthOfANameTag() const {
        QImage picture(600, 400, QImage::Format_RGB32);
        picture.fill(Qt::white);
        const Camera camera;
        const Overlay::Marker tag{camera.target, Qt::white, Overlay::Symbol::Tag, "Professor of the studio"};
        QPainter painter(&picture);
        painter.setFont(m_player->font());
        paintMarkers(painter, {&tag}, camera, picture.size());
        return widthOfDarkInk(picture);
    }

    int widthOfALoadingTitle() const {
        Transition transition(&*m_player);
        transition.resize(800, 400);
        transition.begin({}, {}, "The studio", [] { return 0.F; });
        return widthOfDarkInk(transition.grab().toImage());
    }

    void finishTheTaskByKeyboard() {
        followNext();
        activate("See my tasks");
        QCOMPARE(unnamedControls(), QStringList());
        activate("Take this task");
        for (const int done : {1, 2}) {
            followNext();
            drive::waitUntil("the book", [&] { return standing().requiredStepsDone() == done; });
            QCOMPARE(unnamedControls(), QStringList());
            key(Qt::Key_Escape);
        }
        followNext();
        activate("Goodbye");
        followNext();
        QCOMPARE(standing().requiredStepsDone(), 4);
        if (m_player->cards().isOpen()) key(Qt::Key_Escape);
        followNext();
        for (const QStringList& ticks : {QStringList{"<b>right"}, {"one", "two"}, {"True"}}) {
            for (const QString& option : ticks) activate(option);
            activate("Next question");
        }
        activate("Next question");
        tabTo("Your answer");
        QTest::keyClicks(QApplication::focusWidget(), "5/2");
        activate("Next question");
        for (const auto& [left, presses] : {std::pair("g", 2), std::pair("h", 1)}) {
            while (QApplication::focusWidget()->accessibleName() != left) key(Qt::Key_Tab);
            for (int press = 0; press < presses; ++press) key(Qt::Key_Down);
        }
        activate("Finish");
        activate("Finish anyway");
        key(Qt::Key_Escape);
        drive::find<QWidget>("scoreSheet");
        QVERIFY(standing().passes() && standing().score().earned == 5);
    }

private slots:

    void cleanup() {
        m_player.reset();
        userSettings("player").clear();
        chooseLanguage("en");
    }

    void theListViewEarnsTheSameCreditByKeyboardAlone() {
        start(false);
        if (!qEnvironmentVariableIsSet("QUADRANGLE_TEST_CHILD")) {
            activate("Settings");
            activate("Access");
            activate("List view: On");
        }
        drive::find<QWidget>("listView");
        finishTheTaskByKeyboard();
    }

    void withoutOpenGlTheListViewComesByItself() {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QUADRANGLE_TEST_CHILD", "1");
#ifdef Q_OS_WIN
        environment.insert("QT_OPENGL_BUGLIST", sourcePath("tests/fixtures/no-opengl.json"));
#else
        environment.insert("MESA_GL_VERSION_OVERRIDE", "2.1");
#endif
        const Ran ran = runProgram(QCoreApplication::applicationFilePath(),
                                   {"AccessTest", "theListViewEarnsTheSameCreditByKeyboardAlone"}, environment);
        QVERIFY2(ran.status == 0, qUtf8Printable(ran.out));
    }

    void everyControlHasANameAndTabStaysInACard() {
        start(true, m_file.project.scenes[1].id);
        for (const QString opener : {"", "Settings", "Guest", "Notebook", "Tasks", "Where to?"}) {
            if (!opener.isEmpty()) activate(opener);
            QCOMPARE(unnamedControls(), QStringList());
            const Card* card = drive::find<Card>();
            for (int tabs = 0; tabs < 30 && opener != "Where to?"; ++tabs, key(Qt::Key_Tab))
                QVERIFY(card == QApplication::focusWidget() || card->isAncestorOf(QApplication::focusWidget()));
            key(Qt::Key_Escape);
            QVERIFY(!m_player->cards().isOpen());
        }
        activate("Bookshelf");
        hurry("the shelf", [this] { return shows("stationBar"); });
        key(Qt::Key_Right);
        key(Qt::Key_Down);
        QCOMPARE(nameOf(QApplication::focusWidget()), "Volume 7");
        QCOMPARE(unnamedControls(), QStringList());
    }

    /// tests/player/check-atspi listens for the announcement itself.
    void aToastIsAnAlert() {
        start(false);
        m_player->learner().putNote({{1}, "A note", {3}});
        const QAccessibleInterface* toast = QAccessible::queryAccessibleInterface(drive::find<QLabel>("toast"));
        QCOMPARE(toast->role(), QAccessible::AlertMessage);
        QCOMPARE(toast->text(QAccessible::Name), "Achievement: In the margin");
    }

    void keysCanBeSwappedAndAreRemembered() {
        start(true, m_file.project.scenes[1].id);
        key(Qt::Key_Escape);
        activate("Settings");
        activate("Keys");
        activate("Walk forwards");
        key(Qt::Key_I);
        activate("Notebook");
        key(Qt::Key_T);
        start(true, m_file.project.scenes[1].id);
        key(Qt::Key_Escape);
        drive::labelSaying("I A S D");
        const Body& student = static_cast<StudioScreen*>(m_player->router().screen())->simulation().student();
        for (const auto& [pressed, walks] : {std::pair(Qt::Key_W, false), std::pair(Qt::Key_I, true)}) {
            const QVector3D from = student.position;
            QTest::keyPress(m_player.get(), pressed);
            m_player->router().screen()->advance(0.2F);
            QTest::keyRelease(m_player.get(), pressed);
            QCOMPARE(student.position != from, walks);
        }
        key(Qt::Key_N);
        drive::find<QWidget>("taskCentre");
    }

    void reducedMotionHoldsTheMapStill() {
        start(false);
        m_player->preferenceStore().change([](Preferences& chosen) { chosen.reducedMotion = true; });
        QTest::qWait(300);
        const Camera before = m_player->camera();
        const QImage picture = m_player->renderNow();
        for (int frame = 0; frame < 200; ++frame) m_player->router().screen()->advance(0.05F);
        QTest::qWait(300);
        QVERIFY(m_player->camera() == before && m_player->renderNow() == picture);
    }

    void doubleSizeTextFitsInEveryLanguage() {
        for (const char* language : {"en", "ru", "zh_CN"}) {
            applyLanguage(language);
            start(false);
            const int usual = drive::find<QPushButton>("settings")->fontMetrics().height();
            m_player->preferenceStore().change([](Preferences& chosen) { chosen.textScale = 200; });
            VERIFY_NEAR(drive::find<QPushButton>("settings")->fontMetrics().height(), 2 * usual, 3);
            for (const char* opener : {"settings", "profile", "openNotebook", "openTasks"}) {
                drive::press(opener);
                QTest::qWait(20);
                const Card* card = drive::find<Card>();
                QVERIFY2(m_player->rect().contains(card->geometry()), opener);
                for (const QPushButton* button : card->findChildren<QPushButton*>())
                    QVERIFY2(!button->isVisible() ||
                                 button->width() >= button->fontMetrics().horizontalAdvance(button->text()),
                             qUtf8Printable(button->text()));
                for (const QScrollArea* area : card->findChildren<QScrollArea*>())
                    QVERIFY2(!area->horizontalScrollBar()->isVisible(), qPrintable(QString(language) + opener));
                key(Qt::Key_Escape);
            }
        }
    }

    void paintedTextGrowsWithTheRest() {
        start(false);
        m_player->preferenceStore().change([](Preferences& chosen) { chosen.textScale = 100; });
        const double tag = widthOfANameTag(), title = widthOfALoadingTitle();
        m_player->preferenceStore().change([](Preferences& chosen) { chosen.textScale = 200; });
        VERIFY_NEAR(widthOfANameTag() / tag, 2, 0.2);
        VERIFY_NEAR(widthOfALoadingTitle() / title, 2, 0.2);
    }

    void theLanguageChangesAtOnceAndF1OpensTheManual() {
        start(false);
        drive::press("settings");
        drive::press("Русский");
        drive::arrive(*m_player);
        QCOMPARE(drive::find<QPushButton>("settings")->text(), "Настройки");
        QCOMPARE(QLocale().toString(2.5), "2,5");
        QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "Отмена");
        QCOMPARE(Tr::tr("%n question(s)", nullptr, 21) + ", " + Tr::tr("%n question(s)", nullptr, 3) + ", " +
                     Tr::tr("%n question(s)", nullptr, 12),
                 "21 вопрос, 3 вопроса, 12 вопросов");
        key(Qt::Key_F1);
        auto* manual = drive::find<QTextBrowser>("manual");
        VERIFY_CONTAINS(manual->toPlainText(), "A guide for students");
        manual->window()->close();
    }
};

QUAD_TEST(AccessTest)

} // namespace quad

#include "AccessTest.moc"

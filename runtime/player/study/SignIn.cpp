#include "runtime/player/Cards.h"
#include "runtime/player/Rows.h"
#include "runtime/player/study/ProfileCards.h"

#include <QLineEdit>

namespace quad {

namespace {

void welcomeBack(Player& player) {
    const Travels& travels = player.learner().record().travels;
    const Scene* studio = player.learner().project().scene(travels.studio);
    if (!studio || studio->id == player.scene()) return;
    auto* card = new Card(Tr::tr("Welcome back"), &player);
    QPushButton* resume = rowButton(Tr::tr("Carry on where you were"), studio->name);
    resume->setObjectName("resume");
    whenClicked(resume, card, [&player, studio, at = travels.position] { player.resumeAt(studio->id, at); });
    card->add(resume);
    card->setFocusProxy(resume);
    player.showCard(card, Player::CardSize::Side);
}

void reportDamage(Player& player, const RecordStore& store) {
    auto* card = new Card(Tr::tr("Your progress was damaged"), &player);
    if (!store.setAside().isEmpty())
        card->add(wrappedText(
            Tr::tr("The damaged file has been set aside as %1").arg(QDir::toNativeSeparators(store.setAside())),
            "note"));
    if (const auto& backup = store.offeredBackup()) {
        QPushButton* restore =
            rowButton(Tr::tr("Restore the last backup"), QLocale().toString(backup->time, QLocale::ShortFormat));
        restore->setObjectName("restore");
        whenClicked(restore, card, [&player, record = backup->record] {
            player.closeCard();
            player.learner().absorb(record);
        });
        card->add(restore);
        card->setFocusProxy(restore);
    } else {
        card->add(wrappedText(Tr::tr("There is no backup to restore.")));
    }
    card->add(actionButton(Tr::tr("Start afresh"), "afresh", "", card, [&player] { player.closeCard(); }));
    player.showCard(card, Player::CardSize::Side);
}

class SignInForm : public Page {
public:
    explicit SignInForm(Player& player) : m_player(player), m_profiles(player.course().profiles) {
        const QList<StudentProfile> known = m_profiles.all();
        constexpr qsizetype mostListed = 4;
        for (const StudentProfile& profile : known.size() <= mostListed ? known : QList<StudentProfile>())
            whenClicked(add(rowButton(profile.name, {}, Tr::tr("Sign in") + "  ›")), this, [this, profile] {
                m_name->setText(profile.name);
                m_id->setText(profile.studentId);
                profile.locked() ? m_password->setFocus() : signIn();
            });
        m_name = addLine(Tr::tr("Name", "of a student"), "name");
        m_id = addLine(Tr::tr("Student id"), "studentId");
        m_password = addLine(Tr::tr("Password"), "password");
        m_password->setEchoMode(QLineEdit::Password);
        m_again = addLine(Tr::tr("Password again"), "passwordAgain");
        m_again->setEchoMode(QLineEdit::Password);
        m_problem = add(wrappedText({}, "warning"));
        m_problem->hide();
        m_signIn = add(actionButton(Tr::tr("Sign in"), "signIn", "primary", this, [this] { signIn(); }));
        add(actionButton(Tr::tr("Look round as a guest"), "guest", "", this, [this] { m_player.closeCard(); }));
        add(actionButton(Tr::tr("Bring a profile from another computer…"), "carryIn", "quiet", this, [this] {
            chooseFile(this, Tr::tr("Open a profile"), Tr::tr("Quadrangle profiles (*.qprofile)"), {},
                       [this](const QString& path) { carryIn(path); });
        }));
        for (QLineEdit* line : {m_id, m_password}) connect(line, &QLineEdit::textChanged, this, [this] { adapt(); });
        adapt();
        setFocusProxy(m_name);
    }

private:
    QLineEdit* addLine(const QString& label, const char* name) {
        auto* line = new QLineEdit;
        line->setObjectName(name);
        line->setAccessibleName(label);
        line->setMaxLength(200);
        auto* column = new QVBoxLayout(add(new QWidget));
        column->setContentsMargins({});
        column->setSpacing(2);
        column->addWidget(plainLabel(label, "small"));
        column->addWidget(line);
        connect(line, &QLineEdit::returnPressed, this, [this] { signIn(); });
        return line;
    }

    /// A password is chosen only along with a new profile.
    void adapt() {
        const std::optional<StudentProfile> known = m_profiles.find(m_id->text());
        m_password->parentWidget()->setVisible(!known || known->locked());
        m_password->setPlaceholderText(known ? QString() : Tr::tr("Optional, for a shared computer"));
        m_again->parentWidget()->setVisible(!known && !m_password->text().isEmpty());
    }

    void complain(const QString& message) {
        m_problem->setText(message);
        m_problem->show();
        announce(m_problem);
    }

    void signIn() {
        if (m_job.running()) return;
        const bool fresh = !m_profiles.find(m_id->text());
        if (fresh && !m_password->text().isEmpty() && m_password->text() != m_again->text()) {
            m_again->setFocus();
            return complain(Tr::tr("Type the same password twice."));
        }
        m_signIn->setText(Tr::tr("Signing in…"));
        m_job.start([profiles = m_profiles, name = m_name->text(), id = m_id->text(),
                     password = m_password->text()](Progress&) { return profiles.signIn(name, id, password); },
                    [this, fresh](const Result<StudentProfile>& profile) {
                        m_signIn->setText(Tr::tr("Sign in"));
                        profile ? begin(*profile, fresh) : complain(profile.error().message());
                    });
    }

    void begin(const StudentProfile& profile, bool fresh) {
        Learner& learner = m_player.learner();
        const auto store = RecordStore::open(m_profiles.storePath(profile, learner.project().courseId()));
        if (!store) return complain(store.error().message());
        const Record asGuest = learner.record();
        m_player.closeCard();
        learner.become(profile, *store);
        if (fresh) learner.absorb(asGuest);
        (*store)->offeredBackup() || !(*store)->setAside().isEmpty() ? reportDamage(m_player, **store)
                                                                     : welcomeBack(m_player);
    }

    void carryIn(const QString& path) {
        const Result<StudentProfile> profile = m_profiles.carryIn(path, m_password->text());
        if (!profile) return complain(profile.error().message());
        m_name->setText(profile->name);
        m_id->setText(profile->studentId);
        profile->locked() && m_password->text().isEmpty() ? m_password->setFocus() : signIn();
    }

    Player& m_player;
    Profiles m_profiles;
    QLineEdit *m_name, *m_id, *m_password, *m_again;
    QLabel* m_problem;
    QPushButton* m_signIn;
    Job m_job;
};

} // namespace

void showSignIn(Player& player) {
    auto* card = new Card(Tr::tr("Sign in"), &player);
    auto* form = new SignInForm(player);
    card->setObjectName("signInCard");
    card->add(wrappedText(Tr::tr("Your progress is kept on this computer, under your student id."), "note"));
    card->add(form, 1);
    card->setFocusProxy(form);
    player.showCard(card, Player::CardSize::Middle);
}

} // namespace quad

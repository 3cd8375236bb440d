#include "runtime/player/study/SignIn.h"

#include "runtime/player/hud/Cards.h"
#include "runtime/widgets/FileDialogs.h"
#include "runtime/widgets/Rows.h"

#include <QLineEdit>

namespace quad {

namespace {

void welcomeBack(Player& player) {
    const Travels& travels = player.learner().record().travels;
    const Scene* studio = player.learner().project().scene(travels.studio);
    if (!studio || studio->id == player.router().scene()) return;
    auto* card = new Card(Tr::tr("Welcome back"), &player);
    QPushButton* resume = rowButton(Tr::tr("Carry on where you were"), studio->name);
    resume->setObjectName("resume");
    whenClicked(resume, card, [&player, studio, at = travels.position] { player.router().resumeAt(studio->id, at); });
    card->add(resume);
    card->setFocusProxy(resume);
    player.cards().show(card, CardSize::Side);
}

void reportDamage(Player& player, const RecordStore& store) {
    auto* card = new Card(Tr::tr("Your progress was damaged"), &player);
    if (!store.setAside().isEmpty())
        card->add(wrappedLabel(
            Tr::tr("The damaged file has been set aside as %1").arg(QDir::toNativeSeparators(store.setAside())),
            "note"));
    if (const auto& backup = store.offeredBackup()) {
        QPushButton* restore =
            rowButton(Tr::tr("Restore the last backup"), QLocale().toString(backup->time, QLocale::ShortFormat));
        restore->setObjectName("restore");
        whenClicked(restore, card, [&player, record = backup->record] {
            player.cards().close();
            player.learner().absorb(record);
        });
        card->add(restore);
        card->setFocusProxy(restore);
    } else {
        card->add(wrappedLabel(Tr::tr("There is no backup to restore.")));
    }
    card->add(actionButton(Tr::tr("Start afresh"), "afresh", "", card, [&player] { player.cards().close(); }));
    player.cards().show(card, CardSize::Side);
}

class SignInForm : public Page {
public:
    explicit SignInForm(Player& player) : m_player(player), m_profiles(player.course().profiles) {
        const QList<StudentProfile> known = m_profiles.all();
        constexpr qsizetype mostListed = 4;
        for (const StudentProfile& profile : known.size() <= mostListed ? known : QList<StudentProfile>())
            whenClicked(add(rowButton(profile.name, {}, Tr::tr("Sign in") + "  ›")), this,
                        [this, profile] { choose(profile); });
        m_name = addLine(Tr::tr("Name", "of a student"), "name");
        m_id = addLine(Tr::tr("Student id"), "studentId");
        m_code = addLine(Tr::tr("Recovery code"), "recoveryCode");
        m_password = addLine(Tr::tr("Password"), "password");
        m_again = addLine(Tr::tr("Password again"), "passwordAgain");
        for (QLineEdit* secret : {m_password, m_again}) secret->setEchoMode(QLineEdit::Password);
        m_ownAccount =
            add(optionButton(Tr::tr("Nobody else uses this computer account, so I need no password"), false));
        m_ownAccount->setObjectName("ownAccount");
        m_problem = add(wrappedLabel({}, "warning"));
        m_problem->setObjectName("signInProblem");
        m_guestChoice = add(inARow(
            {actionButton(Tr::tr("Add it"), "keepGuestWork", "primary", this, [this] { decideGuestWork(true); }),
             actionButton(Tr::tr("Throw it away"), "dropGuestWork", "", this, [this] { decideGuestWork(false); }),
             nullptr}));
        m_signIn = add(actionButton(Tr::tr("Sign in"), "signIn", "primary", this, [this] { signIn(); }));
        m_forgot = add(actionButton(Tr::tr("I have forgotten my password"), "forgot", "quiet", this,
                                    [this] { switchTo(Way::Recover); }));
        m_separate = add(actionButton(Tr::tr("Start a separate profile with this id"), "separate", "quiet", this,
                                      [this] { switchTo(Way::Separate); }));
        add(actionButton(Tr::tr("Look round as a guest"), "guest", "", this, [this] { m_player.cards().close(); }));
        add(actionButton(Tr::tr("Bring a profile from another computer…"), "carryIn", "quiet", this, [this] {
            choosePaths(this, Tr::tr("Open a profile"), Wanted::File, Tr::tr("Quadrangle profiles (*.qprofile)"),
                        [this](const QStringList& paths) { carryIn(paths.first()); });
        }));
        connect(m_id, &QLineEdit::textEdited, this, [this] {
            m_file.reset();
            m_carried.clear();
            switchTo(Way::Usual);
        });
        for (QLineEdit* line : {m_name, m_id, m_password})
            connect(line, &QLineEdit::textChanged, this, [this] { adapt(); });
        connect(m_ownAccount, &QAbstractButton::toggled, this, [this] { adapt(); });
        switchTo(Way::Usual);
        setFocusProxy(m_name);
    }

private:
    enum class Way { Usual, Recover, Separate };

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

    SignInNeed need() const {
        if (m_file) return SignInNeed::Password;
        return m_way == Way::Usual ? m_profiles.needOf(m_name->text(), m_id->text()) : SignInNeed::NewPassword;
    }

    bool withoutPassword() const { return need() == SignInNeed::NewPassword && m_ownAccount->isChecked(); }

    void switchTo(Way way) {
        m_way = way;
        m_problem->hide();
        m_guestChoice->hide();
        m_signIn->show();
        m_separate->setVisible(way == Way::Recover);
        if (way != Way::Usual) m_password->clear();
        adapt();
        if (way != Way::Usual) (way == Way::Recover ? m_code : m_password)->setFocus();
    }

    /// Shows only the fields that this name and id call for.
    void adapt() {
        const SignInNeed needed = need();
        const bool choosing = needed == SignInNeed::NewPassword && !m_ownAccount->isChecked();
        m_code->parentWidget()->setVisible(m_way == Way::Recover);
        m_password->parentWidget()->setVisible(choosing || needed == SignInNeed::Password);
        m_password->setPlaceholderText(choosing ? Tr::tr("Choose one, to keep your work private") : QString());
        m_again->parentWidget()->setVisible(choosing && !m_password->text().isEmpty());
        m_ownAccount->setVisible(needed == SignInNeed::NewPassword);
        m_forgot->setVisible(needed == SignInNeed::Password && !m_file);
    }

    void choose(const StudentProfile& profile) {
        m_file.reset();
        m_carried.clear();
        m_name->setText(profile.name);
        m_id->setText(profile.studentId);
        switchTo(Way::Usual);
        if (need() == SignInNeed::Nothing) return signIn();
        m_password->setFocus();
    }

    void complain(const QString& message) {
        m_signIn->setText(Tr::tr("Sign in"));
        m_problem->setText(message);
        m_problem->show();
        announce(m_problem);
    }

    /// A new profile takes it over. One that has work of its own may be somebody else's than the guest's.
    bool mustAskAboutGuestWork() const {
        const bool known = m_way != Way::Separate && need() != SignInNeed::OtherName && m_profiles.knows(m_id->text());
        return !m_keepGuestWork && known && holdsWork(m_player.learner().record());
    }

    void decideGuestWork(bool keep) {
        m_keepGuestWork = keep;
        m_problem->hide();
        m_guestChoice->hide();
        m_signIn->show();
        signIn();
    }

    void signIn() {
        if (m_job.running()) return;
        if (m_file) return unlockFile();
        const bool choosing = need() == SignInNeed::NewPassword && !withoutPassword();
        if (choosing && !m_password->text().isEmpty() && m_password->text() != m_again->text()) {
            m_again->setFocus();
            return complain(Tr::tr("Type the same password twice."));
        }
        if (mustAskAboutGuestWork()) {
            complain(Tr::tr("You have done some work as a guest. Add it to your profile?"));
            m_signIn->hide();
            m_guestChoice->show();
            return m_guestChoice->findChild<QPushButton*>()->setFocus();
        }
        const Credentials credentials{m_name->text(), m_id->text(), withoutPassword() ? QString() : m_password->text(),
                                      withoutPassword(), m_way == Way::Separate};
        const bool fresh = credentials.separate || !m_profiles.knows(credentials.studentId);
        m_signIn->setText(Tr::tr("Signing in…"));
        m_job.start(
            [profiles = m_profiles, credentials, way = m_way, code = m_code->text()](Progress&) {
                return way == Way::Recover ? profiles.recover(credentials, code) : profiles.signIn(credentials);
            },
            [this, fresh](const Result<OpenProfile>& student) {
                if (student) return begin(*student, m_keepGuestWork.value_or(fresh));
                if (need() == SignInNeed::OtherName && !m_name->text().trimmed().isEmpty()) m_separate->show();
                complain(student.error().message());
            });
    }

    void begin(const OpenProfile& student, bool keepGuestWork) {
        Learner& learner = m_player.learner();
        const Status absorbed = m_profiles.absorb(student, m_carried);
        const auto store = absorbed ? m_profiles.openStore(student, learner.project().courseId()) : absorbed.error();
        if (!student.newRecoveryCode.isEmpty()) m_newCode = student.newRecoveryCode;
        if (!store) {
            switchTo(Way::Usual);
            return complain(store.error().message());
        }
        const Record asGuest = learner.record();
        m_player.cards().close();
        learner.become(student, *store);
        if (keepGuestWork) learner.absorb(asGuest);
        const auto greet = [&player = m_player, opened = std::weak_ptr(*store)] {
            const auto inUse = opened.lock();
            if (inUse && (inUse->offeredBackup() || !inUse->setAside().isEmpty())) return reportDamage(player, *inUse);
            welcomeBack(player);
        };
        if (m_newCode.isEmpty()) return greet();
        showRecoveryCode(m_player, m_newCode, greet);
    }

    void carryIn(const QString& path) {
        const Result<ProfileFile> file = readProfileFile(path);
        if (!file) return complain(file.error().message());
        m_file = *file;
        m_name->setText(file->student.name);
        m_id->setText(file->student.studentId);
        switchTo(Way::Usual);
        if (!file->student.hasPassword() || !m_password->text().isEmpty()) return unlockFile();
        complain(Tr::tr("Type the password of this file, or its recovery code."));
        m_password->setFocus();
    }

    /// Its work is added once the student has signed in here, which a new profile does with the file's password.
    void unlockFile() {
        m_job.start([file = m_file.value_or(ProfileFile()),
                     secret = m_password->text()](Progress&) { return recordsIn(file, secret); },
                    [this](const Result<QList<CourseRecord>>& records) {
                        if (!records) return complain(records.error().message());
                        m_carried = *records;
                        m_file.reset();
                        m_again->setText(m_password->text());
                        adapt();
                        signIn();
                    });
    }

    Player& m_player;
    Profiles m_profiles;
    Way m_way = Way::Usual;
    std::optional<bool> m_keepGuestWork;
    std::optional<ProfileFile> m_file; ///< Chosen, but not unlocked yet.
    QList<CourseRecord> m_carried;
    QString m_newCode;
    QLineEdit *m_name, *m_id, *m_code, *m_password, *m_again;
    QAbstractButton* m_ownAccount;
    QLabel* m_problem;
    QWidget* m_guestChoice;
    QPushButton *m_signIn, *m_forgot, *m_separate;
    Job m_job;
};

} // namespace

void showRecoveryCode(Player& player, const QString& code, const std::function<void()>& then) {
    auto* card = new Card(Tr::tr("Your recovery code"), &player);
    card->setObjectName("recoveryCard");
    card->add(
        wrappedLabel(Tr::tr("Write this down, or take a photo. If you forget your password, only this code can open "
                            "your work. Your teacher cannot.")));
    QLabel* shown = wrappedLabel(code, "title");
    shown->setObjectName("newRecoveryCode");
    shown->setAlignment(Qt::AlignCenter);
    shown->setTextInteractionFlags(Qt::TextSelectableByMouse);
    card->add(shown);
    QPushButton* done =
        actionButton(Tr::tr("I have written it down"), "codeKept", "primary", card, [card] { emit card->closed(); });
    card->add(done);
    card->setFocusProxy(done);
    player.cards().show(card, CardSize::Middle);
    if (then) QObject::connect(card, &Card::closed, &player, then);
}

void showSignIn(Player& player) {
    auto* card = new Card(Tr::tr("Sign in"), &player);
    auto* form = new SignInForm(player);
    card->setObjectName("signInCard");
    card->add(wrappedLabel(Tr::tr("Your progress is kept on this computer, under your student id."), "note"));
    card->add(form, 1);
    card->setFocusProxy(form);
    player.cards().show(card, CardSize::Middle);
}

} // namespace quad

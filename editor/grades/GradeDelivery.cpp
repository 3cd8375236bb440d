#include "editor/grades/GradeDelivery.h"

#include "editor/grades/Statements.h"
#include "editor/identity/CourseVault.h"
#include "runtime/model/serialization/LabelledFile.h"

#include <QCryptographicHash>
#include <QJsonDocument>

namespace quad {

namespace {

enum class SentState { Standing, ToVoid, Voided };

constexpr auto choices(SentState) {
    return std::to_array<Choice>({{"standing", ""}, {"to-void", ""}, {"voided", ""}});
}

struct SentStatement {
    QString student, activity, statement;
    QString outcome; ///< Stands for its verb and its result.
    SentState state = SentState::Standing;

    bool operator==(const SentStatement&) const = default;

    static void table(auto&& row) {
        row(&SentStatement::student, stored("student"));
        row(&SentStatement::activity, stored("activity"));
        row(&SentStatement::statement, stored("statement"));
        row(&SentStatement::outcome, stored("outcome"));
        row(&SentStatement::state, stored("state"));
    }
};

struct SentFile {
    static constexpr const char* label = "sent";
    static constexpr int newestFormat = 1;

    QList<SentStatement> statements;

    static void table(auto&& row) { row(&SentFile::statements, {.key = "statements", .max = 1e7}); }
};

QString shortSum(const QByteArray& text) {
    return QCryptographicHash::hash(text, QCryptographicHash::Sha256).toHex().left(16);
}

SentStatement summaryOf(const QJsonObject& statement) {
    const QJsonValue result = statement["result"];
    const QJsonArray outcome{statement["verb"]["id"], result["completion"], result["success"], result["score"]["raw"],
                             result["score"]["max"]};
    return {studentKeyOf(statement["actor"]["account"]["name"].toString(), {}).id, statement["object"]["id"].toString(),
            statement["id"].toString().toLower(), shortSum(QJsonDocument(outcome).toJson(QJsonDocument::Compact))};
}

/// Every statement known to have been sent, by student and activity.
class SentStatements {
public:
    explicit SentStatements(QString path) : m_path(std::move(path)) {
        if (!QFile::exists(m_path)) return;
        const auto file = readLabelledFile<SentFile>(m_path, 1024 * megabyte, Tr::tr("The file is damaged.")).orThrow();
        for (const SentStatement& sent : file.statements) m_sent[{sent.student, sent.activity}] << sent;
    }

    /// One that another computer sent has taken the place of those from here.
    void notice(const SentStatement& inStore, const QSet<QString>& allInStore) {
        QList<SentStatement>& known = m_sent[{inStore.student, inStore.activity}];
        if (std::ranges::count(known, inStore.statement, &SentStatement::statement) > 0) return;
        for (SentStatement& sent : known)
            if (sent.state == SentState::Standing && !allInStore.contains(sent.statement))
                sent.state = SentState::ToVoid;
        known << inStore;
    }

    /// Gives it the id of the statement that already says the same, or else one that has never been used.
    void makeCurrent(QJsonObject& statement) {
        SentStatement wanted = summaryOf(statement);
        QList<SentStatement>& known = m_sent[{wanted.student, wanted.activity}];
        const auto same = std::ranges::find_if(known, [&](const SentStatement& sent) {
            return sent.state == SentState::Standing && sent.outcome == wanted.outcome;
        });
        if (same != known.end()) {
            wanted.statement = same->statement;
        } else {
            QByteArray earlier;
            for (const SentStatement& sent : std::as_const(known)) earlier += sent.statement.toLatin1();
            if (!earlier.isEmpty()) wanted.statement = statementId(wanted.statement.toLatin1() + earlier);
            known << wanted;
        }
        statement["id"] = wanted.statement;
        m_current << wanted.statement;
    }

    /// Of these students and activities, all but the current ones.
    QList<SentStatement> supersede(const QSet<QString>& students, const QStringList& activities) {
        QList<SentStatement> superseded;
        for (QList<SentStatement>& known : m_sent)
            for (SentStatement& sent : known) {
                if (sent.state == SentState::Voided || m_current.contains(sent.statement)) continue;
                if (!students.contains(sent.student) || !activities.contains(sent.activity)) continue;
                sent.state = SentState::ToVoid;
                superseded << sent;
                m_superseded << sent.statement;
            }
        return superseded;
    }

    void confirmVoided() {
        for (QList<SentStatement>& known : m_sent)
            for (SentStatement& sent : known)
                if (m_superseded.contains(sent.statement)) sent.state = SentState::Voided;
    }

    void save() const {
        SentFile file;
        for (const QList<SentStatement>& known : m_sent) file.statements << known;
        writePrivateFile(m_path, labelledJson(file)).orThrow();
    }

private:
    QString m_path;
    QMap<std::pair<QString, QString>, QList<SentStatement>> m_sent;
    QSet<QString> m_current, m_superseded;
};

QSet<QString> studentsSpokenFor(const Gradebook& book) {
    QSet<QString> students;
    for (const StudentGrades& student : book.students)
        if (student.sender.rivals.isEmpty()) students << student.sender.key.id;
    return students;
}

} // namespace

Result<Delivery> deliverGrades(const Lrs& lrs, const ProjectFile& file, const Gradebook& book,
                               const TeacherMarks& marks, const QUrl& home, Progress& progress) {
    return guarded({}, [&] {
        Progress preparing(progress, 0, 0.1F), sending(progress, 0.1F, 0.9F), voiding(progress, 0.9F, 1);
        QList<QJsonObject> statements = statementsOf(book, marks, home, preparing).orThrow();
        const QStringList activities = activityIdsOf(book.project, home);
        const QString name = "sent-" + shortSum(lrs.endpoint.toEncoded() + ' ' + siteOf(home).toUtf8()) + ".json";
        SentStatements sent(CourseVault(file).pathOf(name).orThrow());

        QList<SentStatement> inStore;
        QSet<QString> idsInStore;
        readStatements(lrs, activities.first(), preparing, [&](const QJsonObject& statement) {
            if (!isOurStatement(statement, home)) return;
            inStore << summaryOf(statement);
            idsInStore << inStore.last().statement;
        }).orThrow();
        for (const SentStatement& held : std::as_const(inStore)) sent.notice(held, idsInStore);

        for (QJsonObject& statement : statements) sent.makeCurrent(statement);
        QList<QJsonObject> voids;
        int standing = 0;
        for (const SentStatement& old : sent.supersede(studentsSpokenFor(book), activities)) {
            voids << voidingStatement(old.statement, home);
            standing += idsInStore.isEmpty() || idsInStore.contains(old.statement) ? 1 : 0;
        }
        // Before anything is sent, since a request that fails may still have been stored.
        sent.save();
        const auto held = statements.removeIf(
            [&](const QJsonObject& statement) { return idsInStore.contains(statement["id"].toString()); });
        Delivery delivery = sendStatements(lrs, statements, sending).orThrow();
        delivery.known += int(held);
        sendStatements(lrs, voids, voiding).orThrow();
        delivery.voided = standing;
        sent.confirmVoided();
        sent.save();
        return delivery;
    });
}

} // namespace quad

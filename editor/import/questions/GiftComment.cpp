#include "editor/import/questions/GiftComment.h"

#include "editor/import/questions/BankReading.h"
#include "runtime/model/serialization/TableCodec.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace quad {

namespace {
QString checksumOf(const QString& source) {
    return QCryptographicHash::hash(source.simplified().toUtf8(), QCryptographicHash::Sha256).toHex().left(8);
}

QJsonObject answerJson(const Answer& answer) {
    QJsonObject json;
    if (!answer.text.isEmpty()) json["text"] = answer.text;
    if (answer.credit != 0) json["credit"] = answer.credit;
    if (!answer.feedback.isEmpty()) json["feedback"] = answer.feedback;
    if (!answer.match.isEmpty()) json["match"] = answer.match;
    if (answer.value != 0) json["value"] = answer.value;
    if (answer.tolerance != 0) json["tolerance"] = answer.tolerance;
    if (answer.wildcard) json["wildcard"] = true;
    return json;
}

Answer answerOfJson(const QJsonValue& json) {
    return {.text = json["text"].toString(),
            .credit = std::clamp(json["credit"].toDouble(), -1.0, 1.0),
            .feedback = json["feedback"].toString(),
            .match = json["match"].toString(),
            .value = std::clamp(json["value"].toDouble(), -1e300, 1e300),
            .tolerance = std::clamp(json["tolerance"].toDouble(), 0.0, 1e300),
            .wildcard = json["wildcard"].toBool()};
}
} // namespace

QString GiftComment::line(const QString& source) const {
    QJsonObject json;
    if (points != 1) json["points"] = QString::number(double(points), 'g', 9).toDouble();
    if (!starter.isEmpty()) json["starter"] = starter;
    if (!unit.isEmpty()) json["unit"] = unit;
    if (type) json["type"] = questionTypeKey(*type);
    if (answers) {
        QJsonArray list;
        for (const Answer& answer : *answers) list << answerJson(answer);
        json["answers"] = list;
        json["check"] = checksumOf(source);
    }
    if (whole) {
        json["whole"] = QJsonDocument::fromJson(tableToJson(*whole)).object();
        json["check"] = checksumOf(source);
    }
    return json.isEmpty() ? QString()
                          : QString(start) + ' ' + QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n';
}

GiftComment GiftComment::read(const QString& line, const QString& source) {
    const QJsonObject json = QJsonDocument::fromJson(line.section(':', 1).toUtf8()).object();
    GiftComment comment{.points = float(std::clamp(json["points"].toDouble(1), -1.0, 1e6)),
                        .starter = json["starter"].toString(),
                        .unit = json["unit"].toString()};
    if ((json.contains("answers") || json.contains("whole")) && json["check"] != checksumOf(source)) return comment;
    if (json.contains("whole"))
        comment.whole = tableFromJson<Question>(QJsonDocument(json["whole"].toObject()).toJson()).orThrow();
    for (size_t type = 0; type < choices(QuestionType()).size(); ++type)
        if (json["type"] == questionTypeKey(QuestionType(type))) comment.type = QuestionType(type);
    if (comment.type && json.contains("answers")) {
        comment.answers.emplace();
        for (const QJsonValue answer : json["answers"].toArray()) comment.answers->append(answerOfJson(answer));
    }
    return comment;
}

} // namespace quad

#include "runtime/learning/FeedbackFile.h"

#include "runtime/learning/questions/TypedText.h"
#include "runtime/model/serialization/LabelledFile.h"

namespace quad {

// As in a manifest, the signatures are on the first line and cover every byte after it.

QByteArray signedFeedback(const FeedbackFile& file, const QList<SigningKey>& keys) {
    const QByteArray message = labelledJson(file).mid(qstrlen("{\n"));
    QByteArrayList signatures;
    for (const SigningKey& key : keys) signatures << key.sign(message).toHex();
    return R"({"signatures": ")" + signatures.join(' ') + "\",\n" + message;
}

Result<Feedback> readFeedback(const QString& path, CourseId course, const QString& studentId,
                              const QByteArrayList& publicKeys) {
    return guarded(path, [&] {
        const QByteArray text = readFile(path, 32 * megabyte).orThrow();
        QJsonObject json = parseLabelled(text, FeedbackFile::label, FeedbackFile::newestFormat,
                                         Tr::tr("This is not a feedback file."));
        const QByteArrayList signatures = json.take("signatures").toString().toLatin1().split(' ').mid(0, 100);
        if (json["course"].toString() != course.toString()) refuse(Tr::tr("This feedback is for another course."));

        const QByteArray message = text.mid(text.indexOf('\n') + 1);
        bool genuine = false;
        for (const QByteArray& key : publicKeys)
            for (const QByteArray& signature : signatures)
                genuine = genuine || isSignedBy(QByteArray::fromHex(key), message, QByteArray::fromHex(signature));
        if (!genuine) refuse(Tr::tr("This file has been changed, or does not come from the teacher of this course."));

        const FeedbackFile file = tableFromJson<FeedbackFile>('{' + message).orThrow();
        if (!file.studentIds.contains(foldedName(studentId))) refuse(Tr::tr("This feedback is for another student."));
        return file.feedback;
    });
}

} // namespace quad

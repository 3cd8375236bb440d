#include "runtime/learning/questions/TypedText.h"

#include <QRegularExpression>

namespace quad {

namespace {
QChar withoutTypography(QChar character) {
    const qsizetype found = QStringView(u"‘’“”−–。").indexOf(character);
    return found < 0 ? character : QStringView(u"''\"\"--.")[found];
}

bool isRaised(QChar character) {
    return character.decompositionTag() == QChar::Super && !QStringView(u"™℠ºª").contains(character);
}
} // namespace

QString foldedName(const QString& text) {
    QString folded;
    for (const QChar character : text.normalized(QString::NormalizationForm_KC).toCaseFolded())
        if (!character.isSpace() && character.category() != QChar::Other_Format) folded += withoutTypography(character);
    return folded;
}

QString inPlainCharacters(const QString& text) {
    QString marked;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (text[at].decompositionTag() == QChar::Fraction) marked += ' ';
        if (isRaised(text[at]) && (at == 0 || !isRaised(text[at - 1]))) {
            qsizetype end = at;
            while (end < text.size() && isRaised(text[end])) ++end;
            // Raised digits before a fraction slash are a numerator.
            marked += end < text.size() && text[end] == u'⁄' ? ' ' : '^';
        }
        marked += text[at];
    }
    QString plain;
    for (const QChar character : marked.normalized(QString::NormalizationForm_KC))
        if (character.category() != QChar::Other_Format) plain += withoutTypography(character);
    return plain.replace(u'⁄', '/').replace(u'∕', '/').simplified();
}

QString tidiedAnswer(const QString& text) {
    static const QRegularExpression spareSpace(R"((?<!\d) | (?!\d+/\d))");
    return inPlainCharacters(text).remove(spareSpace);
}

bool matchesWildcards(const QString& pattern, const QString& text, const std::function<QString(const QString&)>& tidy) {
    static const QRegularExpression star(R"((?<!\\)\*)");
    QStringList parts = pattern.split(star);
    for (QString& part : parts) part = tidy(part.replace("\\*", "*"));
    if (parts.size() == 1) return text == parts.first();
    if (!text.startsWith(parts.first())) return false;
    qsizetype at = parts.takeFirst().size();
    const QString last = parts.takeLast();
    for (const QString& part : std::as_const(parts)) {
        at = text.indexOf(part, at);
        if (at < 0) return false;
        at += part.size();
    }
    return text.size() - at >= last.size() && text.endsWith(last);
}

} // namespace quad

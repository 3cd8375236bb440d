#include "editor/import/questions/OptionKeys.h"

#include "editor/import/questions/BankReading.h"

#include <QRegularExpression>

namespace quad {

namespace {
constexpr QStringView cyrillicLabels = u"абвгдежзик";

QChar twinOf(QChar letter, QStringView from, QStringView to) {
    const qsizetype at = from.indexOf(letter);
    return at < 0 ? letter : to[at];
}

QChar asLatin(QChar lower) {
    return twinOf(lower, u"авсеαβε", u"abceabe");
}

QChar asCyrillic(QChar lower) {
    return twinOf(lower, u"abe", u"аве");
}

bool isCyrillic(QChar letter) {
    return letter.script() == QChar::Script_Cyrillic;
}

bool isNumber(const QString& label) {
    return !label.isEmpty() && label[0].isDigit();
}

QStringList partsOfKey(const QString& key) {
    static const QRegularExpression separator(R"([,;&、，；|\n]|\b(?i:and)\b| и )");
    QStringList parts = key.split(separator);
    for (QString& part : parts) part = part.trimmed();
    parts.removeAll(QString());
    return parts.mid(0, maxAnswers);
}

qsizetype placeOfText(const OptionList& options, const QString& text) {
    if (text.isEmpty()) return -1;
    if (options.texts.contains(text)) return options.texts.indexOf(text);
    QList<qsizetype> places;
    for (qsizetype place = 0; place < options.texts.size(); ++place)
        if (options.texts[place].simplified().compare(text.simplified(), Qt::CaseInsensitive) == 0) places << place;
    return places.size() == 1 ? places.first() : -1;
}

QSet<qsizetype> placesByText(const OptionList& options, const QString& key) {
    static const QRegularExpression bar(R"(\s*[|\n]\s*)");
    if (const qsizetype whole = placeOfText(options, key); whole >= 0) return {whole};
    for (const QStringList& parts : {key.split(bar), partsOfKey(key)}) {
        QSet<qsizetype> places;
        for (const QString& part : parts.mid(0, maxAnswers)) places << placeOfText(options, part);
        if (!places.contains(-1) && places.size() == parts.size()) return places;
    }
    return {};
}

/// The letters or numbers of “B”, “Option 2”, “A, C” or “AC”; none if the key is something else.
QStringList labelsInKey(const QString& key, bool alsoText) {
    static const QRegularExpression label(
        R"(^(?:option|choice|answer|вариант|选项)?\s*\(?([a-zа-кс]|[αβε]|\d{1,3})(?:[.)。]|(?<=\d)\.0+)?$)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression run(R"(^[A-Za-zА-КСа-кс\s]{2,20}$)"), numbers(R"(^\d+(?:\s+\d+)+$)");
    const QString narrow = narrowed(key).trimmed();
    QStringList parts = narrow.contains(numbers) ? narrow.simplified().split(' ') : partsOfKey(narrow);
    if (parts.size() == 1 && !narrow.contains(label) && narrow.contains(run)) {
        parts = narrow.simplified().remove(' ').split("", Qt::SkipEmptyParts);
        // “bad” is a word.
        if (alsoText && (narrow != narrow.toUpper() || !std::ranges::is_sorted(parts))) return {};
    }
    for (QString& part : parts) part = label.match(part).captured(1);
    return parts.contains(QString()) || parts.removeDuplicates() > 0 ? QStringList() : parts;
}

/// For a key such as “B. Rome”, whose letter and text agree.
qsizetype placeOfSpeltKey(const OptionList& options, const QString& key) {
    static const QRegularExpression spelt(R"(^\(?(\p{L}|\d{1,3})\s?[.)．、）]\s*(\S.*)$)");
    const QRegularExpressionMatch match = spelt.match(key);
    const qsizetype place = placeOfText(options, match.captured(2));
    const QString label = options.labels.value(place), given = narrowed(match.captured(1)).toLower();
    return !label.isEmpty() && (label == given || (!isNumber(label) && asLatin(label[0]) == asLatin(given[0]))) ? place
                                                                                                                : -1;
}

[[noreturn]] void refuseTwoWayKey(const QString& key, const QString& one, const QString& other) {
    refuse(Tr::tr("The answer “%1” could mean “%2” or “%3”. Write the right option's label and text, like “B. Rome”.")
               .arg(key.left(40), one.left(40), other.left(40)));
}

QString textsAt(const OptionList& options, const QSet<qsizetype>& places) {
    QStringList texts;
    for (qsizetype place = 0; place < options.texts.size(); ++place)
        if (places.contains(place)) texts << options.texts[place];
    return texts.join(", ");
}
} // namespace

qsizetype placeInAlphabet(QChar letter) {
    return letter >= 'a' && letter <= 'z' ? letter.unicode() - 'a' : cyrillicLabels.indexOf(letter);
}

QStringList labelsInOneAlphabet(QStringList labels) {
    for (QString& label : labels) label = narrowed(label).toLower();
    const bool cyrillic = labels.contains("б");
    for (QString& label : labels)
        if (label.size() == 1) label = cyrillic ? asCyrillic(label[0]) : asLatin(label[0]);
    return labels;
}

void OptionKeys::learn(const OptionList& options, const QString& key) {
    const bool byText = !placesByText(options, key).isEmpty();
    const QStringList labels = labelsInKey(key, byText);
    const auto fits = [&](const QString& label) {
        const QChar letter = label[0].toLower();
        return isNumber(label) ? label.toInt() <= options.texts.size()
                               : placeInAlphabet(asLatin(letter)) < options.texts.size();
    };
    const bool byLabel = !labels.isEmpty() && std::ranges::all_of(labels, fits);
    m_texts = m_texts || (byText && !byLabel);
    if (byText || !byLabel) return;
    for (const QString& label : labels) {
        const QChar letter = label[0].toLower();
        m_numbers = m_numbers || isNumber(label);
        m_letters = m_letters || !isNumber(label);
        m_zero = m_zero || label == "0";
        m_lastNumber = m_lastNumber || (label.toInt() > 0 && options.texts.value(label.toInt()).isEmpty() &&
                                        !options.texts.value(label.toInt() - 1).isEmpty());
        m_latinOrder = m_latinOrder || QStringView(u"cdс").contains(letter);
        m_cyrillicOrder = m_cyrillicOrder || QStringView(u"бгд").contains(letter);
    }
}

qsizetype OptionKeys::placeOfNumber(const OptionList& options, const QString& label) const {
    const int number = label.toInt();
    const bool fromZero = m_zero && !m_lastNumber;
    if (!isNumber(options.labels.value(0))) return fromZero ? number : number - 1;
    const qsizetype place = options.labels.indexOf(QString::number(number));
    if (fromZero && place >= 0 && !options.labels.contains("0"))
        refuse(Tr::tr("The options are numbered from 1, but some answers are 0. Number both in the same way."));
    return place;
}

qsizetype OptionKeys::placeOfLetter(const OptionList& options, QChar letter) const {
    const QChar lower = letter.toLower();
    const QString first = options.labels.value(0);
    const bool lettered = !first.isEmpty() && !isNumber(first), cyrillic = lettered && isCyrillic(first[0]);
    if (lettered && options.labels.contains(QString(lower))) return options.labels.indexOf(QString(lower));
    if (!isCyrillic(lower) && !cyrillic)
        return lettered ? options.labels.indexOf(QString(asLatin(lower))) : placeInAlphabet(asLatin(lower));
    // В looks like the second Latin letter, and is the third Cyrillic one.
    const qsizetype latin = placeInAlphabet(asLatin(lower)), russian = placeInAlphabet(asCyrillic(lower));
    if (options.texts.value(russian).isEmpty() || latin == russian) return latin;
    if (options.texts.value(latin).isEmpty()) return russian;
    if (m_latinOrder != m_cyrillicOrder) return m_latinOrder ? latin : russian;
    if (!m_cyrillicOrder && lettered && !cyrillic && letter.isUpper()) return latin;
    refuseTwoWayKey(letter, options.texts[latin], options.texts[russian]);
}

/// For a key that is both one option's label and another's text.
std::optional<bool> OptionKeys::meansLabels(const OptionList& options, const QStringList& labels) const {
    const bool number = isNumber(labels.first());
    const bool likeHeadings = !options.labels.value(0).isEmpty() && number == isNumber(options.labels.first());
    const bool seen = number ? m_numbers : m_letters;
    if (m_labelsExpected && likeHeadings && labels.size() == 1) return true;
    if (seen) return m_texts || labels.size() > 1 ? std::nullopt : std::optional(true);
    return m_texts || !likeHeadings ? std::optional(false) : std::nullopt;
}

QSet<qsizetype> OptionKeys::find(const OptionList& options, const QString& key) const {
    QSet<qsizetype> byText = placesByText(options, key);
    if (const qsizetype spelt = placeOfSpeltKey(options, key); spelt >= 0 && byText.isEmpty()) return {spelt};
    const QStringList labels = labelsInKey(key, !byText.isEmpty());
    if (labels.isEmpty()) return byText;
    // “A, C” as a list of labels and as a list of texts has the same parts; “AC” as one text has not.
    const std::optional<bool> labelled =
        byText.isEmpty() ? true : meansLabels(options, byText.size() == labels.size() ? labels.mid(0, 1) : labels);
    if (labelled == false) return byText;
    QSet<qsizetype> byLabel;
    for (const QString& label : labels) {
        const qsizetype place = isNumber(label) ? placeOfNumber(options, label) : placeOfLetter(options, label[0]);
        if (options.texts.value(place).isEmpty()) return byText;
        const QString own = options.labels.value(place);
        if (!own.isEmpty() && options.labels.count(own) > 1)
            refuse(Tr::tr("Two options have the label “%1”.").arg(own.toUpper()));
        byLabel << place;
    }
    if (!labelled && byLabel != byText) refuseTwoWayKey(key, textsAt(options, byLabel), textsAt(options, byText));
    return byLabel;
}

QSet<qsizetype> OptionKeys::require(const OptionList& options, const QString& key) const {
    QSet<qsizetype> places = find(options, key);
    if (places.isEmpty()) refuse(Tr::tr("The answer “%1” is not one of the options.").arg(key.left(40)));
    return places;
}

} // namespace quad

#include "runtime/wayfinding/PlaceSearch.h"

#include <QRegularExpression>

namespace quad {

namespace {

constexpr qsizetype longestSearch = 100; // letters
constexpr int noMatch = 1000;

/// Lower-case letters and digits, with one space between words.
QString foldedForSearch(const QString& text) {
    static const QHash<QChar, QString> spelt{{u'ß', "ss"}, {u'æ', "ae"}, {u'œ', "oe"}, {u'ø', "o"},
                                             {u'ł', "l"},  {u'đ', "d"},  {u'ı', "i"}};
    QString folded;
    for (const QChar letter : text.left(3 * longestSearch).normalized(QString::NormalizationForm_KD).toCaseFolded()) {
        if (letter.isLetterOrNumber() || letter.isSurrogate())
            folded += spelt.value(letter, letter);
        else if (!letter.isMark() && letter != u'\'' && letter != u'’')
            folded += ' ';
    }
    return folded.simplified();
}

/// The fewest letters to add, drop, change or swap for `word` to be a part of `text`.
int slipsWithin(QStringView word, QStringView text) {
    const auto priceOf = [](QChar letter) { return letter.isDigit() ? noMatch : 1; };
    std::vector<int> older(size_t(text.size()) + 1), old = older, row = older;
    for (qsizetype i = 0; i < word.size(); ++i) {
        std::swap(older, old);
        std::swap(old, row);
        const int price = priceOf(word[i]);
        row[0] = old[0] + price;
        for (qsizetype k = 0; k < text.size(); ++k) {
            int least =
                std::min({old[k] + (word[i] == text[k] ? 0 : price), old[k + 1] + price, row[k] + priceOf(text[k])});
            if (i > 0 && k > 0 && word[i] == text[k - 1] && word[i - 1] == text[k])
                least = std::min(least, older[k - 1] + price);
            row[k + 1] = least;
        }
    }
    return std::ranges::min(row);
}

/// Chinese names are shortened by leaving characters out, as 图书馆 to 图馆.
bool abbreviates(QStringView word, QStringView text) {
    qsizetype next = 0;
    return std::ranges::all_of(word, [&](QChar letter) { return (next = text.indexOf(letter, next) + 1) > 0; });
}

/// Lower is better.
int rankOfWord(const QString& word, const QString& name) {
    const QString spaced = ' ' + name + ' ';
    if (spaced.contains(' ' + word + ' ')) return 0;
    if (spaced.contains(' ' + word)) return 1;
    if (name.contains(word)) return 3;
    const bool han = word.front().script() == QChar::Script_Han;
    if (han && abbreviates(word, name)) return 8;
    const int allowed = int(word.size()) / (han ? 3 : 4), slips = allowed > 0 ? slipsWithin(word, name) : noMatch;
    return slips <= std::min(allowed, 2) ? 10 * slips : noMatch;
}

QString unspaced(QString text) {
    return text.remove(' ');
}

int rankOfName(const QString& query, const QString& name, const QString& surroundings) {
    constexpr int elsewhere = 4, notWhole = 2;
    if (unspaced(query) == unspaced(name)) return 0;
    int rank = notWhole;
    bool named = false;
    for (const QString& word : query.split(' ')) {
        const int own = rankOfWord(word, name), other = own == 0 ? noMatch : elsewhere + rankOfWord(word, surroundings);
        named = named || own <= other;
        rank += std::min(own, other);
    }
    return std::min(named ? rank : noMatch, elsewhere + rankOfWord(unspaced(query), unspaced(name)));
}

} // namespace

PlaceSearch::PlaceSearch(const std::vector<Place>& places) {
    for (const Place& place : places) {
        Entry& entry = m_entries.emplace_back(Entry{&place});
        // "WC 2" is as good a match for "WC" as the first one.
        static const QRegularExpression copyNumber(R"((?<=\p{L}) \d{1,2}$)");
        for (const QString& name : place.searchNames)
            if (const QString folded = foldedForSearch(name); !folded.isEmpty())
                entry.names << folded << QString(folded).remove(copyNumber);
        entry.names.removeDuplicates();
        entry.surroundings = foldedForSearch(place.name + ' ' + place.address() + ' ' + labelOf(place.kind));
    }
}

std::vector<const Place*> PlaceSearch::find(const QString& query,
                                            const std::function<float(const Place&)>& distanceTo) const {
    const QString folded = foldedForSearch(query).left(longestSearch).trimmed();
    std::vector<std::tuple<int, qsizetype, float, const Place*>> ranked;
    for (const Entry& entry : folded.isEmpty() ? std::span<const Entry>() : std::span(m_entries)) {
        std::pair<int, qsizetype> best{noMatch, 0};
        for (const QString& name : entry.names)
            best = std::min(best, {rankOfName(folded, name, entry.surroundings), name.size()});
        if (best.first < noMatch) ranked.emplace_back(best.first, best.second, distanceTo(*entry.place), entry.place);
    }
    std::ranges::sort(ranked);
    std::vector<const Place*> found;
    found.reserve(ranked.size());
    for (const auto& [rank, length, distance, place] : ranked) found.push_back(place);
    return found;
}

} // namespace quad

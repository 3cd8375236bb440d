#include "Characters.h"

#include <QChar>

bool u_isalpha(std::int32_t character) {
    return QChar::isLetter(char32_t(character));
}

bool u_isalnum(std::int32_t character) {
    return u_isalpha(character) || QChar::isDigit(char32_t(character));
}

bool u_isspace(std::int32_t character) {
    return QChar::isSpace(char32_t(character));
}

bool u_islower(std::int32_t character) {
    return QChar::isLower(char32_t(character));
}

bool u_isupper(std::int32_t character) {
    return QChar::isUpper(char32_t(character));
}

std::int32_t u_tolower(std::int32_t character) {
    return std::int32_t(QChar::toLower(char32_t(character)));
}

std::int32_t u_toupper(std::int32_t character) {
    return std::int32_t(QChar::toUpper(char32_t(character)));
}

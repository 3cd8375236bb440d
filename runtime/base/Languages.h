#pragma once

#include <QLocale>

#include <vector>

namespace quad {

struct Language {
    QString code; ///< Such as "zh_CN". Empty stands for the system's.
    QString name; ///< In that language itself.
};

std::vector<Language> knownLanguages();
/// The user's setting, which the editor and the player share. QUADRANGLE_LANGUAGE overrides it.
QString chosenLanguage();
/// The code of the language in use.
QString presentLanguage();
/// Stores the setting and applies it.
void chooseLanguage(const QString& code);
/// Loads Quadrangle's and Qt's translations, and sets the locale for dates and numbers.
void applyLanguage(const QString& code);

} // namespace quad

#include "runtime/base/Languages.h"

#include "runtime/base/Tr.h"
#include "runtime/platform/UserFolders.h"

#include <QLibraryInfo>
#include <QTranslator>

namespace quad {

std::vector<Language> knownLanguages() {
    return {{{}, Tr::tr("Auto")}, {"en", "English"}, {"zh_CN", "简体中文"}, {"ru", "Русский"}};
}

QString chosenLanguage() {
    return qEnvironmentVariable("QUADRANGLE_LANGUAGE", userSettings("common").value("language").toString());
}

QString presentLanguage() {
    return Tr::tr("en", "the code of this language");
}

void chooseLanguage(const QString& code) {
    userSettings("common").setValue("language", code);
    applyLanguage(code);
}

void applyLanguage(const QString& code) {
    const QLocale system = QLocale::system();
    QString chosen;
    for (const QString& wanted : code.isEmpty() ? system.uiLanguages() : QStringList{code})
        for (const Language& language : knownLanguages())
            if (chosen.isEmpty() && !language.code.isEmpty() &&
                QLocale(wanted).language() == QLocale(language.code).language())
                chosen = language.code;
    if (chosen.isEmpty()) chosen = "en";
    const bool ownFormats =
        system.language() != QLocale::C && (code.isEmpty() || system.language() == QLocale(chosen).language());
    QLocale::setDefault(ownFormats ? system : QLocale(chosen == "en" ? "en_GB" : chosen));
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>());
    for (const QString& file :
         {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_", QString(":/translations/quadrangle_")})
        if (auto* translator = new QTranslator(QCoreApplication::instance()); translator->load(file + chosen + ".qm"))
            QCoreApplication::installTranslator(translator);
}

} // namespace quad

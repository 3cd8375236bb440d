#include "runtime/player/shell/Preferences.h"

#include "runtime/assets/kit/Kit.h"
#include "runtime/platform/UserFolders.h"
#include "runtime/widgets/Hud.h"

#include <QKeySequence>
#include <QRegularExpression>

namespace quad {

namespace {
constexpr std::array storedSwitches{
    std::pair("fullScreen", &Preferences::fullScreen),     std::pair("showFrameRate", &Preferences::showFrameRate),
    std::pair("knowsKeys", &Preferences::knowsKeys),       std::pair("listView", &Preferences::listView),
    std::pair("highContrast", &Preferences::highContrast), std::pair("reducedMotion", &Preferences::reducedMotion),
    std::pair("avoidStairs", &Preferences::avoidStairs)};
}

int latinKey(int key) {
    const qsizetype place = key > 0xFFFF ? -1 : QStringView(u"ФИСВУАПРШОЛДЬТЩЗЙКЫЕГМЦЧНЯ").indexOf(QChar(key));
    return place < 0 ? key : Qt::Key_A + int(place);
}

int Preferences::standardKeyFor(int pressed) const {
    const int key = latinKey(pressed);
    if (const auto* bound = std::ranges::find(keys, key); bound != keys.end())
        return standardKeys[size_t(bound - keys.begin())];
    return std::ranges::count(standardKeys, key) > 0 ? 0 : key;
}

void Preferences::bind(Control control, int key) {
    std::ranges::replace(keys, latinKey(key), int(keys[size_t(control)]));
    keys[size_t(control)] = latinKey(key);
}

QString Preferences::keyName(Control control) const {
    const int key = keys[size_t(control)];
    return key == Qt::Key_Shift     ? "Shift"
           : key == Qt::Key_Control ? "Ctrl"
           : key == Qt::Key_Alt     ? "Alt"
                                    : QKeySequence(key).toString(QKeySequence::NativeText);
}

QString Preferences::styleSheet() const {
    static const QRegularExpression fontSize(R"(font-size: (\d+)px)");
    const QString sheet = styleSheetNamed("player") + (highContrast ? styleSheetNamed("contrast") : QString());
    QString sized;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : fontSize.globalMatch(sheet)) {
        sized += sheet.mid(copied, match.capturedStart(1) - copied);
        sized += QString::number(scaled(match.captured(1).toInt()));
        copied = match.capturedEnd(1);
    }
    return sized + sheet.mid(copied);
}

Preferences Preferences::load() {
    const QSettings settings = userSettings("player");
    Preferences loaded;
    loaded.volume = qBound(0.0F, settings.value("volume", loaded.volume).toFloat(), 1.0F);
    loaded.quality = Quality(std::clamp(settings.value("quality").toInt(), 0, int(Quality::High)));
    loaded.textScale = std::clamp(settings.value("textScale").toInt(), 100, 200);
    for (const auto& [name, member] : storedSwitches) loaded.*member = settings.value(name).toBool();
    if (const KitPiece* piece = findKitPiece(settings.value("avatar").toString());
        piece && piece->group == KitGroup::People)
        loaded.avatar = piece->name;
    for (size_t i = 0; i < standardKeys.size(); ++i)
        if (const int key = settings.value(QString("keys/") + keyOf(Control(i))).toInt(); key > 0)
            loaded.bind(Control(i), key);
    return loaded;
}

void Preferences::store() const {
    QSettings settings = userSettings("player");
    settings.setValue("volume", double(volume));
    settings.setValue("quality", int(quality));
    settings.setValue("textScale", textScale);
    for (const auto& [name, member] : storedSwitches) settings.setValue(name, this->*member);
    settings.setValue("avatar", avatar);
    for (size_t i = 0; i < keys.size(); ++i) settings.setValue(QString("keys/") + keyOf(Control(i)), keys[i]);
}

} // namespace quad

#include "editor/import/questions/BankFormat.h"

#include <algorithm>
#include <array>

namespace quad {

const BankFormat& bankFormatOf(const QStringList& lines) {
    // Among equals the first wins.
    static const std::array formats{&csvFormat, &aikenFormat, &giftFormat};
    std::array<qsizetype, formats.size()> likeness{};
    std::ranges::transform(formats, likeness.begin(),
                           [&](const BankFormat* format) { return format->likeness(lines); });
    return *formats[size_t(std::ranges::max_element(likeness) - likeness.begin())];
}

const XmlBankFormat* xmlBankFormatOf(const QByteArray& bytes) {
    const QString root = xmlRootOf(bytes);
    for (const XmlBankFormat* format : {&moodleXmlFormat, &qti1Format, &qti2Format})
        if (root == QLatin1String(format->root)) return format;
    return nullptr;
}

} // namespace quad

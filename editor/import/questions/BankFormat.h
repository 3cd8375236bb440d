#pragma once

#include "editor/files/XmlTree.h"

#include <QStringList>

#include <limits>

namespace quad {

class BankBuilder;

/// A way to write questions in a file. A new one is a source file that defines it, and a line in BankFormat.cpp.
struct BankFormat {
    static constexpr qsizetype certain = std::numeric_limits<qsizetype>::max();

    const char* name;
    /// How many questions the lines seem to hold in this format, or `certain`.
    qsizetype (*likeness)(const QStringList& lines);
    void (*read)(const QStringList& lines, BankBuilder& builder);
    bool mayBeEmpty = false; ///< Whether a file without questions is a sound one.
};

/// The format that the lines are most like.
const BankFormat& bankFormatOf(const QStringList& lines);

extern const BankFormat aikenFormat, csvFormat, giftFormat;

/// The same for XML, which is told by its outermost element.
struct XmlBankFormat {
    const char* name;
    const char* root;
    void (*read)(const XmlNode& root, BankBuilder& builder);
    bool mixesText = false; ///< Its texts are HTML elements among its own.
};

/// Null if it is none of them.
const XmlBankFormat* xmlBankFormatOf(const QByteArray& bytes);

extern const XmlBankFormat moodleXmlFormat, qti1Format, qti2Format;

} // namespace quad

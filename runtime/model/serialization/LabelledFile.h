#pragma once

#include "runtime/base/Files.h"
#include "runtime/model/serialization/TableCodec.h"

namespace quad {

// A JSON file that starts with what it is and its format. The struct names them as `label` and `newestFormat`.

/// Puts `lines`, such as `"format": 2`, before the first key of the object that `out` holds.
QByteArray withHeader(const JsonWriter& out, const QByteArray& lines);
/// Refuses with `notOne` a file of another kind, and with its own words one of a newer format.
QJsonObject parseLabelled(const QByteArray& text, const char* label, int newestFormat, const QString& notOne);

/// In the oldest format that can hold it. A part of a project, which counts its formats further, needs the newest.
template <class Stored>
QByteArray labelledJson(const Stored& value) {
    JsonWriter out;
    Codec<Stored>::write(out, value);
    return withHeader(out, QByteArray(R"("quadrangle": ")") + Stored::label + "\",\n  \"format\": " +
                               QByteArray::number(std::min(out.format(), Stored::newestFormat)));
}

template <class Stored>
Result<Stored> readLabelledFile(const QString& path, qint64 limit, const QString& notOne) {
    return guarded(path, [&] {
        const QByteArray text = readFile(path, limit).orThrow();
        JsonReader in(text);
        Stored value;
        Codec<Stored>::read(in, parseLabelled(text, Stored::label, Stored::newestFormat, notOne), {}, value);
        return value;
    });
}

} // namespace quad

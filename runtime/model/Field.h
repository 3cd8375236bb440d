#pragma once

#include "runtime/base/Tr.h"

#include <span>

namespace quad {

enum class Edit {
    Normal,

    Advanced,  ///< Offered under "Advanced".
    Paragraph, ///< Text of several lines.
    Clip,      ///< The name of a clip in the object's model.
    Picture,   ///< This and the next two: an asset of that kind.
    Sound,
    Video,
    Zone,        ///< A trigger zone of the same scene.
    Captions,    ///< An asset of that kind.
    Markdown,    ///< A paragraph that may show pictures of the project.
    Giver,       ///< A receptionist of any studio.
    Person,      ///< A character of any studio.
    Building,    ///< A model that is offered among buildings only.
    Prompt,      ///< Markdown with more room.
    Inside,      ///< Any scene but the map.
    Destination, ///< An object of this scene, or a place in another.
    Typed,       ///< A paragraph with formulas and pictures, but no Markdown.
    Category,    ///< One of an exercise's questions.
    BookFile,    ///< An asset that can be a book.
};

/// One row of a field table. A stored struct lists its rows in `table(row)`, which drives JSON, range checks,
/// reference walks and the inspector.
struct Field {
    const char* key = "";
    const char* label = "";
    const char* unit = "";
    double min = -1e5;
    double max = 1e5;
    const char* tip = "";
    Edit edit = Edit::Normal;
    const char* none = "";    ///< What the inspector calls 0, or no choice.
    int since = 1;            ///< The format of its file that introduced it.
    bool omitDefault = false; ///< It is left out of files while it has its default value.
};

/// A row that the inspector does not offer. Any other row needs an editor for its type, or forms do not compile.
struct StoredField : Field {};

constexpr StoredField stored(const Field& field) {
    return {field};
}

constexpr StoredField stored(const char* key) {
    return {{.key = key}};
}

/// A row that is left out of files while it has its default value.
template <class Row = Field>
constexpr Row sparse(Row field) {
    field.omitDefault = true;
    return field;
}

/// A row that older formats lack. A file needs `format` only once the row has another value than its default.
template <class Row = Field>
constexpr Row since(int format, Row field) {
    field.since = format;
    return sparse(field);
}

/// The name of an enumerator in files and on screen. `choices(E)` lists them in the order of their values.
struct Choice {
    const char* key;
    const char* label;
    int since = 1; ///< The format that introduced it.
};

/// Why a number does not fit its field, or nothing when it does.
QString rangeProblem(const Field& field, double value);

template <class T>
concept HasTable = requires {
    T::table([](auto, const Field&) {});
};

template <class T>
constexpr bool isList = requires(T list) {
    list.constFirst();
};

template <class T>
constexpr bool isId = requires {
    T::generate();
};

template <class E>
QString labelOf(E value) {
    return Tr::tr(choices(value)[size_t(value)].label);
}

template <class E>
const char* keyOf(E value) {
    return choices(value)[size_t(value)].key;
}

} // namespace quad

#pragma once

#include "editor/ui/forms/Controls.h"
#include "editor/ui/forms/Form.h"
#include "editor/ui/forms/Lens.h"

namespace quad {

/// What some editors need to know besides their value.
struct FieldContext {
    ModelRef model;  ///< Whose clips are offered, and which kit piece a Style is for.
    Lens<Step> step; ///< The one that the field belongs to, if any.
};

/// Where an editor goes, and for which field.
struct FieldRow {
    Form& form;
    Field field;
    FieldContext context;
};

/// Calls `show` whenever the value has changed, and only then, so that other edits leave half-typed text alone.
template <class T>
void watchValue(Form& form, const Lens<T>& lens, QWidget* editor,
                const std::type_identity_t<std::function<void(const T&, bool mixed)>>& show) {
    form.onRefresh([=, shown = std::optional<std::pair<T, bool>>()]() mutable {
        const T* value = lens.find();
        if (!value) return;
        const std::pair now(*value, lens.mixed());
        if (std::exchange(shown, now) == now) return;
        const QSignalBlocker quiet(editor);
        show(now.first, now.second);
    });
}

/// What a drop-down list shows.
struct Listing {
    QStringList labels;
    int current = -1;
    bool mixed = false;

    bool operator==(const Listing&) const = default;
};

/// `listing` is asked again after every edit.
void addDropDown(const FieldRow& row, const std::function<Listing()>& listing, const std::function<void(int)>& choose);

template <class T>
using Options = QList<std::pair<QString, T>>;

template <class T>
Listing listingOf(const Lens<T>& lens, const Options<T>& options) {
    Listing listing{{}, -1, lens.mixed()};
    const T* value = lens.find();
    for (const auto& [label, option] : options) {
        if (value && option == *value && !listing.mixed) listing.current = int(listing.labels.size());
        listing.labels << label;
    }
    return listing;
}

/// `options` is asked again after every edit.
template <class T>
void addChoice(const FieldRow& row, const Lens<T>& lens,
               const std::type_identity_t<std::function<Options<T>()>>& options) {
    addDropDown(
        row, [=] { return listingOf(lens, options()); },
        [lens, options, field = row.field](int index) { lens.set(field, options().value(index).second); });
}

} // namespace quad

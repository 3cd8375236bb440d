#pragma once

#include "runtime/model/Field.h"

#include <functional>
#include <memory>
#include <vector>

namespace quad {

/// A value somewhere in the project. It is found again on each use, because every edit replaces the project.
template <class T>
struct Lens {
    std::function<const T*()> find; ///< Null once the value is gone.
    std::function<void(const QString& label, const std::function<void(T&)>& change)> modify;
    /// With several objects selected, the same value in each of them. `modify` changes them all.
    std::function<std::vector<const T*>()> peers;

    /// `part` turns a pointer to T, const or not, into a pointer to something in it, or null.
    template <class Part>
    auto into(Part part) const {
        using U = std::remove_pointer_t<decltype(part(std::declval<T*>()))>;
        const auto self = std::make_shared<const Lens>(*this);
        Lens<U> inner{[=]() -> const U* {
                          const T* whole = self->find();
                          return whole ? part(whole) : nullptr;
                      },
                      [=](const QString& label, const std::function<void(U&)>& change) {
                          self->modify(label, [&](T& whole) {
                              if (U* found = part(&whole)) change(*found);
                          });
                      }};
        if (peers)
            inner.peers = [=] {
                std::vector<const U*> parts;
                for (const T* whole : self->peers())
                    if (const U* found = part(whole)) parts.push_back(found);
                return parts;
            };
        return inner;
    }

    template <class U, class Owner>
    Lens<U> member(U Owner::*member) const {
        return into([member](auto* whole) { return &(whole->*member); });
    }

    bool mixed() const {
        const T* shown = peers ? find() : nullptr;
        return shown && std::ranges::any_of(peers(), [shown](const T* other) { return !(*other == *shown); });
    }

    void set(const Field& field, const T& value) const {
        modify(Tr::tr("Change “%1”").arg(Tr::tr(field.label)), [&](T& stored) { stored = value; });
    }
};

template <class T>
Lens<T> itemOf(const Lens<QList<T>>& list, qsizetype index) {
    return list.into([index](auto* items) { return index < items->size() ? &(*items)[index] : nullptr; });
}

} // namespace quad

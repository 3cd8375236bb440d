#pragma once

#include "editor/ui/forms/UntypedLens.h"
#include "runtime/model/Field.h"

namespace quad {

/// A value somewhere in the project. It is found again on each use, because every edit replaces the project.
template <class T>
class Lens {
public:
    using Change = std::function<void(T&)>;

    /// Finds nothing.
    Lens() = default;

    /// With several objects selected, `peers` gives the same value in each of them, and `modify` changes them all.
    Lens(const std::function<const T*()>& find, const std::function<void(const QString& label, const Change&)>& modify,
         const std::function<std::vector<const T*>()>& peers = {}) {
        UntypedLens::Root root{find, [modify](const QString& label, const UntypedLens::Change& change) {
                                   modify(label, [&](T& value) { change(&value); });
                               }};
        if (peers)
            root.peers = [peers] {
                const std::vector<const T*> found = peers();
                return std::vector<const void*>(found.begin(), found.end());
            };
        m_untyped = UntypedLens(root);
    }

    /// Null once the value is gone.
    const T* find() const { return static_cast<const T*>(m_untyped.find()); }

    void modify(const QString& label, const Change& change) const {
        m_untyped.modify(label, [&](void* value) { change(*static_cast<T*>(value)); });
    }

    void set(const Field& field, const T& value) const {
        m_untyped.modify(Tr::tr("Change “%1”").arg(Tr::tr(field.label)),
                         [&](void* stored) { *static_cast<T*>(stored) = value; });
    }

    bool hasPeers() const { return m_untyped.hasPeers(); }

    /// The selected objects do not agree on it.
    bool mixed() const {
        for (const void* other : m_untyped.peers())
            if (const T* shown = find(); shown && !(*static_cast<const T*>(other) == *shown)) return true;
        return false;
    }

    /// `part` turns a pointer to T, const or not, into a pointer to something in it, or null.
    template <class Part>
    auto into(Part part) const {
        Lens<std::remove_pointer_t<decltype(part(std::declval<T*>()))>> inner;
        inner.m_untyped = m_untyped.into(new Link<Part>(part));
        return inner;
    }

    template <class U, class Owner>
    Lens<U> member(U Owner::*member) const {
        return into([member](auto* whole) { return &(whole->*member); });
    }

private:
    template <class>
    friend class Lens;

    template <class Part>
    struct Link : UntypedLens::Link {
        explicit Link(Part part) : part(part) {}

        const void* read(const void* whole) const override { return part(static_cast<const T*>(whole)); }

        void* write(void* whole) const override { return part(static_cast<T*>(whole)); }

        Part part;
    };

    UntypedLens m_untyped;
};

template <class T>
Lens<T> itemOf(const Lens<QList<T>>& list, qsizetype index) {
    return list.into([index](auto* items) { return index < items->size() ? &(*items)[index] : nullptr; });
}

} // namespace quad

#include "editor/ui/forms/UntypedLens.h"

namespace quad {

UntypedLens::UntypedLens(Root root) : m_root(std::make_shared<const Root>(std::move(root))) {}

UntypedLens UntypedLens::into(const Link* link) const {
    UntypedLens inner = *this;
    inner.m_links.emplace_back(link);
    return inner;
}

const void* UntypedLens::follow(const void* whole) const {
    for (const auto& link : m_links)
        if (whole) whole = link->read(whole);
    return whole;
}

const void* UntypedLens::find() const {
    return m_root ? follow(m_root->find()) : nullptr;
}

void UntypedLens::modify(const QString& label, const Change& change) const {
    // The edit may destroy whatever holds this lens.
    const UntypedLens self = *this;
    self.m_root->modify(label, [&](void* whole) {
        for (const auto& link : self.m_links)
            if (whole) whole = link->write(whole);
        if (whole) change(whole);
    });
}

std::vector<const void*> UntypedLens::peers() const {
    std::vector<const void*> parts;
    if (!hasPeers()) return parts;
    for (const void* whole : m_root->peers())
        if (const void* part = follow(whole)) parts.push_back(part);
    return parts;
}

} // namespace quad

#pragma once

#include <QString>

#include <functional>
#include <memory>
#include <vector>

namespace quad {

/// What every Lens does whatever its type, compiled once. Only Lens uses it.
class UntypedLens {
public:
    using Change = std::function<void(void*)>;

    /// Where a chain of lenses starts.
    struct Root {
        std::function<const void*()> find;
        std::function<void(const QString& label, const Change& change)> modify;
        std::function<std::vector<const void*>()> peers;
    };

    /// From a value to something in it, or null.
    struct Link {
        virtual ~Link() = default;
        virtual const void* read(const void* whole) const = 0;
        virtual void* write(void* whole) const = 0;
    };

    UntypedLens() = default;
    explicit UntypedLens(Root root);

    /// Takes over `link`.
    UntypedLens into(const Link* link) const;
    const void* find() const;
    void modify(const QString& label, const Change& change) const;
    std::vector<const void*> peers() const;

    bool hasPeers() const { return m_root && m_root->peers; }

private:
    const void* follow(const void* whole) const;

    std::shared_ptr<const Root> m_root;
    std::vector<std::shared_ptr<const Link>> m_links;
};

} // namespace quad

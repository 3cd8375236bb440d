#include "editor/bake/BoxIndex.h"

#include <numeric>

namespace quad {

BoxIndex::BoxIndex(std::vector<Item> items, const Box& region) : m_items(std::move(items)), m_origin(region.low) {
    constexpr size_t bucketsPerItem = 16; // on average; large boxes get fewer, larger buckets
    const float extent = std::max({region.size().x(), region.size().z(), 1e-3F});
    for (m_side = std::clamp(int(std::sqrt(float(m_items.size()))), 1, 1024);; m_side /= 2) {
        m_perMetre = float(m_side) / extent;
        size_t entries = 0;
        for (const Item& item : m_items) {
            const Buckets in = bucketsOf(item.box);
            entries += size_t(in.x1 - in.x0 + 1) * size_t(in.z1 - in.z0 + 1);
        }
        if (entries <= bucketsPerItem * m_items.size()) break;
    }
    const auto eachEntry = [&](const auto& visit) {
        for (quint32 i = 0; i < m_items.size(); ++i) {
            const Buckets in = bucketsOf(m_items[i].box);
            for (int z = in.z0; z <= in.z1; ++z)
                for (int x = in.x0; x <= in.x1; ++x)
                    visit(z * m_side + x, Entry{i & 0x3FFFFFFF, x == in.x0, z == in.z0});
        }
    };
    m_starts.assign(size_t(m_side) * m_side + 1, 0);
    eachEntry([&](int bucket, Entry) { ++m_starts[bucket]; });
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    m_entries.resize(m_starts.back());
    eachEntry([&](int bucket, Entry entry) { m_entries[--m_starts[bucket]] = entry; });
}

} // namespace quad

#include "runtime/player/shell/PreferenceStore.h"

namespace quad {

PreferenceStore::PreferenceStore(bool remembers)
    : m_remembers(remembers), m_current(remembers ? Preferences::load() : Preferences()) {}

void PreferenceStore::change(const std::function<void(Preferences&)>& change) {
    const Preferences before = m_current;
    change(m_current);
    if (m_remembers) m_current.store();
    emit changed(before);
}

} // namespace quad

#pragma once

#include "editor/generate/ImportMemory.h"
#include "runtime/base/Hash.h"
#include "runtime/model/ProjectCodecs.h"

namespace quad {

struct CourseChanges {
    int added = 0, changed = 0, removed = 0;
    int kept = 0; ///< What staff have edited or deleted, and the source would have undone.

    QString inWords() const {
        return Tr::tr("Added: %1. Updated: %2. Removed: %3. Your own changes kept: %4.")
            .arg(added)
            .arg(changed)
            .arg(removed)
            .arg(kept);
    }
};

/// Brings books, exercises, questions, tasks and steps up to date, setting by setting. A setting follows its source
/// for as long as it is what the last import made it.
class SettingsMerge {
public:
    explicit SettingsMerge(ImportMemory& memory) : m_memory(memory) {}

    template <class Value>
    static quint64 fingerprintOf(const Value& value) {
        JsonWriter out;
        Codec<Value>::write(out, value);
        return Hasher().list(out.bytes()).value();
    }

    /// For what is put into the project for the first time.
    template <class T>
    void noteNew(const T& fresh) {
        m_memory.setKnown(fresh.id.value, true);
        forEachSetting<T>(
            [&](auto member, const char* key) { m_memory.note(fresh.id.value, key, departureOf(fresh, member)); });
    }

    template <class T>
    void update(T& present, const T& fresh) {
        bool changed = false, kept = false;
        forEachSetting<T>([&](auto member, const char* key) {
            const quint64 own = departureOf(present, member), wanted = departureOf(fresh, member);
            if (own != wanted && own == m_memory.recall(fresh.id.value, key)) {
                present.*member = fresh.*member;
                changed = true;
            } else if (own != wanted) {
                kept = true;
            }
        });
        noteNew(fresh);
        changes.changed += changed ? 1 : 0;
        changes.kept += kept ? 1 : 0;
    }

    template <class T>
    bool isUntouched(const T& present) const {
        bool same = m_memory.knows(present.id.value);
        forEachSetting<T>([&](auto member, const char* key) {
            same = same && departureOf(present, member) == m_memory.recall(present.id.value, key);
        });
        return same;
    }

    /// For what has left the source. Returns whether it is to leave the project too.
    template <class T>
    bool release(const T& present) {
        if (!isUntouched(present)) return false;
        m_memory.setKnown(present.id.value, false);
        return true;
    }

    /// What is new goes behind the one that it follows in `fresh`. Returns how many came or went.
    template <class T>
    int updateList(QList<T>& present, const QList<T>& fresh, bool releaseTheRest) {
        QSet<quint64> wanted;
        for (const T& item : fresh) wanted << item.id.value;
        int count = int(present.removeIf(
            [&](const T& item) { return releaseTheRest && !wanted.contains(item.id.value) && release(item); }));
        qsizetype next = 0;
        for (const T& item : fresh) {
            T* found = next < present.size() && present[next].id == item.id ? &present[next] : nullptr;
            if (!found && m_memory.knows(item.id.value)) found = findById(present, item.id);
            if (found) {
                update(*found, item);
                next = found - present.data() + 1;
            } else if (!m_memory.knows(item.id.value)) {
                noteNew(item);
                present.insert(next++, item);
                ++count;
            }
        }
        return count;
    }

    CourseChanges changes;

private:
    /// Lists of things with ids of their own are merged by updateList().
    template <class T, class Visit>
    static void forEachSetting(const Visit& visit) {
        T::table([&](auto member, const Field& field) {
            const std::string_view key = field.key;
            if (key != "id" && key != "questions" && key != "steps") visit(member, field.key);
        });
    }

    /// 0 for a setting at its default, so that it takes no room.
    template <class T, class Member>
    static quint64 departureOf(const T& item, Member member) {
        static const T defaults;
        return item.*member == defaults.*member ? 0 : fingerprintOf(item.*member);
    }

    ImportMemory& m_memory;
};

} // namespace quad

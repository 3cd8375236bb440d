#pragma once

#include "runtime/player/shell/Preferences.h"

#include <QObject>

namespace quad {

/// Holds the student's preferences, and tells of changes.
class PreferenceStore : public QObject {
    Q_OBJECT
public:
    /// Unless it `remembers`, it starts from the defaults and stores nothing.
    explicit PreferenceStore(bool remembers);

    const Preferences& current() const { return m_current; }

    void change(const std::function<void(Preferences&)>& change);

signals:
    void changed(const quad::Preferences& before);

private:
    bool m_remembers;
    Preferences m_current;
};

} // namespace quad

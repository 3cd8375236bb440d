#pragma once

#include "runtime/sim/Events.h"

namespace quad {

/// What one character is saying.
class Dialogue {
public:
    static constexpr float greetingRange = 1.5F, receptionRange = 2, talkingRange = 2.2F, partingRange = 3;

    explicit Dialogue(ObjectId speaker) : m_speaker(speaker) {}

    /// Greets a student who has newly come within `receptionRange` and `mayGreet`; lets lines run out; gives up on one
    /// who leaves.
    void step(const QList<Line>& lines, float distance, bool mayGreet, float seconds, std::vector<SimEvent>& events);
    /// Begins a conversation at the first line.
    void greet(const QList<Line>& lines, std::vector<SimEvent>& events);
    void reply(const QList<Line>& lines, int index, std::vector<SimEvent>& events);
    /// Says something in passing, without stopping for it. A line that waits for a reply is not interrupted.
    void remark(const QString& text, AssetId voice, std::vector<SimEvent>& events);

    /// Ends whatever is being said.
    void hush() { m_left = 0; }

    void takeAsGreeted() { m_greeted = true; }

    bool hasSpoken() const { return !m_line.text.isEmpty(); }

    /// Null when silent.
    const Line* line() const { return m_left > 0 ? &m_line : nullptr; }

    bool conversing() const { return m_left > 0 && m_line.id; }

    float secondsIntoGreeting() const { return m_sinceGreeting; }

private:
    void speak(const Line& line, std::vector<SimEvent>& events);

    ObjectId m_speaker;
    Line m_line;
    float m_left = 0;
    float m_sinceGreeting = 0;
    bool m_greeted = false;
};

} // namespace quad

#include "runtime/sim/npc/Dialogue.h"

#include "runtime/model/Project.h"

namespace quad {

void Dialogue::speak(const Line& line, std::vector<SimEvent>& events) {
    constexpr float longestWait = 40; // seconds that a question waits for its answer
    m_line = line;
    m_left = line.replies.isEmpty() ? std::min(longestWait, 2 + 0.06F * float(line.text.size())) : longestWait;
    events.push_back({.kind = SimEventKind::LineSpoken,
                      .character = m_speaker,
                      .line = line.id,
                      .text = line.text,
                      .sound = line.voice});
}

void Dialogue::greet(const QList<Line>& lines, std::vector<SimEvent>& events) {
    m_greeted = true;
    m_sinceGreeting = 0;
    if (!lines.isEmpty()) speak(lines.first(), events);
}

void Dialogue::step(const QList<Line>& lines, float distance, bool mayGreet, float seconds,
                    std::vector<SimEvent>& events) {
    m_left = std::max(0.0F, m_left - seconds);
    m_sinceGreeting += seconds;
    if (distance > partingRange) {
        m_greeted = false;
        if (conversing() && !m_line.replies.isEmpty()) m_left = 0;
    } else if (distance <= receptionRange && mayGreet && !m_greeted && !line()) {
        greet(lines, events);
    }
}

void Dialogue::reply(const QList<Line>& lines, int index, std::vector<SimEvent>& events) {
    if (!line() || index < 0 || index >= m_line.replies.size()) return;
    m_left = 0;
    if (const Line* next = findById(lines, m_line.replies.at(index).next)) speak(*next, events);
}

void Dialogue::remark(const QString& text, AssetId voice, std::vector<SimEvent>& events) {
    if (!conversing() || m_line.replies.isEmpty()) speak({{}, text, voice}, events);
}

} // namespace quad

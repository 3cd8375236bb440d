#include "editor/ui/shell/BusyBar.h"

#include "editor/ui/dialogs/Dialogs.h"
#include "runtime/widgets/Labels.h"

namespace quad {

BusyBar::BusyBar(QWidget* parent) : QWidget(parent), m_label(plainLabel({})), m_bar(new QProgressBar) {
    m_bar->setTextVisible(false);
    m_bar->setFixedWidth(110);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_label, 1);
    layout->addWidget(m_bar);
    QPushButton* cancel = makeButton(Tr::tr("Stop"), "cancelWork", this, [this] { m_job.cancel(); });
    cancel->setStyleSheet("padding: 1px 10px");
    layout->addWidget(cancel);
    m_poll.setInterval(200);
    connect(&m_poll, &QTimer::timeout, this, [this] {
        const Progress::State state = m_job.state();
        m_label->setText(fontMetrics().elidedText(
            state.stage.isEmpty() || state.stage == m_title ? m_title : m_title + ": " + state.stage, Qt::ElideMiddle,
            320));
        m_bar->setRange(0, state.fraction > 0 ? 100 : 0);
        m_bar->setValue(int(state.fraction * 100));
        show();
    });
    hide();
}

void BusyBar::next() {
    if (m_job.running()) return;
    if (m_waiting.empty()) {
        m_poll.stop();
        return hide();
    }
    const auto start = std::move(m_waiting.front());
    m_waiting.pop_front();
    start();
    m_poll.start();
}

void BusyBar::abandon() {
    m_waiting.clear();
    m_job.abandon();
    next();
}

} // namespace quad

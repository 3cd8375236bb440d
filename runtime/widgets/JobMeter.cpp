#include "runtime/widgets/JobMeter.h"

#include "runtime/widgets/Hud.h"

namespace quad {

JobMeter::JobMeter() : m_stage(plainLabel({}, "note")), m_bar(new QProgressBar), m_cancel(hudButton(Tr::tr("Cancel"))) {
    m_bar->setTextVisible(false);
    m_bar->setAccessibleName(Tr::tr("Progress"));
    m_cancel->setObjectName("cancelWork");
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setHorizontalSpacing(16);
    layout->setColumnStretch(0, 1);
    layout->addWidget(m_stage, 0, 0);
    layout->addWidget(m_bar, 1, 0);
    layout->addWidget(m_cancel, 0, 1, 2, 1);
    connect(m_cancel, &QPushButton::clicked, this, [this] { m_job.cancel(); });
    connect(&m_poll, &QTimer::timeout, this, &JobMeter::showState);
    hide();
}

void JobMeter::begin() {
    m_poll.start(100);
    showState();
    show();
    m_cancel->setFocus();
}

void JobMeter::showState() {
    const Progress::State state = m_job.state();
    m_stage->setText(state.stage.isEmpty() ? Tr::tr("Opening") : state.stage);
    m_bar->setRange(0, state.fraction > 0 ? 100 : 0);
    m_bar->setValue(int(state.fraction * 100));
}

} // namespace quad

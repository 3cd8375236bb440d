#include "runtime/media/VideoPane.h"

#include "runtime/media/MediaControls.h"
#include "runtime/mediafiles/Clock.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QListWidget>
#include <QMenu>
#include <QScreen>
#include <QSlider>
#include <QStyle>

namespace quad {

namespace {
/// Goes straight to where it is pressed.
class JumpSlider : public QSlider {
public:
    explicit JumpSlider(const QString& name) : QSlider(Qt::Horizontal) {
        setAccessibleName(name);
        setProperty("role", "media");
        setFocusPolicy(Qt::TabFocus);
    }

protected:
    void mousePressEvent(QMouseEvent* event) override {
        setSliderDown(event->button() == Qt::LeftButton);
        mouseMoveEvent(event);
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        constexpr int handle = 16;
        if (isSliderDown())
            setSliderPosition(
                QStyle::sliderValueFromPosition(0, maximum(), event->pos().x() - handle / 2, width() - handle));
    }

    void mouseReleaseEvent(QMouseEvent*) override { setSliderDown(false); }
};
} // namespace

VideoPane::VideoPane(const QString& path, QWidget* parent, float loudness)
    : QWidget(parent), m_stage(new QFrame), m_view(new VideoView(path, VideoView::Sound::On)),
      m_transcript(new QListWidget), m_middle(new QBoxLayout(QBoxLayout::LeftToRight)),
      m_warning(mediaLabel({}, "warning")) {
    m_stage->setObjectName("videoStage");
    dressMediaList(m_transcript, "transcript", Tr::tr("Transcript"));
    m_transcript->setWordWrap(true);
    m_transcript->setTextElideMode(Qt::ElideNone);
    m_transcript->setResizeMode(QListView::Adjust);
    m_transcript->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_warning->setWordWrap(true);
    auto* stage = new QVBoxLayout(m_stage);
    stage->setContentsMargins({});
    stage->setSpacing(8);
    stage->addWidget(m_warning);
    stage->addLayout(m_middle, 1);
    m_middle->addWidget(m_view, 5);
    m_middle->addWidget(m_transcript, 2);
    stage->addWidget(makeTimeline());
    stage->addLayout(makeControls(loudness));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_stage);
    setFocusProxy(m_view);
    m_stage->installEventFilter(this);

    const auto go = [this](const QListWidgetItem* item) { seek(m_captions[m_transcript->row(item)].from); };
    connect(m_transcript, &QListWidget::itemClicked, this, go);
    connect(m_transcript, &QListWidget::itemActivated, this, go);
    connect(m_view, &VideoView::changed, this, &VideoPane::showCaption);
    connect(m_view, &VideoView::positionChanged, this, &VideoPane::positionChanged);
    connect(m_view, &VideoView::watched, this, &VideoPane::watched);
    connect(m_view, &VideoView::doubleClicked, m_fullScreen, &QToolButton::toggle);
    setCaptions({});
}

QWidget* VideoPane::makeTimeline() {
    auto* timeline = new JumpSlider(Tr::tr("Position", "in a video"));
    timeline->setObjectName("timeline");
    timeline->setTracking(false);
    timeline->setSingleStep(5000);
    connect(m_view, &VideoView::changed, timeline, [=, this] {
        const QSignalBlocker quiet(timeline);
        timeline->setMaximum(int(duration()));
        timeline->setPageStep(std::max(1000, int(duration() / 10)));
        if (!timeline->isSliderDown()) timeline->setValue(int(position()));
    });
    connect(timeline, &QSlider::valueChanged, m_view, &VideoView::seek);
    return timeline;
}

QWidget* VideoPane::makeSpeedButton() {
    auto* button = new QToolButton;
    button->setObjectName("speed");
    button->setProperty("role", "media");
    button->setFocusPolicy(Qt::TabFocus);
    button->setAccessibleName(Tr::tr("Speed"));
    button->setToolTip(Tr::tr("Speed"));
    auto* menu = new QMenu(button);
    menu->setObjectName("mediaMenu");
    auto* group = new QActionGroup(menu);
    for (const qreal speed : {0.5, 0.75, 1.0, 1.25, 1.5, 2.0}) {
        QAction* action = menu->addAction(locale().toString(speed) + "×");
        action->setCheckable(true);
        action->setChecked(speed == 1);
        action->setActionGroup(group);
        connect(action, &QAction::triggered, this, [=, this] {
            m_view->setSpeed(speed);
            button->setText(action->text());
        });
    }
    button->setText(group->checkedAction()->text());
    connect(button, &QToolButton::clicked, menu,
            [=] { menu->popup(button->mapToGlobal(QPoint(0, -menu->sizeHint().height()))); });
    return button;
}

QLayout* VideoPane::makeControls(float loudness) {
    QToolButton* play = mediaButton(MediaIcon::Play, Tr::tr("Play", "a video"));
    play->setObjectName("mediaPlay");
    QLabel* time = mediaLabel({}, "note");
    const auto refresh = [=, this] {
        if (const QString text = m_view->playing() ? Tr::tr("Pause") : Tr::tr("Play", "a video");
            text != play->text()) {
            play->setText(text);
            play->setToolTip(text);
            play->setIcon(mediaIcon(m_view->playing() ? MediaIcon::Pause : MediaIcon::Play));
        }
        play->setEnabled(!m_view->problem());
        time->setText(videoClock(position()) + " / " + videoClock(duration()));
    };
    refresh();
    connect(m_view, &VideoView::changed, this, refresh);
    connect(play, &QToolButton::clicked, m_view, &VideoView::togglePlaying);

    const auto toggle = [](MediaIcon icon, const QString& text) {
        QToolButton* button = mediaButton(icon, text);
        button->setCheckable(true);
        return button;
    };
    m_mute = toggle(MediaIcon::Sound, Tr::tr("Mute"));
    m_volume = new JumpSlider(Tr::tr("Volume"));
    m_volume->setRange(0, 100);
    m_volume->setSingleStep(5);
    m_volume->setValue(int(std::lround(100 * loudness)));
    m_volume->setFixedWidth(80);
    const auto applyVolume = [this] {
        const int level = m_mute->isChecked() ? 0 : m_volume->value();
        m_view->setVolume(float(level) / 100);
        m_mute->setIcon(mediaIcon(level == 0 ? MediaIcon::Muted : MediaIcon::Sound));
    };
    applyVolume();
    connect(m_volume, &QSlider::valueChanged, m_mute, [this] { m_mute->setChecked(false); });
    connect(m_volume, &QSlider::valueChanged, this, applyVolume);
    connect(m_mute, &QToolButton::toggled, this, applyVolume);
    m_captionsButton = toggle(MediaIcon::Captions, Tr::tr("Captions"));
    m_transcriptButton = toggle(MediaIcon::Transcript, Tr::tr("Transcript"));
    m_fullScreen = toggle(MediaIcon::FullScreen, Tr::tr("Full screen"));
    connect(m_captionsButton, &QToolButton::toggled, this, &VideoPane::showCaption);
    connect(m_transcriptButton, &QToolButton::toggled, m_transcript, &QWidget::setVisible);
    connect(m_fullScreen, &QToolButton::toggled, this, &VideoPane::setFullScreen);

    auto* bar = new QHBoxLayout;
    bar->setSpacing(4);
    bar->addWidget(play);
    bar->addSpacing(8);
    for (QWidget* part : std::initializer_list<QWidget*>{time, m_mute, m_volume, makeSpeedButton(), m_captionsButton,
                                                         m_transcriptButton, m_fullScreen})
        bar->addWidget(part, part == time);
    return bar;
}

void VideoPane::setCaptions(const QString& path) {
    const auto captions = path.isEmpty() ? CaptionFile() : readCaptions(path);
    m_captions = captions ? captions->captions : QList<Caption>();
    if (!captions) m_warning->setText(Error{QFileInfo(path).fileName(), captions.error().cause}.message());
    m_warning->setVisible(!captions);
    m_spoken = -1;
    m_transcript->clear();
    for (const Caption& caption : std::as_const(m_captions))
        m_transcript->addItem(videoClock(caption.from) + "   " + caption.text.simplified());
    for (QToolButton* button : {m_captionsButton, m_transcriptButton}) {
        button->setVisible(!m_captions.isEmpty());
        button->setChecked(!m_captions.isEmpty());
    }
    m_transcript->setVisible(!m_captions.isEmpty());
    showCaption();
}

void VideoPane::showCaption() {
    const qint64 now = position();
    const auto begun = int(std::ranges::upper_bound(m_captions, now, {}, &Caption::from) - m_captions.begin());
    QStringList lines;
    for (int index = 0; index < begun && m_captionsButton->isChecked(); ++index)
        if (now < m_captions[index].to) lines << m_captions[index].text;
    m_view->setCaption(lines.join('\n'));
    if (std::exchange(m_spoken, begun - 1) == begun - 1) return;
    m_transcript->clearSelection();
    if (m_spoken < 0) return;
    m_transcript->item(m_spoken)->setSelected(true);
    // The list stays put while someone is looking through it.
    if (!m_transcript->underMouse())
        m_transcript->scrollToItem(m_transcript->item(m_spoken), QAbstractItemView::PositionAtCenter);
}

void VideoPane::setFullScreen(bool on) {
    m_stage->setWindowFlag(Qt::Window, on);
    m_stage->layout()->setContentsMargins(on ? QMargins(8, 8, 8, 8) : QMargins());
    m_stage->setProperty("full", on);
    m_stage->style()->unpolish(m_stage);
    m_stage->style()->polish(m_stage);
    if (on) {
        m_stage->setGeometry(screen()->geometry());
        m_stage->showFullScreen();
    } else {
        m_stage->showNormal();
        layout()->invalidate();
    }
    m_stage->activateWindow();
    m_view->setFocus();
}

bool VideoPane::takeKey(const QKeyEvent& event) {
    const int key = event.key();
    if (event.modifiers() & (Qt::ControlModifier | Qt::AltModifier)) return false;
    if (key == Qt::Key_F || (key == Qt::Key_Escape && m_fullScreen->isChecked()))
        m_fullScreen->toggle();
    else if (key == Qt::Key_M)
        m_mute->toggle();
    else if (key == Qt::Key_C)
        m_captionsButton->toggle();
    else if (key == Qt::Key_Up || key == Qt::Key_Down)
        m_volume->setValue(m_volume->value() + (key == Qt::Key_Up ? 10 : -10));
    else
        return false;
    return true;
}

bool VideoPane::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::KeyPress) return takeKey(*static_cast<QKeyEvent*>(event));
    if (event->type() == QEvent::Resize)
        m_middle->setDirection(m_stage->width() >= 820 ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    if (event->type() != QEvent::Close) return false;
    event->ignore();
    QTimer::singleShot(0, this, [this] { m_fullScreen->setChecked(false); });
    return true;
}

void VideoPane::hideEvent(QHideEvent* event) {
    if (!event->spontaneous()) m_fullScreen->setChecked(false);
}

} // namespace quad

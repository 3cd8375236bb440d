#include "runtime/player/screens/StationBar.h"

#include "runtime/player/hud/Cards.h"
#include "runtime/widgets/Rows.h"

namespace quad {

StationBar::StationBar(const Object& station, int searchWidth)
    : m_table(station.as<PracticeTable>()), m_pageLabel(plainLabel({}, "note")),
      m_earlier(actionButton("‹", "earlierBooks", "", this, [this] { emit pageTurned(-1); })),
      m_later(actionButton("›", "laterBooks", "", this, [this] { emit pageTurned(1); })) {
    makeIntoPanel(*this, "stationBar");
    m_search->setObjectName("searchBooks");
    m_search->setPlaceholderText(Tr::tr("Search the books"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setFixedWidth(searchWidth);
    m_earlier->setAccessibleName(Tr::tr("Previous page"));
    m_later->setAccessibleName(Tr::tr("Next page"));
    QPushButton* leave = actionButton(Tr::tr("Step back", "leave a shelf or a table"), "leaveStation", "primary", this,
                                      [this] { emit leaving(); });
    layout()->setContentsMargins(16, 8, 8, 8);
    layout()->addWidget(
        inARow({plainLabel(station.name.left(40), "name"), m_search, m_earlier, m_pageLabel, m_later, leave}));
    m_search->setVisible(station.station()->books.size() > 4);
    connect(m_search, &QLineEdit::textChanged, this, &StationBar::searchChanged);
}

void StationBar::showPage(int page, int pages, bool empty) {
    if (!empty)
        m_pageLabel->setText(Tr::tr("Page %1 of %2").arg(page + 1).arg(pages));
    else
        m_pageLabel->setText(searched().isEmpty() ? Tr::tr("There is nothing here yet.") : Tr::tr("No book matches."));
    m_pageLabel->setVisible(pages > 1 || (empty && !(m_table && searched().isEmpty())));
    for (QPushButton* button : {m_earlier, m_later}) button->setVisible(pages > 1);
    m_earlier->setEnabled(page > 0);
    m_later->setEnabled(page + 1 < pages);
}

} // namespace quad

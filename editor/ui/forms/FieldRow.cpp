#include "editor/ui/forms/FieldRow.h"

#include <QComboBox>

namespace quad {

void addDropDown(const FieldRow& row, const std::function<Listing()>& listing, const std::function<void(int)>& choose) {
    auto* combo = new Unscrolled<QComboBox>;
    combo->setMaxVisibleItems(20);
    QObject::connect(combo, &QComboBox::activated, combo, [=](int index) {
        choose(index);
        combo->setCurrentIndex(listing().current);
    });
    row.form.onRefresh([=, shown = std::optional<Listing>()]() mutable {
        const Listing now = listing();
        if (const auto before = std::exchange(shown, now); !before || before->labels != now.labels) {
            combo->clear();
            combo->addItems(now.labels);
        }
        combo->setPlaceholderText(now.mixed ? Tr::tr("Mixed") : Tr::tr("Missing"));
        combo->setCurrentIndex(now.current);
    });
    row.form.addRow(row.field, combo);
}

} // namespace quad

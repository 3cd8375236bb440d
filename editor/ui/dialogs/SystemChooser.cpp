#include "editor/ui/dialogs/SystemChooser.h"

#include "editor/publish/Bundler.h"

#include <QButtonGroup>
#include <QHBoxLayout>
#include <QRadioButton>

namespace quad {

SystemChooser::SystemChooser(System chosen) : m_buttons(new QButtonGroup(this)) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(24);
    for (const System system : {System::Windows, System::Linux}) {
        auto* button = new QRadioButton(labelOf(system));
        button->setObjectName(keyOf(system));
        button->setChecked(system == chosen);
        m_buttons->addButton(button, int(system));
        row->addWidget(button);
    }
    row->addStretch();
    connect(m_buttons, &QButtonGroup::idToggled, this, [this](int, bool checked) {
        if (checked) emit changed();
    });
}

System SystemChooser::system() const {
    return System(m_buttons->checkedId());
}

} // namespace quad

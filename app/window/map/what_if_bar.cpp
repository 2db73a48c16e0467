#include "window/map/what_if_bar.h"

#include "session/edit_commands.h"
#include "session/headline.h"
#include "text/numbers.h"
#include "window/common/controls.h"
#include "window/common/icons.h"
#include "window/common/plain_text.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace gridworld::app {
namespace {

constexpr int WHAT_IF_MARGIN = 8;
constexpr int MAX_WHAT_IF_WIDTH = 560;

}  // namespace

WhatIfBar::WhatIfBar(Simulation& simulation, MapView& map)
    : MapCard(map, tr("What if")),
      m_simulation(simulation),
      m_heading(plainLabel()),
      m_other(plainLabel()),
      m_switch(new QPushButton(tr("Switch"))) {
    setBold(*m_heading);
    m_switch->setAccessibleName(tr("Switch to the other future"));
    m_switch->setToolTip(tr("Show the other future. The chart has it as dashed lines."));
    QToolButton* const dismiss = iconButton(themedIcon(QStringLiteral("close")), tr("Hide the what-if"));
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(8, 4, 4, 4);
    grid->setVerticalSpacing(0);
    // The button comes first, so that it stays under the pointer when the texts change.
    grid->addWidget(m_switch, 0, 0, 2, 1);
    grid->addWidget(m_heading, 0, 1);
    grid->addWidget(m_other, 1, 1);
    grid->addWidget(dismiss, 0, 2, 2, 1);
    hide();

    connect(m_switch, &QPushButton::clicked, this, [this] {
        parentWidget()->setFocus();
        m_simulation.stop();
        m_simulation.send(SwitchFuture{});
    });
    connect(dismiss, &QToolButton::clicked, this, [this] {
        if (const auto& future = m_simulation.report()->overview->otherFuture) {
            m_dismissed = {m_simulation.status().revision.world, future->forkStep};
        }
        hide();
    });
    connect(&map, &MapView::viewChanged, this, &WhatIfBar::place);
    connect(&simulation, &Simulation::reported, this, &WhatIfBar::onReport);
}

void WhatIfBar::onReport() {
    const Overview& overview = *m_simulation.report()->overview;
    const std::optional<host::OtherFuture>& future = overview.otherFuture;
    if (!future || m_simulation.status().game ||
        m_dismissed == std::pair(m_simulation.status().revision.world, future->forkStep)) {
        m_hasShownChart = false;
        hide();
        return;
    }
    if (m_simulation.status().running && !m_hasShownChart) {
        m_hasShownChart = true;
        emit chartWanted();
    }
    const QString heading =
        future->isEarlier ? tr("What if: with your edit at step %1") : tr("As it was: without your edit at step %1");
    m_heading->setText(heading.arg(host::formatCount(future->forkStep)));
    m_other->setText(describeOtherFuture(overview));
    setAccessibleDescription(m_heading->text() + QLatin1String(". ") + m_other->text());
    show();
    place();
}

void WhatIfBar::place() {
    const QRect room = parentWidget()->rect().adjusted(WHAT_IF_MARGIN, 0, -WHAT_IF_MARGIN, -WHAT_IF_MARGIN);
    QRect area(QPoint(), sizeHint().boundedTo({std::min(room.width(), MAX_WHAT_IF_WIDTH), room.height()}));
    area.moveBottomLeft(room.bottomLeft());
    setGeometry(area);
}

}  // namespace gridworld::app

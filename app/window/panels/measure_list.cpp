#include "window/panels/measure_list.h"

#include "host/measures.h"
#include "story/titles.h"
#include "support/named_lists.h"
#include "window/common/icons.h"
#include "window/common/plain_text.h"

#include <QHeaderView>

#include <algorithm>

namespace gridworld::app {
namespace {

/// With more measures than this, the list scrolls.
constexpr int MAX_VISIBLE_MEASURES = 7;

QString descriptionOfMeasure(const QString& name, const Registry& registry) {
    const WorldMeasure* const measure = detail::findNamed(registry.getMeasures(), name);
    const AnyWorldVariable* const variable = detail::findNamed(registry.getVariables(), name);
    const QString ofVariable = variable != nullptr ? variable->getDescription() : QString();
    return MeasureList::tr("%1\nCommands call it %2.")
        .arg(measure != nullptr ? measure->description : ofVariable, name)
        .trimmed();
}

/// A measure that is called after a type, as "Wolves" is, gets that type's colour. The others get colours that no type
/// has.
Color colorOfMeasure(const QString& name, int row, const Overview& overview) {
    if (!overview.countsTypes) {
        return getSideColor(row);
    }
    for (const auto& [color, title] : overview.names.ofTypes) {
        if (pluralOf(title) == titleOfMeasure(name)) {
            return color;
        }
    }
    return getSideColor(static_cast<int>(overview.names.ofTypes.size()) + row);
}

}  // namespace

MeasureList::MeasureList(Simulation& simulation) : m_simulation(simulation) {
    setAccessibleName(tr("Measures"));
    setHeaderLabels({tr("Measure (tick to chart)"), tr("Now")});
    headerItem()->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    setRootIsDecorated(false);
    setIconSize({12, 12});
    setSelectionMode(QAbstractItemView::NoSelection);
    hide();
    connect(this, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* /*item*/, int column) {
        if (column == 0) {
            emit chartedChanged();
        }
    });
    connect(&simulation, &Simulation::reported, this, &MeasureList::onReport);
}

std::vector<MeasureList::Charted> MeasureList::charted() const {
    std::vector<Charted> ticked;
    for (int row = 0; row < topLevelItemCount(); ++row) {
        if (topLevelItem(row)->checkState(0) == Qt::Checked) {
            ticked.push_back({m_names[row], m_colors[static_cast<std::size_t>(row)]});
        }
    }
    return ticked;
}

void MeasureList::onReport() {
    const Report& report = *m_simulation.report();
    if (std::exchange(m_shown, report.overview) == report.overview) {
        return;
    }
    const bool isNewWorld = std::exchange(m_world, report.status.revision.world) != report.status.revision.world &&
                            !report.status.carriedOver;
    if (isNewWorld || detail::namesOf(m_shown->measures) != m_names) {
        rebuild(*m_shown, isNewWorld);
    }
    for (int row = 0; row < topLevelItemCount(); ++row) {
        topLevelItem(row)->setText(1, detail::formatMeasure(detail::findNamed(m_shown->measures, m_names[row])->value));
    }
}

void MeasureList::rebuild(const Overview& overview, bool isNewWorld) {
    QStringList ticked = isNewWorld ? QStringList() : detail::namesOf(charted());
    // With no sides and at most one type, the chart would have nothing to compare.
    const bool ticksFirst = (isNewWorld || m_names.isEmpty()) && overview.countsTypes && overview.types.size() <= 1;
    m_names = detail::namesOf(overview.measures);
    ticked << m_names.mid(0, ticksFirst ? 1 : 0);
    clear();
    m_colors.clear();
    for (const QString& name : std::as_const(m_names)) {
        auto* item = new QTreeWidgetItem({titleOfMeasure(name)});
        item->setIcon(0, swatchIcon(m_colors.emplace_back(colorOfMeasure(name, topLevelItemCount(), overview))));
        item->setCheckState(0, ticked.contains(name) ? Qt::Checked : Qt::Unchecked);
        item->setToolTip(0, plainTooltip(descriptionOfMeasure(name, m_simulation.catalog()->registry())));
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        addTopLevelItem(item);
    }
    setFixedHeight(header()->sizeHint().height() +
                   (std::min(topLevelItemCount(), MAX_VISIBLE_MEASURES) * sizeHintForRow(0)) + (2 * frameWidth()) + 2);
    setVisible(!m_names.isEmpty());
    emit chartedChanged();
}

}  // namespace gridworld::app

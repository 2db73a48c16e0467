#include "window/panels/measure_list.h"

#include "core/measures.h"
#include "sides/side_colors.h"
#include "story/titles.h"
#include "text/named_lists.h"
#include "window/common/icons.h"
#include "window/common/plain_text.h"

#include <QHeaderView>

#include <algorithm>

namespace gridworld::app {
namespace {

/// With more measures than this, the list scrolls.
constexpr int MAX_VISIBLE_MEASURES = 7;

QString descriptionOfMeasure(const QString& name, const Registry& registry) {
    const WorldMeasure* const measure = host::findNamed(registry.getMeasures(), name);
    const AnyWorldVariable* const variable = host::findNamed(registry.getVariables(), name);
    QString description;
    if (measure != nullptr) {
        description = measure->description;
    } else if (variable != nullptr) {
        description = variable->getDescription();
    }
    return MeasureList::tr("%1\nCommands call it %2.").arg(description, name).trimmed();
}

/// A measure that is called after a type, as "Wolves" is, gets that type's colour. The others get colours that no type
/// and no @p earlier measure has.
Color colorOfMeasure(const QString& name, std::vector<Color> earlier, const Overview& overview) {
    for (const auto& [series, look] : overview.typeLooks) {
        if (pluralOf(titleOf(look.name)) == titleOfMeasure(name)) {
            return look.color;
        }
        earlier.push_back(look.color);
    }
    return host::firstFreeSideColor([&](Color color) { return std::ranges::count(earlier, color) > 0; });
}

QStringList measureNamesIn(const Overview& overview) {
    QStringList names;
    for (const host::SeriesValue& measure : overview.measures) {
        names << *measure.series.measure;
    }
    return names;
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
    if (m_shown == report.overview) {
        return;
    }
    m_shown = report.overview;
    const bool isNewWorld = m_world != report.status.revision.world && !report.status.carriedOver;
    m_world = report.status.revision.world;
    if (isNewWorld || measureNamesIn(*m_shown) != m_names) {
        rebuild(*m_shown, isNewWorld);
    }
    for (int row = 0; row < topLevelItemCount(); ++row) {
        topLevelItem(row)->setText(1, m_shown->textOfMeasure(m_names[row], m_shown->measures[row].value));
    }
}

void MeasureList::rebuild(const Overview& overview, bool isNewWorld) {
    QStringList ticked;
    if (!isNewWorld) {
        ticked = host::namesOf(charted());
    }
    // With no sides and at most one type, the chart would have nothing to compare.
    const bool ticksFirst = (isNewWorld || m_names.isEmpty()) && !overview.hasSides && overview.types.size() <= 1;
    m_names = measureNamesIn(overview);
    if (ticksFirst && !m_names.isEmpty()) {
        ticked << m_names.first();
    }
    clear();
    m_colors.clear();
    for (const QString& name : std::as_const(m_names)) {
        auto* item = new QTreeWidgetItem({titleOfMeasure(name)});
        const Color color = colorOfMeasure(name, m_colors, overview);
        m_colors.push_back(color);
        item->setIcon(0, swatchIcon(color));
        item->setCheckState(0, ticked.contains(name) ? Qt::Checked : Qt::Unchecked);
        item->setToolTip(0, plainTooltip(descriptionOfMeasure(name, m_simulation.catalog()->registry())));
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        addTopLevelItem(item);
    }
    const int visibleRows = std::min(topLevelItemCount(), MAX_VISIBLE_MEASURES);
    setFixedHeight(header()->sizeHint().height() + (visibleRows * sizeHintForRow(0)) + (2 * frameWidth()) + 2);
    setVisible(!m_names.isEmpty());
    emit chartedChanged();
}

}  // namespace gridworld::app

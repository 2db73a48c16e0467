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

bool areHardToTellApart(Color one, Color other) {
    const int distance = std::abs(one.getRed() - other.getRed()) + std::abs(one.getGreen() - other.getGreen()) +
                         std::abs(one.getBlue() - other.getBlue());
    return distance < 180;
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
    // With many types, no colour might be far from them all.
    const bool hasFewTypes = overview.typeLooks.size() <= 3;
    return host::firstFreeSideColor([&](Color color) {
        const auto isNear = [color](const auto& type) { return areHardToTellApart(color, type.second.color); };
        return std::ranges::count(earlier, color) > 0 ||
               (hasFewTypes && std::ranges::any_of(overview.typeLooks, isNear));
    });
}

QStringList measureNamesIn(const Overview& overview) {
    QStringList names;
    for (const host::SeriesValue& measure : overview.measures) {
        names << *measure.series.measure;
    }
    return names;
}

ChartChoice usualChoiceFor(const Overview& overview) {
    ChartChoice choice;
    // With no sides and at most one type, the counts would have nothing to compare.
    if (!overview.hasSides && overview.types.size() <= 1 && !overview.measures.empty()) {
        choice = {.hasCounts = false, .measures = {{measureNamesIn(overview).first(), {}}}};
    }
    if (!overview.distributions.empty()) {
        choice.distribution = overview.distributions.front().name;
    }
    return choice;
}

}  // namespace

MeasureList::MeasureList(Simulation& simulation) : m_simulation(simulation) {
    setAccessibleName(tr("Measures"));
    setHeaderLabels({tr("Measure (tick to chart)"), tr("Now")});
    headerItem()->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setIconSize({12, 12});
    setSelectionMode(QAbstractItemView::NoSelection);
    hide();
    connect(this, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item, int column) {
        if (column == 0) {
            onTick(item);
        }
    });
    connect(&simulation, &Simulation::reported, this, &MeasureList::onReport);
}

bool MeasureList::isTicked(qsizetype row) const {
    return row < topLevelItemCount() && topLevelItem(static_cast<int>(row))->checkState(0) == Qt::Checked;
}

ChartChoice MeasureList::choice() const {
    ChartChoice ticked{.hasCounts = isTicked(rowOfCounts())};
    for (qsizetype row = 0; row < m_names.size(); ++row) {
        if (isTicked(row)) {
            ticked.measures.push_back({m_names[row], m_colors[static_cast<std::size_t>(row)]});
        }
    }
    for (qsizetype index = 0; index < m_distributions.size(); ++index) {
        if (isTicked(rowOfCounts() + 1 + index)) {
            ticked.distribution = m_distributions[index];
        }
    }
    if (!ticked.hasLines() && !ticked.distribution) {
        ticked.hasCounts = true;
    }
    return ticked;
}

/// There is room for one histogram, so ticking a distribution unticks the others.
void MeasureList::onTick(const QTreeWidgetItem* item) {
    const int changed = indexFromItem(item).row();
    if (changed > rowOfCounts() && isTicked(changed)) {
        for (int row = rowOfCounts() + 1; row < topLevelItemCount(); ++row) {
            topLevelItem(row)->setCheckState(0, row == changed ? Qt::Checked : Qt::Unchecked);
        }
    }
    emit choiceChanged();
}

void MeasureList::onReport() {
    const Report& report = *m_simulation.report();
    if (m_shown == report.overview) {
        return;
    }
    m_shown = report.overview;
    const bool isNewWorld = m_world != report.status.revision.world && !report.status.carriedOver;
    m_world = report.status.revision.world;
    const bool hasSameRows =
        measureNamesIn(*m_shown) == m_names && host::namesOf(m_shown->distributions) == m_distributions;
    if (isNewWorld || !hasSameRows || topLevelItemCount() == 0) {
        rebuild(*m_shown, isNewWorld);
    }
    int row = 0;
    for (const auto& [series, value] : m_shown->measures) {
        topLevelItem(row)->setText(1, m_shown->textOfMeasure(*series.measure, value));
        ++row;
    }
    topLevelItem(row)->setText(0, m_shown->hasSides ? tr("Each side") : tr("Actors of each type"));
    for (const Overview::Distribution& distribution : m_shown->distributions) {
        ++row;
        topLevelItem(row)->setText(1, tr("median %1").arg(host::formatMeasure(distribution.histogram.median)));
    }
}

void MeasureList::addRow(const QString& title, const QString& tooltip, bool isTicked) {
    auto* item = new QTreeWidgetItem({title});
    item->setCheckState(0, isTicked ? Qt::Checked : Qt::Unchecked);
    item->setToolTip(0, plainTooltip(tooltip));
    item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    addTopLevelItem(item);
}

void MeasureList::rebuild(const Overview& overview, bool isNewWorld) {
    ChartChoice ticked = choice();
    if (isNewWorld || (m_names.isEmpty() && m_distributions.isEmpty())) {
        ticked = usualChoiceFor(overview);
    }
    const Registry& registry = m_simulation.catalog()->registry();
    QSignalBlocker blocker(this);
    m_names = measureNamesIn(overview);
    m_distributions = host::namesOf(overview.distributions);
    clear();
    m_colors.clear();
    for (const QString& name : std::as_const(m_names)) {
        addRow(titleOfMeasure(name), descriptionOfMeasure(name, registry),
               host::namesOf(ticked.measures).contains(name));
        m_colors.push_back(colorOfMeasure(name, m_colors, overview));
        topLevelItem(topLevelItemCount() - 1)->setIcon(0, swatchIcon(m_colors.back()));
    }
    addRow({}, tr("A line for each row of the Standings."), ticked.hasCounts);
    for (const QString& name : std::as_const(m_distributions)) {
        const WorldDistribution* const declared = host::findNamed(registry.getDistributions(), name);
        addRow(tr("%1: histogram").arg(titleOfMeasure(name)), declared != nullptr ? declared->description : name,
               ticked.distribution == name);
    }
    const int visibleRows = std::min(topLevelItemCount(), MAX_VISIBLE_MEASURES);
    setFixedHeight(header()->sizeHint().height() + (visibleRows * sizeHintForRow(0)) + (2 * frameWidth()) + 2);
    setVisible(topLevelItemCount() > 1);
    blocker.unblock();
    emit choiceChanged();
}

}  // namespace gridworld::app

#include "files/actor_table.h"

#include "core/reporting.h"
#include "core/world_access.h"
#include "files/file_limits.h"
#include "reflection/reflection.h"

#include <algorithm>
#include <limits>
#include <set>

namespace gridworld::host {
namespace {

constexpr std::size_t ROWS_BETWEEN_REPORTS = 4096;

}  // namespace

ActorTable::ActorTable(QString fileName, TableGrid grid)
    : m_fileName(std::move(fileName)),
      m_grid(std::move(grid)),
      m_shape(m_grid.kind, m_grid.rows.value_or(GridShape::DEFAULT_ROWS),
              m_grid.cols.value_or(GridShape::DEFAULT_COLS)) {}

void ActorTable::add(const Row& row) {
    checkActorCount(m_rows.size() + 1);
    makeRoomFor(row.location);
    checkInside(row.location, m_shape);
    m_rows.push_back(row);
}

void ActorTable::addProperty(const QMetaProperty& property, QStringView text) {
    m_settingTexts.append(text);
    m_settings.push_back(
        {static_cast<std::uint32_t>(m_rows.size() - 1), property.propertyIndex(), m_settingTexts.size()});
}

void ActorTable::makeRoomFor(Location cell) {
    if (m_grid.kind.edges == Edges::Open) {
        return;
    }
    // No grid reaches this far, and stopping here keeps the sums from overflowing.
    constexpr int MAX_INDEX = std::numeric_limits<int>::max() - 1;
    const int rows = m_grid.rows.value_or(std::max(m_shape.getRows(), std::min(cell.getRow(), MAX_INDEX) + 1));
    const int cols = m_grid.cols.value_or(std::max(m_shape.getCols(), std::min(cell.getCol(), MAX_INDEX) + 1));
    if (rows != m_shape.getRows() || cols != m_shape.getCols()) {
        m_shape = GridShape(m_grid.kind, rows, cols);
    }
}

void ActorTable::checkCellsDiffer() const {
    if (std::ranges::adjacent_find(m_rows, std::greater_equal(), &Row::location) == m_rows.end()) {
        return;
    }
    std::vector<std::pair<Location, std::int64_t>> cells;
    cells.reserve(m_rows.size());
    for (const Row& row : m_rows) {
        if (!row.type->isStackable()) {
            cells.emplace_back(row.location, row.line);
        }
    }
    std::ranges::sort(cells);
    const auto first = std::ranges::adjacent_find(cells, {}, [](const auto& cell) { return cell.first; });
    if (first != cells.end()) {
        throw Error(atLine(m_fileName, std::next(first)->second,
                           QStringLiteral("the cell %1 already holds the actor of line %2")
                               .arg(first->first.toString(), QString::number(first->second))));
    }
}

void ActorTable::placeIn(World& world, const FileObserver& observer) const {
    const Random random = world.getRandom();
    std::size_t index = 0;
    auto setting = m_settings.begin();
    qsizetype textStart = 0;
    std::set<const ActorType*> typesWithOwnColor;
    const std::function<void(Actor&)> prepare = [&](Actor& actor) {
        const Row& row = m_rows[index];
        if (row.color) {
            actor.setColor(*row.color);
        }
        const bool keepsOwnColor = row.color && actor.getColor() != *row.color;
        if (keepsOwnColor && !typesWithOwnColor.contains(row.type)) {
            typesWithOwnColor.insert(row.type);
            reportWarning(observer, atLine(m_fileName, row.line,
                                           QStringLiteral("the colour %1 is ignored, since a %2 keeps its own")
                                               .arg(row.color->getName(), row.type->getName())));
        }
        actor.setDirection(row.direction.value_or(actor.getDirection()));
        for (; setting != m_settings.end() && setting->row == index; ++setting) {
            writeProperty(actor, metaObjectOf(actor).property(setting->propertyIndex),
                          QStringView(m_settingTexts).sliced(textStart, setting->textEnd - textStart));
            textStart = setting->textEnd;
        }
    };
    for (; index < m_rows.size(); ++index) {
        if (index % ROWS_BETWEEN_REPORTS == 0) {
            reportProgress(observer, static_cast<double>(index) / static_cast<double>(m_rows.size()));
        }
        try {
            m_rows[index].type->place(world, m_rows[index].location, prepare);
        } catch (...) {
            rethrowAtLine(m_fileName, m_rows[index].line);
        }
    }
    // Restore the generator, because an actor may have used random numbers in addedToWorld().
    world.getRandom() = random;
    reportProgress(observer, 1);
}

}  // namespace gridworld::host

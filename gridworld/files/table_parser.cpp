#include "files/table_parser.h"

#include "files/file_limits.h"
#include "text/csv_cell.h"
#include "text/names.h"
#include "text/numbers.h"

#include <QRegularExpression>

#include <algorithm>

namespace gridworld::host {
namespace {

/// R writes NA where other programs leave a cell empty.
bool isMissing(QStringView text) {
    return text.isEmpty() || text == u"NA";
}

bool isBlank(const CsvReader& cells) {
    for (qsizetype index = 0; index < cells.size(); ++index) {
        if (!isMissing(cells.cell(index).trimmed())) {
            return false;
        }
    }
    return true;
}

/// Whether the comma or point in a number such as 1,500 could be a thousands separator as well as a decimal mark.
bool looksGrouped(QStringView text) {
    static const QRegularExpression grouped(QStringLiteral("^[-+]?[1-9][0-9]{0,2}[.,][0-9]{3}$"));
    return grouped.match(text.toString()).hasMatch();
}

}  // namespace

TableParser::TableParser(const CsvReader& cells, const Registry& registry, std::function<void(const QString&)> warn)
    : m_cells(&cells), m_registry(&registry), m_warn(std::move(warn)), m_width(cells.size()) {
    if (m_width > MAX_COLUMNS) {
        throw Error(QStringLiteral("the header is past the limit of %1 columns").arg(formatCount(MAX_COLUMNS)));
    }
    const QStringList propertyNames = propertyColumnNames(registry);
    for (qsizetype position = 0; position < m_width; ++position) {
        addColumn(position, propertyNames);
    }
    // findTableHeader() ignored quotes, so a required column may be missing now that they have been parsed.
    for (const BasicColumn column : REQUIRED_COLUMNS) {
        if (!m_basicColumns[static_cast<std::size_t>(column)]) {
            throw Error(
                QStringLiteral("the header has no column called %1; are its quotes misplaced?").arg(nameOf(column)));
        }
    }
}

void TableParser::addColumn(qsizetype position, const QStringList& propertyNames) {
    const QStringView heading = m_cells->cell(position).trimmed();
    const auto refuseTwice = [&](qsizetype earlier) {
        throw Error(QStringLiteral("the columns %1 and %2 mean the same; remove one")
                        .arg(quoted(m_cells->cell(earlier)), quoted(heading)));
    };
    if (const auto column = findBasicColumn(heading)) {
        std::optional<qsizetype>& known = m_basicColumns[static_cast<std::size_t>(*column)];
        if (known) {
            refuseTwice(*known);
        }
        known = position;
    } else if (const QString name = matchColumnName(heading, propertyNames); !name.isEmpty()) {
        const auto known = std::ranges::find(m_propertyColumns, name, &PropertyColumn::name);
        if (known != m_propertyColumns.end()) {
            refuseTwice(known->position);
        }
        m_propertyColumns.push_back({position, name});
    } else if (heading.isEmpty() || heading.startsWith(u"Unnamed: ")) {
        // pandas and R number their rows in a nameless first column, which pandas later calls "Unnamed: 0".
        if (position > 0) {
            m_namelessColumns.push_back(position);
        }
    } else {
        m_warn(QStringLiteral("the unknown column %1 is ignored%2")
                   .arg(quoted(heading), suggestionFor(heading, QStringList{"color", "direction"} + propertyNames)));
    }
}

void TableParser::addRow(std::int64_t line, ActorTable& table) {
    if (isBlank(*m_cells)) {
        return;
    }
    if (!m_columnOffset) {
        detectRowNames();
    }
    checkExtraCells();
    ActorTable::Row row;
    row.line = line;
    const int rowNumber = coordinate(BasicColumn::Row);
    row.location = {rowNumber, coordinate(BasicColumn::Col)};
    row.type = &type();
    if (const QStringView color = cell(BasicColumn::Color); !isMissing(color)) {
        row.color = parseColor(color);
    }
    if (const QStringView direction = cell(BasicColumn::Direction); !isMissing(direction)) {
        row.direction = parseDirection(withDecimalPoint(direction, ValueKind::Integer));
    }
    table.add(row);
    addProperties(*row.type, table);
}

/// R's write.table() begins each row with its name, and gives that column no cell in the header.
void TableParser::detectRowNames() {
    m_columnOffset = 0;
    if (m_cells->size() == m_width + 1 && m_registry->findType(cell(BasicColumn::Type)) == nullptr) {
        // Try the type one cell further on, and go back if it isn't there either.
        m_columnOffset = 1;
        if (m_registry->findType(cell(BasicColumn::Type)) == nullptr) {
            m_columnOffset = 0;
        }
    }
}

void TableParser::checkExtraCells() {
    for (qsizetype position = m_width + *m_columnOffset; position < m_cells->size(); ++position) {
        if (const QStringView text = m_cells->cell(position); !text.isEmpty()) {
            QString separator = quoted(QString(m_cells->separator()));
            if (m_cells->separator() == u'\t') {
                separator = QStringLiteral("a tab");
            }
            throw Error(QStringLiteral("%1 stands past the last column of the header; a cell with %2 in it needs "
                                       "double quotes round it")
                            .arg(quoted(text), separator));
        }
    }
    const auto end = std::ranges::lower_bound(m_namelessColumns, m_cells->size());
    const auto filled = std::find_if(m_namelessColumns.begin(), end, [&](qsizetype position) {
        return !m_cells->cell(position + *m_columnOffset).isEmpty();
    });
    if (filled != end) {
        m_warn(QStringLiteral("column %1 has no name, and is ignored").arg(*filled + 1));
        m_namelessColumns.erase(filled);
    }
}

QStringView TableParser::cell(BasicColumn column) const {
    const auto& position = m_basicColumns[static_cast<std::size_t>(column)];
    if (!position) {
        return {};
    }
    return withoutFormulaGuard(m_cells->cell(*position + *m_columnOffset).trimmed());
}

int TableParser::coordinate(BasicColumn column) {
    const QStringView text = cell(column);
    if (text.isEmpty()) {
        throw Error(QStringLiteral("the %1 is missing").arg(nameOf(column)));
    }
    const auto number = parseInteger(withDecimalPoint(text, ValueKind::Integer));
    if (!number) {
        throw Error(QStringLiteral("the %1 must be a whole number, not %2").arg(nameOf(column), quoted(text)));
    }
    if (!std::in_range<int>(*number)) {
        throw Error(QStringLiteral("%1 %2 is outside the grid, which can't reach past %3 cells")
                        .arg(nameOf(column), text, formatCount(limits::MAX_COORDINATE)));
    }
    return static_cast<int>(*number);
}

const ActorType& TableParser::type() {
    const QStringView name = cell(BasicColumn::Type);
    if (const ActorType* known = m_typeBySpelling.value(QString::fromRawData(name.data(), name.size()))) {
        return *known;
    }
    if (name.isEmpty()) {
        throw Error(QStringLiteral("the type is missing"));
    }
    const ActorType& found = m_registry->getType(name);
    m_typeBySpelling.insert(name.toString(), &found);
    return found;
}

std::vector<TableParser::Binding>& TableParser::bindingsOf(const ActorType& type) {
    const auto [entry, isNew] = m_bindings.try_emplace(&type);
    if (isNew) {
        for (const PropertyColumn& column : m_propertyColumns) {
            const QMetaProperty property = findColumnProperty(type, column.name);
            // A table doesn't say which actor has which handle, so a handle read from it would refer to the wrong
            // actor.
            const bool settable = property.isWritable() && !holdsHandles(property.metaType());
            entry->second.push_back({property, kindOf(property.metaType()), settable});
        }
    }
    return entry->second;
}

void TableParser::addProperties(const ActorType& type, ActorTable& table) {
    auto column = m_propertyColumns.begin();
    for (Binding& binding : bindingsOf(type)) {
        const auto& [position, name] = *column;
        ++column;
        const QStringView text = withoutFormulaGuard(m_cells->cell(position + *m_columnOffset));
        if (text.isEmpty() || (!isTextual(binding.kind) && isMissing(text.trimmed()))) {
            continue;
        }
        if (binding.settable) {
            table.addProperty(binding.property, withDecimalPoint(text, binding.kind));
        } else if (!binding.warned) {
            binding.warned = true;
            QString reason = QStringLiteral("it has no such property");
            if (binding.property.isValid()) {
                reason = QStringLiteral("a table can't set it");
            }
            m_warn(QStringLiteral("the column %1 is ignored for every %2, since %3")
                       .arg(quoted(name), type.getName(), reason));
        }
    }
}

/// Returns a number with its decimal comma replaced by a point, and throws if it is ambiguous. A file with semicolons
/// between its cells is expected to use decimal commas.
QStringView TableParser::withDecimalPoint(QStringView text, ValueKind kind) {
    if (kind != ValueKind::Integer && kind != ValueKind::Real) {
        return text;
    }
    const bool hasComma = text.contains(u',');
    const bool expectsComma = m_cells->separator() == u';';
    bool isAmbiguous = hasComma && !expectsComma;
    if (kind == ValueKind::Integer) {
        isAmbiguous = hasComma || (expectsComma && text.contains(u'.'));
    }
    if (isAmbiguous && looksGrouped(text.trimmed())) {
        throw Error(QStringLiteral("%1 could have decimals or thousands; write it with no mark between thousands, "
                                   "and with more or fewer than three decimals")
                        .arg(quoted(text)));
    }
    if (!hasComma) {
        return text;
    }
    m_number = text.toString().replace(u',', u'.');
    if (!parseReal(m_number)) {
        return text;
    }
    return m_number;
}

}  // namespace gridworld::host

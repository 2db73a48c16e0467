#pragma once

#include "files/actor_table.h"
#include "files/table_columns.h"
#include "reflection/value_text.h"
#include "text/csv_reader.h"

#include <QHash>

#include <array>
#include <map>

namespace gridworld::host {

/// Converts the CSV cells of an actor table into ActorTable rows. Its errors and warnings give the cause but not the
/// line.
class TableParser {
public:
    /// @p cells must currently hold the header row.
    /// @throws Error if a column is there twice.
    TableParser(const CsvReader& cells, const Registry& registry, std::function<void(const QString&)> warn);

    /// Adds the actor that the cells now hold to @p table. An empty row is skipped.
    /// @throws Error if anything in it is wrong or ambiguous.
    void addRow(std::int64_t line, ActorTable& table);

private:
    struct PropertyColumn {
        qsizetype position = 0;
        QString name;
    };

    /// What a PropertyColumn means for one type.
    struct Binding {
        QMetaProperty property;
        ValueKind kind = ValueKind::Unsupported;
        bool settable = false;
        bool warned = false;
    };

    void addColumn(qsizetype position, const QStringList& propertyNames);
    void detectRowNames();
    void checkExtraCells();
    QStringView cell(BasicColumn column) const;
    int coordinate(BasicColumn column);
    const ActorType& type();
    std::vector<Binding>& bindingsOf(const ActorType& type);
    void addProperties(const ActorType& type, ActorTable& table);
    QStringView withDecimalPoint(QStringView text, ValueKind kind);

    const CsvReader* m_cells;
    const Registry* m_registry;
    std::function<void(const QString&)> m_warn;
    std::array<std::optional<qsizetype>, BASIC_COLUMN_COUNT> m_basicColumns;
    std::vector<PropertyColumn> m_propertyColumns;
    std::vector<qsizetype> m_namelessColumns;  ///< Columns with no name that have been empty so far.
    qsizetype m_width;
    /// 1 if each row begins with a row name that has no column in the header, or else 0. It is unset before the first
    /// row.
    std::optional<qsizetype> m_columnOffset;
    QHash<QString, const ActorType*> m_typeBySpelling;
    std::map<const ActorType*, std::vector<Binding>> m_bindings;
    QString m_number;  ///< The buffer for the text that withDecimalPoint() returns.
};

}  // namespace gridworld::host

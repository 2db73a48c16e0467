#include "files/text_map.h"

#include "core/reporting.h"
#include "files/file_limits.h"
#include "files/output_file.h"
#include "text/line_reader.h"
#include "text/names.h"

#include <algorithm>
#include <array>
#include <optional>

namespace gridworld::host {
namespace {

/// Finds the kind of ground that a character stands for.
class SymbolTable {
public:
    explicit SymbolTable(const Registry& registry) : m_kinds(registry.getGroundKinds()) {
        // A capital letter stands for the small one, unless a kind has the capital itself. Later kinds win.
        for (const bool isCapital : {true, false}) {
            for (std::size_t position = 0; position < m_kinds.size(); ++position) {
                const QChar symbol = QLatin1Char(m_kinds[position].getSymbol());
                const QChar letter = isCapital ? symbol.toUpper() : symbol;
                m_positions.at(letter.unicode()) = static_cast<std::uint8_t>(position);
            }
        }
    }

    std::optional<std::uint8_t> find(QChar symbol) const {
        if (symbol.unicode() >= m_positions.size()) {
            return std::nullopt;
        }
        return m_positions[symbol.unicode()];
    }

    QString describe() const {
        QStringList entries;
        for (const GroundKind& kind : m_kinds) {
            entries << QStringLiteral("'%1' for %2").arg(QString(QLatin1Char(kind.getSymbol())), kind.getName());
        }
        return listOf(entries, u"or");
    }

private:
    const EntryList<GroundKind>& m_kinds;
    std::array<std::optional<std::uint8_t>, 128> m_positions{};
};

/// @p line may be indented, and may end in spaces.
void addMapRow(TextMap& map, QStringView line, const SymbolTable& symbols) {
    const QStringView row = line.trimmed();
    const qsizetype firstColumn = row.data() - line.data() + 1;
    for (qsizetype index = 0; index < row.size(); ++index) {
        const std::optional<std::uint8_t> kind = symbols.find(row[index]);
        if (!kind) {
            const qsizetype symbolLength = row[index].isHighSurrogate() ? 2 : 1;
            throw Error(QStringLiteral("column %1 has %2, but a cell of a text map is %3")
                            .arg(QString::number(firstColumn + index), quoted(row.sliced(index, symbolLength)),
                                 symbols.describe()));
        }
        map.kinds.push_back(*kind);
    }
    ++map.rows;
    if (map.rows == 1) {
        map.cols = static_cast<int>(row.size());
    } else if (row.size() != map.cols) {
        throw Error(
            QStringLiteral("the row ends at column %1, but each must have as many cells as the first, which has %2")
                .arg(firstColumn + row.size() - 1)
                .arg(map.cols));
    }
    if (std::ssize(map.kinds) > limits::MAX_CELLS) {
        throw Error(QStringLiteral("the map is past the limit of %1 cells").arg(formatCount(limits::MAX_CELLS)));
    }
}

LineReader mapLinesOf(QIODevice& device) {
    return {device, [](double /*done*/) {}};
}

}  // namespace

TextMap readTextMap(QIODevice& device, const QString& nameForMessages, const Registry& registry) {
    const SymbolTable symbols(registry);
    LineReader lines = mapLinesOf(device);
    TextMap map;
    try {
        while (lines.next()) {
            if (!lines.text().trimmed().isEmpty()) {
                addMapRow(map, lines.text(), symbols);
            }
        }
    } catch (...) {
        rethrowAtLine(nameForMessages, lines.number());
    }
    if (map.rows == 0) {
        throw Error(nameForMessages + QStringLiteral(" is empty, so it is no map"));
    }
    return map;
}

bool beginsAsTextMap(QIODevice& device, const Registry& registry) {
    const SymbolTable symbols(registry);
    try {
        LineReader lines = mapLinesOf(device);
        while (lines.next()) {
            const QStringView row = lines.text().trimmed();
            if (!row.isEmpty()) {
                const auto isGround = [&](QChar symbol) { return symbols.find(symbol).has_value(); };
                return 2 * std::ranges::count_if(row, isGround) > row.size();
            }
        }
    } catch (const Error&) {
        return false;
    }
    return false;
}

void writeTextMap(const Grid& grid, QIODevice& device) {
    checkLineLength(grid.getShape().getCols());
    for (int row = 0; row < grid.getShape().getRows(); ++row) {
        QByteArray line;
        for (int col = 0; col < grid.getShape().getCols(); ++col) {
            line += grid.getGround({row, col}).getSymbol();
        }
        writeAll(device, line + '\n');
    }
}

}  // namespace gridworld::host

#pragma once

#include "experiment/result_columns.h"
#include "experiment/summary.h"

#include <map>
#include <vector>

namespace gridworld::cli {

/// The summary that `sweep` prints. For each combination that has been run, it gives the sides' win rates and the
/// median length of a war.
QString summarize(const app::Sweep& sweep, const app::Summary& summary);

/// Makes the same kind of summary from the lines of a results file, which any release may have written.
class ResultsSummary {
public:
    explicit ResultsSummary(const Registry& registry) : m_registry(registry) {}

    /// The header comes first.
    /// @throws Error if the @p cells are not from a results file.
    void addLine(const QStringList& cells);
    QString text() const;
    /// The shard that wrote the file, as `i/n`. It is empty for the file of a whole sweep.
    const QString& shard() const { return m_shard; }

private:
    bool isCountOfType(const QString& column) const;

    const Registry& m_registry;
    std::int64_t m_lineCount = 0;
    QString m_shard;
    std::optional<app::ResultColumns> m_columns;
    std::vector<std::pair<QStringList, app::CombinationSummary>> m_combinations;  ///< Each with its varied values.
    std::map<QStringList, std::size_t> m_places;                                  ///< Where each is in that list.
    std::map<Color, std::int64_t> m_wins;
};

}  // namespace gridworld::cli

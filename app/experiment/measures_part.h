#pragma once

#include "experiment/part.h"

#include <QIODevice>

#include <optional>

namespace gridworld::app {

/// The file that `--measures` wrote for one shard. See MeasuresFormat.
class MeasuresPart : public Part {
public:
    /// Whether the file at @p path has the header of such a part.
    static bool isAt(const QString& path);

    explicit MeasuresPart(QString path);

    QByteArray takeRun() override;

private:
    QString inspect();
    /// Reads the run at @p rowIndex. The result is empty if it stopped at a line that doesn't belong there.
    std::optional<QByteArray> readRun(QIODevice& file, std::int64_t rowIndex);

    std::int64_t m_linesRead = 1;
    bool m_isCutShort = false;
};

}  // namespace gridworld::app

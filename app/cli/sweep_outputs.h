#pragma once

#include "experiment/measures_file.h"
#include "experiment/measures_format.h"
#include "experiment/results_file.h"
#include "experiment/run_checksums.h"
#include "experiment/summary.h"
#include "files/output_file.h"

#include <set>
#include <vector>

namespace gridworld::cli {

/// The file or stream that a sweep's measures go to. Its functions are those of app::MeasuresFile.
class MeasuresDestination {
public:
    MeasuresDestination(const QString& path, QByteArrayView header);

    /// It is null for a stream.
    app::MeasuresFile* file() { return m_file ? &*m_file : nullptr; }
    void write(QByteArrayView bytes);
    void finish() const;

private:
    std::optional<app::MeasuresFile> m_file;
    std::optional<host::OutputFile> m_stream;
};

/// Where the results of `sweep` go: the rows of `--out`, the lines of `--measures`, and the summary. A sweep can be
/// resumed from files, but not from streams.
class SweepOutputs {
public:
    struct Options {
        QString rowsPath;      ///< If it is empty, the rows are discarded.
        QString measuresPath;  ///< It is empty if no measures are wanted.
        app::Recording recording;
        std::optional<app::Shard> shard;
    };

    /// Opens the outputs, and reads what they hold already. @p sweep must outlive this object.
    SweepOutputs(const Options& options, const app::Sweep& sweep);

    bool canResume() const { return m_rowFile.has_value(); }
    /// It covers the rows that were in the file already.
    const app::Summary& summary() const { return m_summary; }
    /// How many runs all the outputs have. At first it may be fewer than the summary has.
    std::int64_t runsDone() const { return m_runsDone; }

    /// Takes the run after runsDone().
    void add(const app::Row& row);
    /// Call it once every run has been added.
    void finish() const;

private:
    void openMeasures(const QString& path);
    void addEarlier(const app::Row& row);
    void checkRepeated(const app::Row& row) const;
    void addMeasures(const app::Row& row);
    void removeUnusedFiles();

    app::Summary m_summary;
    std::set<std::int64_t> m_earlierFailures;
    std::vector<std::size_t> m_earlierHashes;  ///< Of each row that the file had.
    std::int64_t m_runsDone = 0;
    app::RowFormat m_rowFormat;
    std::optional<app::ResultsFile> m_rowFile;
    std::optional<host::OutputFile> m_rowStream;
    app::MeasuresFormat m_measuresFormat;
    std::optional<MeasuresDestination> m_measures;
    std::optional<app::RunChecksums> m_checksums;  ///< They are kept only if the sweep can be resumed.
};

}  // namespace gridworld::cli

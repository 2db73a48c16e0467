#pragma once

#include "core/histogram.h"
#include "history/samples.h"
#include "outputs/run_output.h"

#include <QStringList>

#include <set>

// The numbers behind the window's charts, as CSV.

namespace gridworld::app {

/// The lines of the chart, with the columns `step,measure,value`.
class ChartOutput : public RunOutput {
public:
    /// @p registry must outlive this object.
    /// @param hasCounts Whether to write the standing of each side or, if there are none, the count of each type.
    ChartOutput(host::OutputFile file, const Registry& registry, QStringList measures, bool hasCounts);

    void record(const World& world) override;

private:
    QByteArray linesOfCounts(const host::Sample& sample);

    const Registry& m_registry;
    QStringList m_measures;
    bool m_hasCounts;
    host::SamplePointer m_previous;
    std::set<QString> m_counted;  ///< The names of the counts so far.
};

/// Writes a row for each bin, with the columns `from,below,count`.
void writeHistogram(const host::Histogram& histogram, QIODevice& device);

}  // namespace gridworld::app

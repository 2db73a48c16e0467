#pragma once

#include <gridworld/registry.h>
#include <gridworld/world.h>

#include <QString>

#include <chrono>
#include <functional>
#include <vector>

// The timing helpers and test worlds that the benchmarks share.
namespace gridworld::bench {

/// How often a measurement is repeated.
inline constexpr int ROUNDS = 5;

/// The results of repeating one measurement.
class Samples {
public:
    void add(double value) { m_values.push_back(value); }
    /// The value below which the fraction @p part of the samples lie.
    double quantile(double part) const;
    double median() const { return quantile(0.5); }
    /// Formats the samples as "median (minimum-maximum)".
    QString toString() const;

private:
    std::vector<double> m_values;
};

/// Alternates between two measurements, so that a change in the machine's load affects both equally.
struct Comparison {
    Comparison(const std::function<double()>& measureOne, const std::function<double()>& measureBase,
               int rounds = ROUNDS);

    Samples one;
    Samples base;
    Samples ratio;  ///< For each round, the first measurement divided by the base.
};

double secondsOf(const std::function<void()>& work);

/// Steps a copy of @p world @p steps times, and returns the mean time of one act.
double nanosecondsPerAct(World world, int steps);

const Registry& registry();
World scenarioWorld(const QString& name, const GridShape& shape, std::uint64_t seed = 1);
/// Fills @p world with over a million empire units, of all types and 50 colours. The world must have MILLION_MAP_SIZE
/// rows and columns.
void fillWithAMillion(World& world);
inline constexpr int MILLION_MAP_SIZE = 1500;

void printRow(const QString& what, const QString& result);

// The benchmarks.
void compareWithYardstick();
void measureMemory();
void measureScaling();
void compareGrids();
void measureSparseMap();
void measureCliffs();
void measureModels();
void measureStandardModels();
void measureRealms();
void measureArena();
void measureRewind();
void measureWindow();
void measureSweep();

}  // namespace gridworld::bench

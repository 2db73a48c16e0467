#pragma once

#include <gridworld/registry.h>
#include <gridworld/world.h>

#include <QString>

#include <chrono>
#include <functional>
#include <vector>

namespace gridworld::bench {

/// How often a measurement is repeated.
inline constexpr int ROUNDS = 5;

/// The results of repeating one measurement.
class Samples {
public:
    void add(double value) { m_values.push_back(value); }
    /// The value below which @p part of them lie.
    double quantile(double part) const;
    double median() const { return quantile(0.5); }
    /// The median, then the least and the greatest.
    QString toString() const;

private:
    std::vector<double> m_values;
};

/// Runs two measurements in turn, so that a change in the machine's mood falls on both.
struct Comparison {
    Comparison(const std::function<double()>& measureOne, const std::function<double()>& measureBase,
               int rounds = ROUNDS);

    Samples one;
    Samples base;
    Samples ratio;  ///< One over base, round by round.
};

double secondsOf(const std::function<void()>& work);

/// The time of one act over the next @p steps steps of a copy of @p world.
double nanosecondsPerAct(World world, int steps);

const Registry& registry();
World scenarioWorld(const QString& name, const GridShape& shape, std::uint64_t seed = 1);
/// Over a million empire units of all types, of 50 colours, on 1500 by 1500 cells.
void fillWithAMillion(World& world);
inline constexpr int MILLION_SIDE = 1500;

void printRow(const QString& what, const QString& result);

// The benchmarks.
void compareWithYardstick();
void measureMemory();
void measureScaling();
void compareGrids();
void measureSparseMap();
void measureCliffs();
void measureRewind();
void measureWindow();
void measureSweep();

}  // namespace gridworld::bench

// The distributions of Random. C libraries round log() differently, so these use only arithmetic and sqrt(), which are
// the same everywhere.

#include <gridworld/random.h>

#include "text/numbers.h"

#include <gridworld/error.h>

#include <cmath>
#include <numbers>

namespace gridworld {
namespace {

constexpr double MAX_POISSON_MEAN = 1e9;
/// The method of rejection holds from this mean on. Below it, events are counted one by one.
constexpr double LEAST_MEAN_FOR_REJECTION = 10;

/// The natural logarithm of a positive @p number, right to within a few units of the last place.
double portableLog(double number) {
    int exponent = 0;
    double fraction = std::frexp(number, &exponent);
    if (fraction < 1 / std::numbers::sqrt2) {
        fraction *= 2;
        --exponent;
    }
    // log(x) is 2 (s + s³/3 + s⁵/5 + …), where s is (x − 1) / (x + 1).
    const double s = (fraction - 1) / (fraction + 1);
    double series = 0;
    for (int power = 23; power >= 1; power -= 2) {
        series = (series * s * s) + (1.0 / power);
    }
    return (2 * s * series) + (exponent * std::numbers::ln2);
}

/// The logarithm of the chance that a Poisson variable with this @p mean equals @p count.
double logPoissonChance(double count, double mean) {
    if (count < 20) {
        double factorial = 1;
        for (int factor = 2; factor <= count; ++factor) {
            factorial *= factor;
        }
        return (count * portableLog(mean)) - mean - portableLog(factorial);
    }
    // This is Stirling's series for the factorial, arranged so that its large terms cancel early.
    const double correction = (1 / (12 * count)) - (1 / (360 * count * count * count));
    return (count * portableLog(mean / count)) + (count - mean) - (portableLog(2 * std::numbers::pi * count) / 2) -
           correction;
}

/// Hörmann's transformed rejection with squeeze, of 1993. The constants and their letters are his.
int poissonByRejection(Random& random, double mean) {
    const double b = 0.931 + (2.53 * std::sqrt(mean));
    const double a = -0.059 + (0.02483 * b);
    const double inverseAlpha = 1.1239 + (1.1328 / (b - 3.4));
    const double squeeze = 0.9277 - (3.6224 / (b - 2));
    while (true) {
        const double u = random.nextDouble() - 0.5;
        const double v = 1 - random.nextDouble();
        const double fromEdge = 0.5 - std::abs(u);
        if (fromEdge == 0 || (fromEdge < 0.013 && v > fromEdge)) {
            continue;
        }
        const double count = std::floor((((2 * a / fromEdge) + b) * u) + mean + 0.43);
        if (fromEdge >= 0.07 && v <= squeeze) {
            return static_cast<int>(count);
        }
        const double height = v * inverseAlpha / ((a / (fromEdge * fromEdge)) + b);
        if (count >= 0 && portableLog(height) <= logPoissonChance(count, mean)) {
            return static_cast<int>(count);
        }
    }
}

[[noreturn]] void throwBadArgument(const char* need, double value) {
    throw Error(QStringLiteral("%1, not %2").arg(QLatin1String(need), host::formatReal(value)));
}

}  // namespace

/// This is Marsaglia's polar method. Its second number is dropped, so that a generator has no further state to save.
double Random::normal(double mean, double deviation) {
    if (!std::isfinite(mean)) {
        throwBadArgument("normal() needs a finite mean", mean);
    }
    if (!std::isfinite(deviation) || deviation < 0) {
        throwBadArgument("normal() needs a standard deviation of 0 or more", deviation);
    }
    while (true) {
        const double x = (2 * nextDouble()) - 1;
        const double y = (2 * nextDouble()) - 1;
        const double square = (x * x) + (y * y);
        if (square > 0 && square < 1) {
            return mean + (deviation * x * std::sqrt(-2 * portableLog(square) / square));
        }
    }
}

double Random::exponential(double mean) {
    if (!std::isfinite(mean) || mean < 0) {
        throwBadArgument("exponential() needs a mean of 0 or more", mean);
    }
    return mean * std::abs(portableLog(1 - nextDouble()));
}

int Random::poisson(double mean) {
    if (std::isnan(mean) || mean < 0 || mean > MAX_POISSON_MEAN) {
        throwBadArgument("poisson() needs a mean from 0 to 1,000,000,000", mean);
    }
    if (mean >= LEAST_MEAN_FOR_REJECTION) {
        return poissonByRejection(*this, mean);
    }
    int count = 0;
    double time = exponential();
    while (time < mean) {
        ++count;
        time += exponential();
    }
    return count;
}

}  // namespace gridworld

#include "experiment/variation.h"

#include "options/usage.h"
#include "text/named_lists.h"
#include "text/names.h"
#include "text/numbers.h"

#include <gridworld/limits.h>

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

namespace gridworld::app {
namespace {

using host::quoted;

constexpr QLatin1String POPULATE_PREFIX("populate.");

/// The three numbers of a range `from:to:step`.
using Bounds = std::array<double, 3>;

constexpr double MAX_NUMERATOR = 0x1p52;
constexpr int MAX_DECIMALS = 15;
constexpr int MAX_DENOMINATOR = 100'000;

/// Finds a denominator with which all three @p bounds are exact fractions. The range can then be counted out in whole
/// numerators, so no rounding errors add up.
std::optional<double> commonDenominator(const Bounds& bounds) {
    const auto isExact = [&](double denominator) {
        return std::ranges::all_of(bounds, [&](double bound) {
            const double numerator = std::round(bound * denominator);
            return std::abs(numerator) <= MAX_NUMERATOR && numerator / denominator == bound;
        });
    };
    double power = 1;
    for (int decimals = 0; decimals <= MAX_DECIMALS; ++decimals, power *= 10) {
        if (isExact(power)) {
            return power;
        }
    }
    for (int denominator = 3; denominator <= MAX_DENOMINATOR; ++denominator) {
        if (isExact(denominator)) {
            return denominator;
        }
    }
    return std::nullopt;
}

Bounds parseBounds(QStringView text, const AnyParameter& parameter) {
    const QList<QStringView> words = text.split(u':');
    std::optional<double> step;
    if (words.size() == 3) {
        step = host::parseFraction(words[2]);
    }
    if (!step) {
        throw Error("a range is from:to:step, such as 0.1:0.5:0.1, not " + quoted(text) +
                    host::decimalCommaHint(words.value(2)));
    }
    const Bounds bounds{parameter.parse(words[0]), parameter.parse(words[1]), *step};
    if (*step == 0 || (bounds[1] - bounds[0]) * *step < 0) {
        throw Error(QStringLiteral("the step of the range %1 must lead from its start to its end").arg(quoted(text)));
    }
    return bounds;
}

std::vector<double> parseRange(QStringView text, const AnyParameter& parameter) {
    const Bounds bounds = parseBounds(text, parameter);
    if ((bounds[1] - bounds[0]) / bounds[2] >= Variation::MAX_VALUES) {
        throw Error(QStringLiteral("the range %1 is past the limit of %2 values")
                        .arg(quoted(text), host::formatCount(Variation::MAX_VALUES)));
    }
    const auto denominator = commonDenominator(bounds);
    if (!denominator) {
        throw Error(QStringLiteral("the range %1 has too many digits; list its values as a,b,c").arg(quoted(text)));
    }
    const std::int64_t from = std::llround(bounds[0] * *denominator);
    const std::int64_t to = std::llround(bounds[1] * *denominator);
    const std::int64_t step = std::llround(bounds[2] * *denominator);
    std::vector<double> values;
    for (std::int64_t index = 0; index <= (to - from) / step; ++index) {
        values.push_back(static_cast<double>(from + (index * step)) / *denominator);
    }
    return values;
}

ParameterKey parseKey(QStringView text, const Registry& registry) {
    if (host::findNamed(registry.getParameters(), text) == nullptr) {
        if (text.startsWith(POPULATE_PREFIX, Qt::CaseInsensitive)) {
            return {POPULATE_PREFIX +
                    withUsageErrors([&] { return registry.getType(text.sliced(POPULATE_PREFIX.size())).getName(); })};
        }
        const std::vector<AnyParameter> others = setUpParameters(registry);
        if (const AnyParameter* size = host::findNamed(others, text)) {
            return {size->getName()};
        }
    }
    return ParameterKey::parse(text, registry);
}

std::vector<double> parseValues(QStringView text, const AnyParameter& parameter) {
    if (text.contains(u':') && parameter.getKind() != ParameterKind::Choice) {
        return parseRange(text, parameter);
    }
    std::vector<double> values;
    for (const QStringView word : text.split(u',')) {
        values.push_back(parameter.parse(word));
    }
    return values;
}

}  // namespace

std::vector<AnyParameter> setUpParameters(const Registry& registry) {
    constexpr auto WORLD = ParameterScope::World;
    std::vector<AnyParameter> parameters{
        Parameter<int>{"rows", GridShape::DEFAULT_ROWS, {1, limits::MAX_CELLS}, "The number of rows.", WORLD},
        Parameter<int>{"cols", GridShape::DEFAULT_COLS, {1, limits::MAX_CELLS}, "The number of columns.", WORLD}};
    for (const ActorType& type : registry.getTypes()) {
        parameters.push_back(Parameter<double>{POPULATE_PREFIX + type.getName(),
                                               0.02,
                                               {0, 1},
                                               "The chance that an empty cell gets an actor of this type.",
                                               WORLD});
    }
    return parameters;
}

AnyParameter parameterOf(const ParameterKey& key, const Registry& registry) {
    if (host::findNamed(registry.getParameters(), key.name) == nullptr) {
        const std::vector<AnyParameter> others = setUpParameters(registry);
        if (const AnyParameter* other = host::findNamed(others, key.name)) {
            return *other;
        }
    }
    return registry.getParameter(key.name);
}

void applyVaried(const Setting& setting, const Registry& registry, WorldRecipe& recipe) {
    const QString& name = setting.key.name;
    if (host::findNamed(registry.getParameters(), name) != nullptr) {
        std::erase_if(recipe.settings, [&](const Setting& fixed) { return fixed.key == setting.key; });
        recipe.settings.push_back(setting);
    } else if (name.startsWith(POPULATE_PREFIX)) {
        const QString type = name.sliced(POPULATE_PREFIX.size());
        std::erase_if(recipe.populate, [&](const GridGenerator::Chance& fixed) { return fixed.type == type; });
        recipe.populate.push_back({type, setting.number});
    } else if (name == u"rows") {
        recipe.rows = static_cast<int>(setting.number);
    } else {
        recipe.cols = static_cast<int>(setting.number);
    }
}

Variation Variation::parse(QStringView text, const Registry& registry) {
    const qsizetype equals = text.indexOf(u'=');
    if (equals < 0) {
        throw UsageError("--vary takes NAME=a,b,c or NAME=from:to:step, not " + quoted(text));
    }
    const ParameterKey key = parseKey(text.first(equals).trimmed(), registry);
    const AnyParameter parameter = parameterOf(key, registry);
    const QStringView values = text.sliced(equals + 1);
    try {
        const Variation variation{key, parseValues(values, parameter)};
        variation.validate(registry);
        return variation;
    } catch (const Error& error) {
        static const QRegularExpression decimalComma(QStringLiteral(R"(^[^.:]*\b0,\d[^.:]*$)"));
        const bool mayMeanDecimals =
            parameter.getKind() == ParameterKind::Real && decimalComma.match(values.toString()).hasMatch();
        QString message = error.getMessage();
        if (mayMeanDecimals) {
            message += "; commas separate the values, so write decimals as 0.5";
        }
        throw UsageError(message);
    }
}

void Variation::validate(const Registry& registry) const {
    if (values.empty()) {
        throw UsageError(key.toString() + " needs at least one value to try");
    }
    withUsageErrors([&] {
        const AnyParameter parameter = parameterOf(key, registry);
        Parameters trial;
        std::set<double> seen;
        for (const double value : values) {
            trial.setNumber(parameter, value, key.side);
            const bool isNew = seen.insert(value).second;
            if (!isNew) {
                throw Error(QStringLiteral("%1 has the value %2 twice; for more runs of it, use --runs")
                                .arg(key.toString(), parameter.format(value)));
            }
        }
    });
}

QString Variation::toString(const Registry& registry) const {
    const AnyParameter parameter = parameterOf(key, registry);
    QStringList words;
    for (const double value : values) {
        words << parameter.format(value);
    }
    return key.toString() + u'=' + words.join(u',');
}

}  // namespace gridworld::app

#include "text/numbers.h"

#include <QLocale>

#include <cmath>

namespace gridworld::host {
namespace {

/// Up to here, a double holds every whole number.
constexpr double MAX_EXACT_INTEGER = 0x1p53;

/// A fast path for text that is only a few digits. Nearly every number in a file is, and Qt parses those many times
/// slower.
std::optional<std::int64_t> parseShortDigits(QStringView text) {
    if (text.isEmpty() || text.size() > 15) {
        return std::nullopt;
    }
    std::int64_t number = 0;
    for (const QChar digit : text) {
        if (digit < u'0' || digit > u'9') {
            return std::nullopt;
        }
        number = (10 * number) + (digit.unicode() - u'0');
    }
    return number;
}

}  // namespace

std::optional<double> parseDouble(QStringView text) {
    if (const auto whole = parseShortDigits(text)) {
        return static_cast<double>(*whole);
    }
    bool valid = false;
    const double number = text.trimmed().toDouble(&valid);
    if (!valid) {
        return std::nullopt;
    }
    return number;
}

std::optional<double> parseReal(QStringView text) {
    const auto number = parseDouble(text);
    if (!number || !std::isfinite(*number)) {
        return std::nullopt;
    }
    return number;
}

std::optional<std::int64_t> parseInteger(QStringView text) {
    if (const auto number = parseShortDigits(text)) {
        return number;
    }
    bool valid = false;
    const std::int64_t whole = text.trimmed().toLongLong(&valid);
    if (valid) {
        return whole;
    }
    const auto real = parseReal(text);
    if (real && *real == std::floor(*real) && std::abs(*real) < MAX_EXACT_INTEGER) {
        return static_cast<std::int64_t>(*real);
    }
    return std::nullopt;
}

std::optional<std::uint64_t> parseUnsigned(QStringView text) {
    if (const auto number = parseShortDigits(text)) {
        return number;
    }
    text = text.trimmed();
    bool valid = false;
    const std::uint64_t number = text.toULongLong(&valid);
    if (!valid || !text.front().isDigit()) {
        return std::nullopt;
    }
    return number;
}

std::optional<double> parseFraction(QStringView text) {
    text = text.trimmed();
    if (text.endsWith(u'%')) {
        // Shifting the exponent in the text makes "0.7%" the same double as "0.007"; dividing would not.
        return parseReal(text.chopped(1).trimmed().toString().append(u"e-2"));
    }
    for (const QStringView divider : {QStringView(u"/"), QStringView(u" in ")}) {
        if (const qsizetype at = text.indexOf(divider, 0, Qt::CaseInsensitive); at >= 0) {
            const auto numerator = parseReal(text.first(at));
            const auto denominator = parseReal(text.sliced(at + divider.size()));
            if (!numerator || !denominator || *denominator == 0 || !std::isfinite(*numerator / *denominator)) {
                return std::nullopt;
            }
            return *numerator / *denominator;
        }
    }
    return parseReal(text);
}

QString decimalCommaHint(QStringView text) {
    const QString withPoint = text.trimmed().toString().replace(u',', u'.');
    if (!text.contains(u',') || !parseFraction(withPoint)) {
        return {};
    }
    return QStringLiteral("; write %1, with a decimal point").arg(withPoint);
}

QString formatReal(double number) {
    if (number == 0) {
        return std::signbit(number) ? QStringLiteral("-0") : QStringLiteral("0");
    }
    const bool isWithoutExponent = std::abs(number) >= 1e-6 && std::abs(number) < 1e15;
    if (isWithoutExponent && number == std::floor(number)) {
        return QString::number(static_cast<qlonglong>(number));
    }
    return QString::number(number, isWithoutExponent ? 'f' : 'g', QLocale::FloatingPointShortest);
}

double nextRoundNumber(double least) {
    double number = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {2.0, 2.5, 2.0}) {
        if (number < least) {
            number *= factor;
        }
    }
    return number;
}

QString formatCount(std::int64_t count) {
    return QLocale(QLocale::English).toString(static_cast<qlonglong>(count));
}

}  // namespace gridworld::host

#include <gridworld/declared_value.h>

#include "text/names.h"
#include "text/numbers.h"

#include <gridworld/error.h>

#include <QHash>

#include <cmath>
#include <mutex>

namespace gridworld {
namespace {

/// Gives each declaration a small number, so that an act indexes an array instead of comparing strings. The numbers
/// differ between programs, and nothing that a run or a file shows depends on them.
std::size_t slotFor(const QString& name, ParameterKind kind, double defaultNumber, Range range, qsizetype choices) {
    // The name alone won't do, because a user may declare something else under a name that GridWorld uses too.
    const QString key = QStringList{name,
                                    QString::number(static_cast<int>(kind)),
                                    host::formatReal(defaultNumber),
                                    host::formatReal(range.minimum),
                                    host::formatReal(range.maximum),
                                    QString::number(choices)}
                            .join(u' ');
    static std::mutex mutex;
    static QHash<QString, std::size_t> numbers;
    const std::scoped_lock lock(mutex);
    if (!numbers.contains(key)) {
        numbers.insert(key, static_cast<std::size_t>(numbers.size()));
    }
    return numbers.value(key);
}

}  // namespace

DeclaredValue::DeclaredValue(QString name, ParameterKind kind, double defaultNumber, Range range, QStringList choices,
                             QString description)
    : m_slot(slotFor(name, kind, defaultNumber, range, choices.size())),
      m_default(defaultNumber),
      m_range(kind == ParameterKind::Choice ? Range{0, static_cast<double>(choices.size() - 1)} : range),
      m_kind(kind),

      m_name(std::move(name)),
      m_description(std::move(description)),
      m_choices(std::move(choices)) {}

double DeclaredValue::parse(QAnyStringView text) const {
    const QString typed = text.toString();
    if (m_kind == ParameterKind::Choice) {
        for (qsizetype index = 0; index < m_choices.size(); ++index) {
            if (host::sameName(m_choices[index], typed)) {
                return static_cast<double>(index);
            }
        }
    } else if (const auto number = host::parseFraction(typed); number && allows(*number)) {
        return *number;
    }
    refuse(typed);
}

QString DeclaredValue::format(double number) const {
    if (m_kind == ParameterKind::Choice && allows(number)) {
        return m_choices[static_cast<qsizetype>(number)];
    }
    return host::formatReal(number);
}

bool DeclaredValue::allows(double number) const {
    return number >= m_range.minimum && number <= m_range.maximum &&
           (m_kind == ParameterKind::Real || number == std::floor(number));
}

void DeclaredValue::refuse(QStringView text) const {
    const QString range = QStringLiteral("from %1 to %2").arg(format(m_range.minimum), format(m_range.maximum));
    QString allowed;
    QString hint;
    if (m_kind == ParameterKind::Choice) {
        allowed = host::listOf(m_choices, u"or");
    } else if (m_kind == ParameterKind::Integer) {
        allowed = "a whole number " + range;
    } else {
        allowed = "a number " + range;
        hint = host::decimalCommaHint(text);
    }
    throw Error(QStringLiteral("%1 must be %2, not %3%4").arg(m_name, allowed, host::quoted(text), hint));
}

}  // namespace gridworld

#include "experiment/shard.h"

#include "options/usage.h"
#include "text/names.h"
#include "text/numbers.h"

namespace gridworld::app {

Shard Shard::parse(QStringView text) {
    const QList<QStringView> numbers = text.split(u'/');
    if (numbers.size() == 2) {
        const Shard shard{host::parseInteger(numbers[0]).value_or(0), host::parseInteger(numbers[1]).value_or(0)};
        if (shard.isValid()) {
            return shard;
        }
    }
    throw UsageError(QStringLiteral("--shard must be i/n, such as 2/8, with i from 1 to n and n up to %1, not %2")
                         .arg(host::formatCount(MAX_COUNT), host::quoted(text)));
}

QString Shard::toString() const {
    return QStringLiteral("%1/%2").arg(index).arg(count);
}

}  // namespace gridworld::app

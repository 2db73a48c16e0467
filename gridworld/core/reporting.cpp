#include "core/reporting.h"

#include "core/exceptions.h"

namespace gridworld::host {

void reportProgress(const FileObserver& observer, double done) {
    if (observer.progress && !observer.progress(done)) {
        throw Cancelled();
    }
}

void reportWarning(const FileObserver& observer, const QString& message) {
    if (observer.warning) {
        observer.warning(message);
    }
}

QString atLine(const QString& fileName, std::int64_t line, const QString& cause) {
    return QStringLiteral("%1, line %2: %3").arg(fileName, QString::number(line), cause);
}

void rethrowAtLine(const QString& fileName, std::int64_t line) {
    try {
        throw;
    } catch (const Cancelled&) {
        throw;
    } catch (...) {
        throw Error(atLine(fileName, line, describeCurrentException()));
    }
}

}  // namespace gridworld::host

#include "host/running_act.h"

#include "support/class_name.h"
#include "support/exceptions.h"

#include <gridworld/error.h>

#include <new>

namespace gridworld::detail {
namespace {

thread_local ActRecord ownRecord;
thread_local ActRecord* attachedRecord = nullptr;

}  // namespace

QString RunningAct::describeActor() const {
    return type != nullptr ? QStringLiteral("%1 at %2").arg(className(*type), cell.toString())
                           : QStringLiteral("code outside any act");
}

QString RunningAct::describeFailure(const QString& cause) const {
    return QStringLiteral("step %1 with seed %2 failed: %3").arg(QString::number(step), QString::number(seed), cause);
}

ActRecord& ActRecord::ofThisThread() {
    return attachedRecord != nullptr ? *attachedRecord : ownRecord;
}

void ActRecord::attachToThisThread() {
    attachedRecord = this;
}

ScopedAct::ScopedAct(const RunningAct& act) : m_record(ActRecord::ofThisThread()), m_outer(m_record.read()) {
    if (m_outer.type != nullptr) {
        m_record.writeActor(act.type, act.cell);
    } else {
        m_record.write(act);
    }
}

void ScopedAct::rethrowAsActError() const {
    try {
        throw;
    } catch (const std::bad_alloc&) {
        throw;
    } catch (...) {
        const RunningAct act = m_record.read();
        throw ActError(className(*act.type), act.cell, describeCurrentException());
    }
}

}  // namespace gridworld::detail

#include "core/running_act.h"

#include "core/exceptions.h"
#include "text/class_name.h"

#include <gridworld/error.h>

#include <QStringEncoder>

#include <algorithm>
#include <new>

namespace gridworld::host {
namespace {

struct RuleMarker {};

constinit thread_local ActRecord ownRecord;
constinit thread_local ActRecord* attachedRecord = nullptr;

}  // namespace

RunningAct RunningAct::ofRule(const char* noun, const QString& name, std::int64_t step, std::uint64_t seed) {
    RunningAct act{.type = &typeid(RuleMarker), .step = step, .seed = seed};
    // This runs for each phase of each step, so it takes nothing from the heap.
    QVarLengthArray<char> text(noun, noun + qstrlen(noun));
    text.push_back(' ');
    const qsizetype start = text.size();
    QStringEncoder encoder(QStringEncoder::Utf8);
    text.resize(start + encoder.requiredSpace(name.size()) + 1);
    *encoder.appendToBuffer(text.data() + start, name) = '\0';
    qstrncpy(act.rule.data(), text.constData(), act.rule.size());
    return act;
}

bool RunningAct::isActor() const {
    return type != nullptr && type != &typeid(RuleMarker);
}

void RunningAct::describeActor(FixedText& text) const {
    if (isActor()) {
        text << rememberedClassName(*type) << " at (" << cell.getRow() << ", " << cell.getCol() << ")";
    } else {
        text << (type != nullptr ? rule.data() : "code outside any act");
    }
}

QString RunningAct::describeActor() const {
    if (isActor()) {
        rememberClassName(*type);
    }
    FixedText text;
    describeActor(text);
    return QString::fromUtf8(text.view().data(), static_cast<qsizetype>(text.view().size()));
}

QString RunningAct::describeFailure(const QString& cause) const {
    return QStringLiteral("step %1 with seed %2 failed: %3").arg(QString::number(step), QString::number(seed), cause);
}

ActRecord& ActRecord::ofThisThread() {
    return attachedRecord != nullptr ? *attachedRecord : ownRecord;
}

RunningAct ActRecord::read() const {
    RunningAct act{m_type, std::bit_cast<Location>(m_cell.load()), m_step, m_seed};
    if (act.type == &typeid(RuleMarker)) {
        RuleWords words{};
        std::ranges::copy(m_rule, words.begin());
        act.rule = std::bit_cast<RunningAct::RuleText>(words);
    }
    return act;
}

void ActRecord::write(const RunningAct& act) {
    if (act.type == &typeid(RuleMarker)) {
        const auto words = std::bit_cast<RuleWords>(act.rule);
        for (std::size_t index = 0; index < words.size(); ++index) {
            m_rule[index].store(words[index], std::memory_order_relaxed);
        }
    }
    writeActor(act.type, act.cell);
    m_step.store(act.step, std::memory_order_relaxed);
    m_seed.store(act.seed, std::memory_order_relaxed);
}

void ActRecord::attachToThisThread() {
    attachedRecord = this;
}

ScopedAct::ScopedAct(const RunningAct& act) : m_record(ActRecord::ofThisThread()), m_outer(m_record.read()) {
    RunningAct inner = act;
    if (m_outer.type != nullptr) {
        inner.step = m_outer.step;
        inner.seed = m_outer.seed;
    }
    m_record.write(inner);
}

void ScopedAct::rethrowAsActError() const {
    try {
        throw;
    } catch (const std::bad_alloc&) {
        throw;
    } catch (...) {
        const RunningAct act = m_record.read();
        if (!act.isActor()) {
            throw Error(act.describeActor() + ": " + describeCurrentException());
        }
        throw ActError(className(*act.type), act.cell, describeCurrentException());
    }
}

}  // namespace gridworld::host

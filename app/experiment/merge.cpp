#include "experiment/merge.h"

#include "experiment/measures_format.h"
#include "experiment/measures_part.h"
#include "experiment/results_part.h"

#include <gridworld/error.h>

#include <QFile>
#include <QFileInfo>
#include <QHash>

#include <algorithm>
#include <map>

namespace gridworld::app {
namespace {

using PartPointer = std::shared_ptr<Part>;

PartPointer openPart(const QString& path) {
    if (MeasuresPart::isAt(path)) {
        return std::make_shared<MeasuresPart>(path);
    }
    return std::make_shared<ResultsPart>(path);
}

bool holdsMeasures(const PartPointer& part) {
    return part->origin().header == MeasuresFormat::HEADER;
}

void requireOneKind(const std::vector<PartPointer>& parts) {
    const auto measures = std::ranges::find_if(parts, holdsMeasures);
    const auto rows =
        std::ranges::find_if(parts, [](const PartPointer& part) { return part->hasOrigin() && !holdsMeasures(part); });
    if (measures != parts.end() && rows != parts.end()) {
        throw Error(
            QStringLiteral("can't merge: %1 is from --measures, but %2 is from --out; merge each kind by itself")
                .arg((*measures)->path(), (*rows)->path()));
    }
}

/// Returns the origin that the most parts share, or an empty one if no part has a row. Going by the majority means that
/// a stray file is the one reported as foreign, even if it is listed first.
Part::Origin commonOrigin(const std::vector<PartPointer>& parts) {
    QHash<std::pair<QByteArray, qint64>, int> votes;
    Part::Origin leader;
    int maxVotes = 0;
    for (const PartPointer& part : parts) {
        if (!part->hasOrigin()) {
            continue;
        }
        int& count = votes[{part->origin().fingerprint, part->origin().shards}];
        ++count;
        if (count > maxVotes) {
            maxVotes = count;
            leader = part->origin();
        }
    }
    return leader;
}

/// Checks that the parts are exactly the shards of one sweep, and sorts them. It collects every problem, so that one
/// message can list them all.
class ShardSetCheck {
public:
    explicit ShardSetCheck(Part::Origin origin)
        : m_origin(std::move(origin)), m_emptyShardsLeft(m_origin.shards - m_origin.runs) {}

    void add(const PartPointer& pointer) {
        const Part& part = *pointer;
        if (!part.problem().isEmpty()) {
            addProblem(part, part.problem());
        }
        if (part.hasOrigin()) {
            addPartWithRows(pointer);
        } else if (part.problem().isEmpty()) {
            addHeaderOnly(part);
        }
    }

    /// @throws Error unless every shard that should have rows is present exactly once and is complete.
    std::vector<PartPointer> partsInOrder() const {
        const QStringList problems = m_problems + describeMissing();
        if (!problems.isEmpty()) {
            throw Error("can't merge: " + problems.join(u"; "));
        }
        std::vector<PartPointer> parts;
        parts.reserve(m_byShard.size());
        for (const auto& [index, part] : m_byShard) {
            parts.push_back(part);
        }
        return parts;
    }

private:
    void addProblem(const Part& part, const QString& text) { m_problems << part.path() + u' ' + text; }

    void addPartWithRows(const PartPointer& pointer) {
        const Part& part = *pointer;
        if (part.origin().fingerprint == m_origin.fingerprint && part.origin().shards != m_origin.shards) {
            addProblem(part, QStringLiteral("is foreign: it is one of %1 parts, not of %2")
                                 .arg(part.origin().shards)
                                 .arg(m_origin.shards));
        } else if (part.origin() != m_origin) {
            addProblem(part, holdsMeasures(pointer) ? "is foreign: it is from a different sweep or --every"
                                                    : "is foreign: it is from a different sweep");
        } else if (m_byShard.contains(part.shard().index)) {
            const Part& earlier = *m_byShard.at(part.shard().index);
            addProblem(part,
                       QStringLiteral("is doubled: %1 is part %2 too").arg(earlier.path(), part.shard().toString()));
        } else {
            m_byShard.emplace(part.shard().index, pointer);
        }
    }

    /// Checks a part that has no rows. Such a part is valid only if there are more shards than runs.
    void addHeaderOnly(const Part& part) {
        if (m_origin.runs > 0 && part.origin().header != m_origin.header) {
            addProblem(part, "is foreign: it has other columns");
        } else if (m_emptyShardsLeft > 0) {
            --m_emptyShardsLeft;
        } else {
            addProblem(part, "is cut short before its first row");
        }
    }

    /// Describes the missing parts. Consecutive ones are described together, as in "parts 2/8 to 5/8".
    QStringList describeMissing() const {
        QStringList gaps;
        std::int64_t expected = 1;
        const auto noteGapBefore = [&](std::int64_t index) {
            const QString first = Shard{expected, m_origin.shards}.toString();
            const QString last = Shard{index - 1, m_origin.shards}.toString();
            const std::int64_t missing = index - expected;
            if (missing == 1) {
                gaps << QStringLiteral("part %1 is missing").arg(first);
            } else if (missing > 1) {
                gaps << QStringLiteral("parts %1 to %2 are missing").arg(first, last);
            }
            expected = index + 1;
        };
        for (const auto& [index, part] : m_byShard) {
            noteGapBefore(index);
        }
        noteGapBefore(std::min(m_origin.shards, m_origin.runs) + 1);
        return gaps;
    }

    Part::Origin m_origin;
    std::int64_t m_emptyShardsLeft;
    std::map<std::int64_t, PartPointer> m_byShard;
    QStringList m_problems;
};

}  // namespace

Merge::Merge(const QStringList& paths) {
    std::vector<PartPointer> parts;
    std::ranges::transform(paths, std::back_inserter(parts), openPart);
    requireOneKind(parts);
    ShardSetCheck check(commonOrigin(parts));
    for (const PartPointer& part : parts) {
        check.add(part);
    }
    m_parts = check.partsInOrder();
}

bool Merge::isOfMeasures() const {
    return holdsMeasures(m_parts.front());
}

bool Merge::mayReplace(const QString& path) const {
    if (!QFileInfo(path).isFile()) {
        return true;
    }
    const Part::Origin& origin = m_parts.front()->origin();
    const QByteArray start = origin.header + origin.fingerprint + ',';
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && start.startsWith(file.read(start.size()));
}

void Merge::forEachRun(const std::function<void(const QByteArray& lines)>& write) {
    const Part::Origin& origin = m_parts.front()->origin();
    for (std::int64_t row = 0; row < origin.runs; ++row) {
        write(m_parts[row % origin.shards]->takeRun());
    }
}

}  // namespace gridworld::app

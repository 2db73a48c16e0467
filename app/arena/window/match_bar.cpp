#include "arena/window/match_bar.h"

#include "arena/arena_map.h"
#include "arena/match.h"
#include "core/exceptions.h"
#include "recipe/file_kind.h"
#include "text/names.h"
#include "window/common/actions.h"
#include "window/common/controls.h"
#include "window/common/file_dialogs.h"
#include "window/common/icons.h"
#include "window/common/plain_text.h"

#include <QComboBox>
#include <QFileInfo>
#include <QLabel>
#include <QSpinBox>

#include <algorithm>
#include <limits>

namespace gridworld::app {

MatchBar::MatchBar() : QToolBar(tr("Match")), m_seed(countBox(tr("Seed"), std::numeric_limits<int>::max())) {
    setMovable(false);
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    addEntryChooser(0);
    addWidget(plainLabel(tr(" against ")));
    addEntryChooser(1);
    addWidget(plainLabel(tr(" Seed ")));
    addWidget(m_seed);
    m_play = makeAction(this, {tr("&Play the Match"), {Qt::CTRL | Qt::Key_P}, "territory"}, [this] { play(); });
    addAction(m_play);
    setEntry(0, QStringLiteral("duke"));
    setEntry(1, QStringLiteral("king"));

    connect(&m_watcher, &PluginWatcher::rebuilt, this, &MatchBar::onFileSaved);
}

void MatchBar::addEntryChooser(int seat) {
    auto* box = new QComboBox;
    m_entries.at(seat) = box;
    box->setAccessibleName(seat == 0 ? tr("First entry") : tr("Second entry"));
    box->setMinimumContentsLength(12);
    for (const QString& boss : bossNames()) {
        box->addItem(swatchIcon(SEAT_COLORS.at(seat)), boss, boss);
    }
    box->addItem(tr("Choose a file…"));
    connect(box, &QComboBox::activated, this, [this, box, seat] {
        if (box->currentData().isNull()) {
            const QString path = askOpenPath(this, tr("Choose an Entry"), tr("Entries (*.cpp *.py *.java)"));
            if (path.isEmpty()) {
                setEntry(seat, bossNames().first());
            } else {
                setEntry(seat, path);
            }
        }
    });
    addWidget(box);
}

void MatchBar::setEntry(int seat, const QString& word) {
    QComboBox& box = *m_entries.at(seat);
    if (box.findData(word) < 0) {
        box.insertItem(box.count() - 1, swatchIcon(SEAT_COLORS.at(seat)), QFileInfo(word).fileName(), word);
    }
    box.setCurrentIndex(box.findData(word));
}

void MatchBar::play() {
    const QStringList words{m_entries[0]->currentData().toString(), m_entries[1]->currentData().toString()};
    m_watched.clear();
    for (const QString& word : words) {
        if (!bossNames().contains(word)) {
            const QString path = QFileInfo(word).absoluteFilePath();
            m_watched.insert(path, stampOf(path));
            m_watcher.watch(path);
        }
    }
    m_play->setText(tr("Playing…"));
    const auto seed = static_cast<std::uint64_t>(m_seed->value());
    m_match.emplace([this, words, seed](TaskState& task) { m_outcome = playEntries(words, seed, task.cancelFlag()); });
    m_match->task().onFinished(this, [this] {
        m_play->setText(tr("&Play the Match"));
        const Outcome outcome = m_outcome;  // A slot may start the next match.
        emit played(outcome.replay, outcome.messages);
    });
}

void MatchBar::onFileSaved(const QString& path) {
    if (m_watched.contains(path) && m_watched.value(path) != stampOf(path)) {
        play();
    }
}

MatchBar::Outcome MatchBar::playEntries(const QStringList& words, std::uint64_t seed, const std::atomic<bool>& cancel) {
    QStringList messages;
    try {
        const std::vector<Entry> entries = findEntries(words, FolderHolds::OneEntry, [](const QString& /*warning*/) {});
        const Sandbox sandbox = findSandboxFor(entries);
        if (!sandbox.problem().isEmpty()) {
            messages << host::capitalized(unconfinedWarning(sandbox));
        }
        const std::vector<BuiltEntry> built = buildEntries(entries, sandbox, 2, cancel);
        for (const BuiltEntry& entry : built) {
            if (entry.messages.isEmpty()) {
                continue;
            }
            if (entry.isBuilt()) {
                messages << entry.messages;
            } else {
                messages << tr("%1 didn't build:\n%2").arg(entry.name, entry.messages);
            }
        }
        if (!std::ranges::all_of(built, &BuiltEntry::isBuilt)) {
            return {nullptr, messages.join(u"\n\n")};
        }
        Replay replay = playMatch(built[0], built[1], seed, {}, [&cancel] { return cancel.load(); });
        return {std::make_shared<const Replay>(std::move(replay)), messages.join(u"\n\n")};
    } catch (...) {
        return {nullptr, host::capitalized(host::describeCurrentException())};
    }
}

}  // namespace gridworld::app

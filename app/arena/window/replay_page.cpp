#include "arena/window/replay_page.h"

#include "arena/arena_map.h"
#include "session/queries.h"
#include "session/world_commands.h"
#include "story/sentences.h"
#include "text/names.h"
#include "window/common/plain_text.h"
#include "window/map/map_view.h"
#include "window/panels/charts.h"
#include "window/panels/measure_list.h"
#include "window/panels/note_list.h"
#include "window/panels/standings_panel.h"
#include "window/panels/timeline_bar.h"

#include <QLabel>
#include <QSplitter>
#include <QTabWidget>
#include <QVBoxLayout>

#include <algorithm>

namespace gridworld::app {
namespace {

constexpr int REPLAY_STEPS_PER_SECOND = 10;
constexpr double REPLAY_TITLE_SCALE = 1.5;
constexpr std::size_t MAX_REPLAY_NOTES = 20'000;

/// What the entries printed, at the step that they were looking at, and what their units said in the step after it.
std::vector<StepNote> notesOf(const Replay& replay) {
    std::vector<StepNote> notes;
    for (std::size_t index = 0; index < replay.steps.size() && notes.size() < MAX_REPLAY_NOTES; ++index) {
        for (int seat = 0; seat < 2; ++seat) {
            const QString& name = replay.summary.names.at(seat);
            const auto step = static_cast<std::int64_t>(index);
            for (const QString& line : replay.steps[index].printed.at(seat).split(u'\n', Qt::SkipEmptyParts)) {
                notes.push_back({step, name + QLatin1String(": ") + line});
            }
            for (const UnitOrder& order : replay.steps[index].orders.at(seat)) {
                if (order.verb == UnitOrder::Verb::Say) {
                    notes.push_back(
                        {step + 1,
                         QObject::tr("%1: unit %2 said “%3”").arg(name, QString::number(order.unit), order.text)});
                }
            }
        }
    }
    std::ranges::stable_sort(notes, {}, &StepNote::step);
    return notes;
}

}  // namespace

ReplayPage::ReplayPage()
    : m_simulation(
          std::make_shared<const Catalog>(arenaRegistry()),
          worldToWatch(std::make_shared<const Replay>(Replay{{{tr("West"), tr("East")}}, makeArenaWorld(1, {})}))),
      m_view(new MapView(m_simulation, this)),
      m_input(*m_view, m_simulation),
      m_select([this](Location cell) { m_simulation.select(cell); }),
      m_title(plainLabel(tr("Choose two entries, and press Play the Match."))),
      m_unit(plainLabel()),
      m_log(new NoteList(m_simulation, *m_view, tr("What the entries print and say appears here."))) {
    m_input.setTool(m_select);
    m_simulation.setSpeed(REPLAY_STEPS_PER_SECOND);
    m_simulation.setLastStep(0);
    m_view->setShown(&MapStyle::territory, true);
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * REPLAY_TITLE_SCALE);
    large.setBold(true);
    m_title->setFont(large);
    m_title->setAccessibleName(tr("Headline"));
    m_title->setWordWrap(true);
    m_title->setContentsMargins(8, 4, 8, 4);

    auto* middle = new QWidget;
    auto* column = new QVBoxLayout(middle);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_title);
    column->addWidget(m_view, 1);
    column->addWidget(new TimelineBar(m_simulation));

    auto* splitter = new QSplitter;
    splitter->addWidget(middle);
    splitter->addWidget(makeSidePanels());
    splitter->setStretchFactor(0, 1);
    auto* all = new QVBoxLayout(this);
    all->setContentsMargins({});
    all->addWidget(splitter);
    connect(&m_simulation, &Simulation::reported, this, &ReplayPage::onReport);
}

ReplayPage::~ReplayPage() {
    // The panels use this class's members, which the base class would outlive.
    m_view->removeEventFilter(&m_input);
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

QWidget* ReplayPage::makeSidePanels() {
    auto* measures = new MeasureList(m_simulation);
    auto* standings = new StandingsPanel(m_simulation, *m_view, measures);
    standings->forbidEdits();
    standings->setFixedHeight(9 * fontMetrics().height());
    m_unit->setAccessibleName(tr("Selected unit"));
    m_unit->setAlignment(Qt::AlignTop);
    m_unit->setContentsMargins(6, 4, 6, 4);
    m_unit->setWordWrap(true);
    m_unit->setFixedHeight(7 * fontMetrics().height());
    m_log->setAccessibleName(tr("Log"));
    m_log->setUniformItemSizes(true);

    auto* tabs = new QTabWidget;
    tabs->addTab(new Charts(m_simulation, *m_view, *measures), tr("Chart"));
    tabs->addTab(m_log, tr("Log"));
    auto* panels = new QWidget;
    auto* column = new QVBoxLayout(panels);
    column->setContentsMargins({});
    column->addWidget(standings);
    column->addWidget(m_unit);
    column->addWidget(tabs, 1);
    return panels;
}

void ReplayPage::watch(std::shared_ptr<const Replay> replay) {
    m_replay = std::move(replay);
    m_printed = notesOf(*m_replay);
    // Playing it through once lets the timeline reach every step.
    auto history = std::make_unique<host::History>(worldToWatch(m_replay), m_simulation.catalog()->registry());
    while (history->world().getStep() < m_replay->summary.steps) {
        history->step();
    }
    (*history).reset();
    m_simulation.send(
        OpenWorld{std::make_shared<std::unique_ptr<host::History>>(std::move(history)), m_simulation.catalog()});
    m_simulation.setLastStep(m_replay->summary.steps);
    if (m_replay->summary.steps > 0) {
        m_simulation.run();
    }
    m_view->setFocus();
}

void ReplayPage::onReport() {
    const Report& report = *m_simulation.report();
    if (m_replay) {
        const GameSummary& game = m_replay->summary;
        if (report.status.step >= game.steps) {
            m_title->setText(game.describe());
        } else {
            m_title->setText(
                tr("%1 against %2, at step %3").arg(game.names[0], game.names[1], QString::number(report.status.step)));
        }
        m_log->showNotes(m_printed, report.status.step);
    }
    if (report.debugger.inspection) {
        const QString who =
            tr("%1 at %2")
                .arg(host::capitalized(phraseOf(report.debugger.inspection->participant(), report.status.names)),
                     report.debugger.inspection->cell.toString());
        m_simulation.send(DescribeSelected{}).then(this, [this, who](const QString& text) {
            m_unit->setText(who + u'\n' + text);
        });
    } else if (report.debugger.absence) {
        m_unit->setText(report.debugger.absence->reason);
    } else {
        m_unit->setText(tr("Click a unit to see its order."));
    }
}

}  // namespace gridworld::app

#include "session/session.h"

#include "host/counts.h"
#include "host/layers.h"
#include "host/reflection.h"
#include "host/value_text.h"
#include "plugins/hidden_state.h"
#include "recipe/run_length.h"
#include "story/sentences.h"
#include "support/exceptions.h"
#include "support/numbers.h"

#include <QScopeGuard>

namespace gridworld::app {

namespace {

/// In cells of fewer pixels than this, flashes would hide the actors.
constexpr double MIN_FLASH_CELL_SIZE = 8;

/// The parts of a world that a const method could change through an actor that is passed to it. Comparing them before
/// and after a call shows whether the call was an edit. For example, both `canHarm(other)` and `harm(other)` can be
/// const, but only the second should get an entry for Undo.
struct CallFingerprint {
    int actors = 0;
    Random random{0};
    QStringList targets{};  ///< The health and every property of each actor that the arguments name.

    friend bool operator==(const CallFingerprint& left, const CallFingerprint& right) = default;
};

QStringList stateOf(const Actor* actor) {
    if (actor == nullptr) {
        return {};
    }
    QStringList state{QString::number(actor->getAppearance().health.value_or(-1))};
    for (const QMetaProperty& property : detail::propertiesOf(detail::metaObjectOf(*actor))) {
        state.append(detail::readProperty(*actor, property));
    }
    return state;
}

CallFingerprint fingerprintOf(const World& world, const QMetaMethod& method, const QStringList& arguments) {
    CallFingerprint fingerprint{world.getActorCount(), world.getRandom()};
    for (int index = 0; index < method.parameterCount(); ++index) {
        if (detail::isActorPointer(method.parameterMetaType(index))) {
            const auto cell =
                detail::parseValue(arguments.value(index), QMetaType::fromType<Location>()).value<Location>();
            fingerprint.targets.append(stateOf(world.getGrid().get(cell)));
        }
    }
    return fingerprint;
}

}  // namespace

Session::Session(CatalogPointer catalog, World world) {
    auto history = std::make_unique<detail::History>(std::move(world), catalog->registry());
    open(std::move(history), std::move(catalog));
}

void Session::open(std::unique_ptr<detail::History> history, CatalogPointer catalog) {
    m_partial.reset();
    history->setBudget(m_budget);
    m_history = std::move(history);

    m_catalog = std::move(catalog);
    // All sessions share this counter, so that serial numbers stay unique when a new session replaces a stalled one.
    static std::atomic<std::uint64_t> worldsOpened = 0;
    m_worldSerial = ++worldsOpened;
    m_startBeforeReload.reset();
    m_explainedDivergence.clear();
    m_running = false;
    m_overview.reset();
    select(std::nullopt);
}

void Session::carryOver(World world, CatalogPointer catalog) {
    const bool wasRunning = m_running;
    const Start first = start();
    const Actor* const actor = selected();
    const auto cell = actor != nullptr ? std::optional(actor->getLocation()) : std::nullopt;
    auto history = std::make_unique<detail::History>(std::move(world), catalog->registry());
    open(std::move(history), std::move(catalog));
    m_startBeforeReload = first;
    m_running = wasRunning;
    select(cell);
}

void Session::restart(World world, CatalogPointer catalog) {
    const bool isEdited = start().isEdited;
    carryOver(std::move(world), std::move(catalog));
    m_startBeforeReload = Start{m_history->timeline().origin(), m_catalog, isEdited};
    select(std::nullopt);
}

Session::Start Session::start() const {
    const detail::Timeline& timeline = m_history->timeline();
    const bool isEdited = timeline.hasForgotten() || timeline.branchAt(timeline.originStep()).serial != 0;
    return m_startBeforeReload.value_or(Start{timeline.origin(), m_catalog, isEdited});
}

void Session::replayPast(const std::function<bool()>& keepGoing) {
    const auto setReplaying = [this](bool isReplaying) {
        m_heartbeat.setReplayingPast(isReplaying);
        m_crashRescue.setReplayingPast(isReplaying);
    };
    setReplaying(true);
    const auto finish = qScopeGuard([&] { setReplaying(false); });
    m_overview.reset();
    selected();
    try {
        m_history->replayPast(keepGoing);
    } catch (...) {
        m_history->skipPastReplay();  // Otherwise it would be tried again for ever.
        throw;
    }
}

QString Session::explainDivergence() {
    const std::optional<detail::Divergence> divergence = m_history->takeDivergence();
    if (!divergence) {
        return {};
    }
    const FileObserver beating{[this](double /*done*/) {
        m_heartbeat.beat();
        return true;
    }};
    if (divergence->from == detail::Divergence::From::SavedWorld) {
        return explain(*divergence, registry(), beating);
    }
    if (m_explainedDivergence.isEmpty()) {
        m_explainedDivergence = explain(*divergence, registry(), beating);
    }
    return m_explainedDivergence;
}

void Session::setBudget(std::size_t bytes) {
    m_budget = bytes;
    m_history->setBudget(bytes);
}

void Session::takeWholeStep(AnimationDetail animation) {
    m_formerCells.clear();
    if (animation == AnimationDetail::FlashesAndMoves && m_view.cellSize >= FrameRequest::MIN_SPRITE_SIZE) {
        const CellRect near = m_view.cells.grownBy(8);
        for (const Actor* actor : world().getGrid().getActorsIn(near.topLeft(), near.bottomRight())) {
            m_formerCells.insert(actor, actor->getLocation());
        }
    }
    const std::uint64_t generation = m_history->generation();
    const bool wasOpen = !hasEnded(world());
    // This records the selected actor's cell, in case the step reaches a recorded edit and rebuilds the world.
    const Actor* const watched = selected();
    const auto before = watched != nullptr ? std::optional(inspect(*watched, registry())) : std::nullopt;
    m_history->step(startFlashes());
    m_flashesOf = revision();
    if (animation != AnimationDetail::Nothing && m_unreportedFlashes.size() < FlashCollector::MAX_FLASHES) {
        std::ranges::copy(m_flashes.flashes(), std::back_inserter(m_unreportedFlashes));
    }
    m_formerCellsFor = {revision(), generation};
    if (wasOpen && hasEnded(world())) {
        m_running = false;
    }
    if (before) {
        const auto after = selected() != nullptr ? std::optional(inspect(*selected(), registry())) : std::nullopt;
        const ActorChange change = m_life.recordStep(*m_history, *before, after, sideNames());
        if (m_running && m_stopCondition.isMet(change, *before, after)) {
            m_running = false;
            m_hasStoppedForActor = true;
        }
    }
}

void Session::traceLife() {
    if (const Actor* actor = selected(); actor != nullptr && m_life.isIncomplete(*m_history)) {
        m_life.trace(*m_history, registry(), actor->getLocation(), sideNames());
    }
}

void Session::seek(std::int64_t step, const std::function<bool()>& keepGoing) {
    dropPartialStep();
    if (step != world().getStep()) {
        selected();
        m_history->seek(step, keepGoing, startFlashes());
        m_flashesOf = revision();
    }
}

WorldListener* Session::startFlashes() {
    m_flashes.clear();
    return m_view.cellSize >= MIN_FLASH_CELL_SIZE ? &m_flashes : nullptr;
}

void Session::select(std::optional<Location> cell) {
    if (m_partial) {
        const Grid& grid = shownWorld().getGrid();
        m_selectedInPartial = cell && grid.isValid(*cell) ? grid.get(*cell) : nullptr;
        cell = m_selectedInPartial != nullptr ? m_partial->startOf(*m_selectedInPartial) : std::nullopt;
    }
    m_selection.select(*m_history, cell);
    m_life = {};
    m_lastInspection.reset();
    m_selectedCell = m_history->watched() == nullptr ? cell : std::nullopt;
}

const Actor* Session::selected() {
    return m_selection.update(*m_history, registry());
}

std::optional<Absence> Session::absence() const {
    const detail::Whereabouts& where = m_selection.absence();
    if (m_lastInspection && where.departure) {
        return Absence{*m_lastInspection, sentenceOf(*where.departure, sideNames())};
    }
    if (m_lastInspection && where.laterBirthStep) {
        return Absence{*m_lastInspection,
                       QObject::tr("Not born until step %1").arg(detail::formatCount(*where.laterBirthStep))};
    }
    return std::nullopt;
}

void Session::withSelected(const std::function<void(Actor&)>& action) {
    if (selected() == nullptr) {
        throw Error(QStringLiteral("that actor is no longer in the grid"));
    }
    const Location cell = selected()->getLocation();
    Actor& actor = *world().getGrid().get(cell);
    const detail::ScopedAct running({&typeid(actor), cell, world().getStep(), world().getRandom().getSeed()});
    try {
        action(actor);
    } catch (...) {
        throw ActError(detail::typeName(typeid(actor), registry()), cell, detail::describeCurrentException());
    }
}

void Session::editSelected(const detail::Gesture& gesture, const std::function<void(Actor&)>& change) {
    selected();  // Finding the actor again may replay steps, which can't be done in the middle of an edit.
    m_history->edit(gesture, [&](World& /*world*/) {
        withSelected(change);
        return true;
    });
}

void Session::removeSelected(const detail::Gesture& gesture) {
    if (selected() != nullptr) {
        editSelected(gesture, [](Actor& actor) { actor.removeSelfFromGrid(); });
    }
}

std::optional<QString> Session::callSelected(const QMetaMethod& method, const QStringList& arguments) {
    std::optional<QString> result;
    const auto call = [&](Actor& actor) {
        if (!detail::metaObjectOf(actor).inherits(method.enclosingMetaObject())) {
            throw Error(QStringLiteral("it has no method %1").arg(QString::fromUtf8(method.name())));
        }
        result = detail::callMethod(actor, method, arguments);
    };
    const bool mayBeQuestion = method.isConst() && method.returnType() != QMetaType::Void;
    const auto change = [&](World& world) {
        const auto before = mayBeQuestion ? std::optional(fingerprintOf(world, method, arguments)) : std::nullopt;
        withSelected(call);
        return !before || fingerprintOf(world, method, arguments) != before;
    };
    selected();
    m_history->edit({QString::fromUtf8(method.name() + "()")}, change, startFlashes());
    m_flashesOf = revision();
    m_unreportedFlashes = m_flashes.flashes();
    return result;
}

void Session::setView(const FrameRequest& view) {
    m_view = view;
    m_flashes.setView(view.cells);
}

SideNames Session::sideNames() const {
    return m_catalog->sideNames(world(), m_history->sideNames());
}

Status Session::status() const {
    const detail::Timeline& timeline = m_history->timeline();
    const auto labelOf = [](const detail::Gesture* gesture) {
        return gesture != nullptr ? std::optional(gesture->label) : std::nullopt;
    };
    const GridGame* const game = registry().findGame(world());
    std::vector<AnyCellLayer> layers;
    std::ranges::transform(detail::layersOf(world()), std::back_inserter(layers), &detail::LayerStore::layer);
    return {.revision = revision(),
            .edits = editState(),
            .carriedOver = m_startBeforeReload.has_value(),
            .running = m_running,
            .step = world().getStep(),
            .originStep = timeline.originStep(),
            .firstStep = timeline.firstStep(),
            .lastStep = timeline.lastStep(),
            .hasForgotten = timeline.hasForgotten(),
            .pastProgress = m_history->pastProgress(),
            .undoLabel = labelOf(timeline.undoable()),
            .redoLabel = labelOf(timeline.redoable()),
            .shape = world().getGrid().getShape(),
            .random = world().getRandom(),
            .parameters = world().getParameters(),
            .startParameters = timeline.origin()->world().parameters(),
            .names = sideNames(),
            .terrain = world().getTerrain(),
            .message = world().getMessage(),
            .actors = world().getActorCount(),
            .outcome = world().getOutcome(),
            .winner = world().getWinner(),
            .finishReason = world().getFinishReason(),
            .layers = std::move(layers),
            .validCells = world().getGrid().countValidCells(),
            .game = game != nullptr ? std::optional(*game) : std::nullopt};
}

Report Session::report(bool freshOverview) {
    Report report{status()};
    m_history->noteShown();
    if (const std::pair state(revision(), editState()); !m_overview || (freshOverview && m_overviewOf != state)) {
        m_overview = std::make_shared<const Overview>(takeOverview(*m_history, registry(), report.status.names));
        m_overviewOf = state;
    }
    report.overview = m_overview;
    if (m_formerCellsFor != std::pair(revision(), m_history->generation())) {
        m_formerCells.clear();
    }
    const std::tuple subject(revision(), editState(), m_view);
    const bool isStill = !m_running && m_formerCells.isEmpty();
    const bool isUnchanged = std::exchange(m_stillFrameOf, subject) == subject && isStill && m_stillFrame;
    if (isUnchanged) {
        report.frame = *m_stillFrame;
    } else {
        m_stillFrame.reset();
        report.frame =
            makeFrame(world(), registry(), m_view, {&report.status.names, &m_history->totals(), &m_formerCells});
        m_stillFrame = isStill ? std::optional(report.frame) : std::nullopt;
    }
    report.flashes = std::exchange(m_unreportedFlashes, {});
    if (!m_running) {
        report.flashes = m_flashesOf == revision() ? m_flashes.flashes() : std::vector<Flash>();
    }
    if (const Actor* actor = selected()) {
        report.inspection = m_lastInspection = inspect(*actor, registry());
        report.isLifeIncomplete = !m_running && m_life.isIncomplete(*m_history);
    } else {
        report.absence = absence();
    }
    report.life = m_life.notes(*m_history);
    report.hasStoppedForActor = std::exchange(m_hasStoppedForActor, false);
    if (m_partial) {
        reportPartialStep(report);
    }
    const std::optional<Location> cell = report.inspection ? report.inspection->cell : m_selectedCell;
    if (const QStringList values = cell ? layerValuesAt(shownWorld(), *cell) : QStringList(); !values.isEmpty()) {
        report.cellValues = QObject::tr("Cell %1\n%2").arg(cell->toString(), values.join(u'\n'));
    }
    report.divergence = explainDivergence();
    return report;
}

}  // namespace gridworld::app

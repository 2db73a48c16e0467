#include "session/session.h"

#include "core/actors.h"
#include "core/exceptions.h"
#include "core/games.h"
#include "core/layers.h"
#include "recipe/run_length.h"
#include "reflection/reflection.h"
#include "reflection/value_text.h"
#include "trials/helper_trials.h"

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
    for (const QMetaProperty& property : host::propertiesOf(host::metaObjectOf(*actor))) {
        state.append(host::readProperty(*actor, property));
    }
    return state;
}

CallFingerprint fingerprintOf(const World& world, const QMetaMethod& method, const QStringList& arguments) {
    CallFingerprint fingerprint{world.getActorCount(), world.getRandom()};
    for (int index = 0; index < method.parameterCount(); ++index) {
        if (host::takesActor(method, index)) {
            const auto cell =
                host::parseValue(arguments.value(index), QMetaType::fromType<Location>()).value<Location>();
            fingerprint.targets.append(stateOf(host::ActorPlace(cell).findIn(world.getGrid())));
        }
    }
    return fingerprint;
}

std::optional<QString> labelOfGesture(const host::Gesture* gesture) {
    if (gesture == nullptr) {
        return std::nullopt;
    }
    return gesture->label;
}

}  // namespace

Session::Session(CatalogPointer catalog, World world) {
    auto history = std::make_unique<host::History>(std::move(world), catalog->registry());
    open(std::move(history), std::move(catalog));
}

void Session::open(std::unique_ptr<host::History> history, CatalogPointer catalog) {
    StopCondition stopCondition;
    if (m_debugger) {
        stopCondition = m_debugger->stopCondition();
    }
    m_debugger = std::make_unique<Debugger>(*history, *catalog, stopCondition);
    history->setBudget(m_budget);
    m_history = std::move(history);
    m_catalog = std::move(catalog);
    // All sessions share this counter, so that serial numbers stay unique when a new session replaces a stalled one.
    static std::atomic<std::uint64_t> worldsOpened = 0;
    m_worldSerial = ++worldsOpened;
    m_startBeforeReload.reset();
    m_explainedDivergence.clear();
    m_unreportedNews.clear();
    m_seenOrigins.clear();
    m_running = false;
    m_overview.reset();
}

void Session::carryOver(World world, CatalogPointer catalog) {
    const bool wasRunning = m_running;
    const Start first = start();
    std::optional<Location> cell;
    if (const Actor* actor = m_debugger->selected()) {
        cell = actor->getLocation();
    }
    auto history = std::make_unique<host::History>(std::move(world), catalog->registry());
    open(std::move(history), std::move(catalog));
    m_startBeforeReload = first;
    m_running = wasRunning;
    m_debugger->select(cell);
}

void Session::restart(World world, CatalogPointer catalog) {
    const bool isEdited = start().isEdited;
    carryOver(std::move(world), std::move(catalog));
    m_startBeforeReload = Start{m_history->timeline().origin(), m_catalog, isEdited};
    m_debugger->select(std::nullopt);
}

Session::Start Session::start() const {
    const host::Timeline& timeline = m_history->timeline();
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
    m_debugger->selected();
    try {
        m_history->replayPast(keepGoing);
    } catch (...) {
        m_history->skipPastReplay();  // Otherwise it would be tried again for ever.
        throw;
    }
}

QString Session::explainDivergence() {
    const std::optional<host::Divergence> divergence = m_history->takeDivergence();
    if (!divergence) {
        return {};
    }
    const FileObserver beating{[this](double /*done*/) {
        m_heartbeat.beat();
        return true;
    }};
    if (divergence->from == host::Divergence::From::SavedWorld) {
        return explain(*divergence, *m_catalog, beating);
    }
    if (m_explainedDivergence.isEmpty()) {
        m_explainedDivergence = explain(*divergence, *m_catalog, beating);
    }
    return m_explainedDivergence;
}

void Session::setBudget(std::size_t bytes) {
    m_budget = bytes;
    m_history->setBudget(bytes);
}

void Session::step(AnimationDetail animation) {
    if (world().getStep() == m_lastStep) {
        m_running = false;
        return;
    }
    if (m_debugger->isMidStep()) {
        animation = std::min(animation, AnimationDetail::Flashes);  // The moves have been shown already.
    }
    const bool meetsStopCondition = m_debugger->watchStep([&] { takeWholeStep(animation); });
    if (m_running && meetsStopCondition) {
        m_running = false;
        m_debugger->noteStop();
    }
}

void Session::stepOneActor() {
    if (world().getStep() != m_lastStep) {
        m_debugger->stepOneActor([this] { step(AnimationDetail::Flashes); });
    }
    if (world().getStep() == m_lastStep) {
        m_debugger->dropPartialStep();
    }
}

void Session::completePartialStep() {
    if (m_debugger->isMidStep()) {
        step(AnimationDetail::Flashes);
    }
    m_debugger->dropPartialStep();
}

void Session::takeWholeStep(AnimationDetail animation) {
    m_formerCells.clear();
    if (animation == AnimationDetail::FlashesAndMoves && m_view.cellSize >= FrameRequest::MIN_MARK_SIZE) {
        const CellRect near = m_view.cells.grownBy(8);
        for (const Actor* actor : world().getGrid().getActorsIn(near.topLeft(), near.bottomRight())) {
            m_formerCells.insert(actor, actor->getLocation());
        }
    }
    const std::uint64_t generation = m_history->generation();
    const bool wasOpen = !hasEnded(world());
    m_history->step(startFlashes());
    m_flashesOf = revision();
    if (generation == m_history->generation()) {
        noteNews(m_history->chronicler().entries());
    } else {
        noteNews(m_history->timeline().branchAt(world().getStep()).records.entries());
    }
    if (animation != AnimationDetail::Nothing && m_unreportedFlashes.size() < FlashCollector::MAX_FLASHES) {
        std::ranges::copy(m_flashes.flashes(), std::back_inserter(m_unreportedFlashes));
    }
    m_formerCellsFor = {revision(), generation};
    if (wasOpen && hasEnded(world())) {
        m_running = false;
    }
}

void Session::seek(std::int64_t step, const std::function<bool()>& keepGoing) {
    m_debugger->dropPartialStep();
    if (step != world().getStep()) {
        m_debugger->selected();
        m_history->seek(step, keepGoing, startFlashes());
        m_flashesOf = revision();
        m_unreportedNews.clear();
        noteNews(m_history->timeline().branchAt(world().getStep()).records.entries());
    }
}

void Session::noteNews(std::span<const host::ChronicleEntry> entries) {
    constexpr std::size_t MAX_UNREPORTED_NEWS = 20;
    if (m_unreportedNews.size() < MAX_UNREPORTED_NEWS && std::ranges::any_of(entries, &host::ChronicleEntry::isNews)) {
        std::ranges::copy(newsAt(world().getStep(), entries, sideNames()), std::back_inserter(m_unreportedNews));
    }
}

WorldListener* Session::startFlashes() {
    m_flashes.clear();
    if (m_view.cellSize < MIN_FLASH_CELL_SIZE || !m_view.style.effects) {
        return nullptr;
    }
    return &m_flashes;
}

void Session::withSelected(const std::function<void(Actor&)>& action) {
    if (m_debugger->selected() == nullptr) {
        throw Error(QStringLiteral("that actor is no longer in the grid"));
    }
    const Location cell = m_debugger->selected()->getLocation();
    Actor& actor = *host::ActorPlace::of(*m_debugger->selected()).findIn(world().getGrid());
    const host::ScopedAct running({&typeid(actor), cell, world().getStep(), world().getRandom().getSeed()});
    try {
        action(actor);
    } catch (...) {
        throw ActError(host::typeName(typeid(actor), registry()), cell, host::describeCurrentException());
    }
}

void Session::editSelected(const host::Gesture& gesture, const std::function<void(Actor&)>& change) {
    m_debugger->selected();  // Finding the actor again may replay steps, which can't be done in the middle of an edit.
    m_history->edit(gesture, [&](World& /*world*/) {
        withSelected(change);
        return true;
    });
}

void Session::removeSelected(const host::Gesture& gesture) {
    if (m_debugger->selected() != nullptr) {
        editSelected(gesture, [](Actor& actor) { actor.removeSelfFromGrid(); });
    }
}

std::optional<QString> Session::callSelected(const QMetaMethod& method, const QStringList& arguments) {
    std::optional<QString> result;
    const auto call = [&](Actor& actor) {
        if (!host::metaObjectOf(actor).inherits(method.enclosingMetaObject())) {
            throw Error(QStringLiteral("it has no method %1").arg(QString::fromUtf8(method.name())));
        }
        result = host::callMethod(actor, method, arguments);
    };
    const bool mayBeQuestion = method.isConst() && method.returnType() != QMetaType::Void;
    const auto change = [&](World& world) {
        if (!mayBeQuestion) {
            withSelected(call);
            return true;
        }
        const CallFingerprint before = fingerprintOf(world, method, arguments);
        withSelected(call);
        return fingerprintOf(world, method, arguments) != before;
    };
    m_debugger->selected();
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
    SideNames names = m_catalog->sideNames(world(), m_history->sideNames());
    // An origin that is there already is kept, so the present world's come first.
    const host::SideOrigins& latest = host::sideOrigins(m_history->timeline().top().snapshots.back()->world());
    names.origins.insert(latest.begin(), latest.end());
    names.origins.insert(m_seenOrigins.begin(), m_seenOrigins.end());
    return names;
}

Status Session::status() const {
    const host::Timeline& timeline = m_history->timeline();
    std::optional<GridGame> game;
    if (const GridGame* registered = host::findGame(world(), registry())) {
        game = *registered;
    }
    std::vector<AnyCellLayer> layers;
    std::ranges::transform(host::layersOf(world()), std::back_inserter(layers), &host::LayerStore::layer);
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
            .undoLabel = labelOfGesture(timeline.undoable()),
            .redoLabel = labelOfGesture(timeline.redoable()),
            .shape = world().getGrid().getShape(),
            .random = world().getRandom(),
            .parameters = world().getParameters(),
            .startParameters = timeline.origin()->world().parameters(),
            .names = sideNames(),
            .terrain = world().getTerrain(),
            .message = world().getMessage(),
            .actors = world().getActorCount(),
            .outcome = world().getOutcome(),
            .winners = world().getWinners(),
            .alliances = host::alliancesOf(world()),
            .finishReason = world().getFinishReason(),
            .layers = std::move(layers),
            .validCells = world().getGrid().countValidCells(),
            .game = std::move(game)};
}

Report Session::report(bool freshOverview) {
    Report report{status()};
    m_history->noteShown();
    m_seenOrigins = report.status.names.origins;
    report.news = std::exchange(m_unreportedNews, {});
    const std::pair state(revision(), editState());
    if (!m_overview || (freshOverview && m_overviewOf != state)) {
        Overview overview = takeOverview(*m_history, *m_catalog, report.status.names);
        if (m_lastStep) {
            overview.dropFuture();  // A recorded game must not give away its ending.
        }
        m_overview = std::make_shared<const Overview>(std::move(overview));
        m_overviewOf = state;
    }
    report.overview = m_overview;
    report.debugger = m_debugger->report(m_running);
    report.frame = frameToShow(report);
    report.status.message = m_debugger->shownWorld().getMessage();
    report.status.actors = m_debugger->shownWorld().getActorCount();

    if (m_running) {
        report.flashes = m_unreportedFlashes;
    } else if (m_flashesOf == revision() && !m_debugger->isMidStep()) {
        report.flashes = m_flashes.flashes();
    }
    m_unreportedFlashes.clear();
    report.divergence = explainDivergence();
    return report;
}

Frame Session::frameToShow(const Report& report) {
    const SideNames& names = report.status.names;
    if (m_debugger->hasPartialStep()) {
        host::RunTotals totals;
        if (m_debugger->isMidStep()) {
            totals.speeches = report.debugger.midStepSpeeches;
        } else {
            totals.speeches = m_history->totals().speeches;
        }
        return makeFrame(m_debugger->shownWorld(), registry(), m_view, {&names, &totals});
    }
    if (m_formerCellsFor != std::pair(revision(), m_history->generation())) {
        m_formerCells.clear();
    }
    const std::tuple subject(revision(), editState(), m_view);
    const bool isStill = !m_running && m_formerCells.isEmpty();
    if (isStill && m_stillFrame && m_stillFrameOf == subject) {
        return *m_stillFrame;
    }
    m_stillFrame.reset();
    Frame frame = makeFrame(world(), registry(), m_view, {&names, &m_history->totals(), &m_formerCells});
    if (isStill) {
        m_stillFrame = frame;
        m_stillFrameOf = subject;
    }
    return frame;
}

}  // namespace gridworld::app

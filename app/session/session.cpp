#include "session/session.h"

#include "host/counts.h"
#include "host/reflection.h"
#include "host/value_text.h"
#include "support/exceptions.h"

namespace gridworld::app {

namespace {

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
    open(std::move(world), std::move(catalog));
}

void Session::open(World world, CatalogPointer catalog) {
    m_history = std::make_unique<detail::History>(std::move(world), catalog->registry(), m_budget);

    m_catalog = std::move(catalog);
    // All sessions share this counter, so that serial numbers stay unique when a new session replaces a stalled one.
    static std::atomic<std::uint64_t> worldsOpened = 0;
    m_worldSerial = ++worldsOpened;
    m_carriedOver = false;
    m_running = false;
    m_overview.reset();
    select(std::nullopt);
}

void Session::carryOver(World world, CatalogPointer catalog) {
    const bool wasRunning = m_running;
    const auto cell = selected() != nullptr ? m_selectedCell : std::nullopt;
    open(std::move(world), std::move(catalog));
    m_carriedOver = true;
    m_running = wasRunning;
    select(cell);
}

void Session::setBudget(std::size_t bytes) {
    m_budget = bytes;
    m_history->setBudget(bytes);
}

void Session::step(AnimationDetail animation) {
    const bool showsSprites = m_view.cellSize >= FrameRequest::MIN_SPRITE_SIZE;
    m_formerCells.clear();
    if (animation == AnimationDetail::FlashesAndMoves && showsSprites) {
        const CellRect near = m_view.cells.grownBy(8);
        for (const Actor* actor : world().getGrid().getActorsIn(near.topLeft(), near.bottomRight())) {
            m_formerCells.insert(actor, actor->getLocation());
        }
    }
    const std::uint64_t generation = m_history->generation();
    const bool wasOpen = world().getOutcome() == Outcome::Undecided;
    // This records the selected actor's cell, in case the step reaches a recorded edit and rebuilds the world.
    selected();
    m_history->step(animation != AnimationDetail::Nothing && showsSprites ? &m_flashes : nullptr);
    m_formerCellsFor = {revision(), generation};
    if (wasOpen && world().getOutcome() != Outcome::Undecided) {
        m_running = false;
    }
}

void Session::select(std::optional<Location> cell) {
    m_history->watch(cell);
    m_selectedIn = m_history->generation();
    m_selectedCell = cell;
}

const Actor* Session::selected() {
    // A rewind rebuilds every actor. The best guess at the selected one is the actor that now stands in its cell.
    if (m_selectedIn != m_history->generation()) {
        select(m_selectedCell);
    }
    const Actor* const actor = m_history->watched();
    m_selectedCell = actor != nullptr ? std::optional(actor->getLocation()) : std::nullopt;
    return actor;
}

void Session::withSelected(const std::function<void(Actor&)>& action) {
    if (selected() == nullptr) {
        throw Error(QStringLiteral("that actor is no longer in the grid"));
    }
    Actor& actor = *world().getGrid().get(*m_selectedCell);
    const detail::ScopedAct running(
        {&typeid(actor), *m_selectedCell, world().getStep(), world().getRandom().getSeed()});
    try {
        action(actor);
    } catch (...) {
        throw ActError(detail::typeName(typeid(actor), registry()), *m_selectedCell,
                       detail::describeCurrentException());
    }
}

void Session::editSelected(const detail::Gesture& gesture, const std::function<void(Actor&)>& change) {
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
    m_history->edit({QString::fromUtf8(method.name() + "()")}, change, &m_flashes);
    return result;
}

void Session::setView(const FrameRequest& view) {
    m_view = view;
    m_flashes.setView(view.cells);
}

Status Session::status() const {
    const detail::Timeline& timeline = m_history->timeline();
    const auto labelOf = [](const detail::Gesture* gesture) {
        return gesture != nullptr ? std::optional(gesture->label) : std::nullopt;
    };
    return {.revision = revision(),
            .carriedOver = m_carriedOver,
            .running = m_running,
            .step = world().getStep(),
            .originStep = timeline.originStep(),
            .firstStep = timeline.firstStep(),
            .lastStep = timeline.lastStep(),
            .hasForgotten = timeline.hasForgotten(),
            .undoLabel = labelOf(timeline.undoable()),
            .redoLabel = labelOf(timeline.redoable()),
            .shape = world().getGrid().getShape(),
            .random = world().getRandom(),
            .parameters = world().getParameters(),
            .terrain = world().getTerrain(),
            .message = world().getMessage(),
            .actors = world().getActorCount(),
            .outcome = world().getOutcome(),
            .winner = world().getWinner()};
}

Report Session::report(bool freshOverview) {
    if (!m_overview || (freshOverview && m_overviewOf != revision())) {
        m_overview = std::make_shared<const Overview>(takeOverview(*m_history, registry()));
        m_overviewOf = revision();
    }
    if (m_formerCellsFor != std::pair(revision(), m_history->generation())) {
        m_formerCells.clear();
    }
    const Actor* const actor = selected();
    return {status(), makeFrame(world(), registry(), m_view, m_formerCells), m_flashes.take(),
            actor != nullptr ? std::optional(inspect(*actor, registry())) : std::nullopt, m_overview};
}

}  // namespace gridworld::app

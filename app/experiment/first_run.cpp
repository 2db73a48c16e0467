#include "core/layers.h"
#include "core/measures.h"
#include "core/reporting.h"
#include "experiment/sweep.h"
#include "process/message.h"
#include "reflection/reflection.h"
#include "text/named_lists.h"
#include "text/names.h"
#include "trials/hidden_state.h"

#include <gridworld/rock.h>

#include <algorithm>
#include <utility>

namespace gridworld::app {
namespace {

/// A generated world may lack a colour by chance. An override for that colour is refused only if this many worlds all
/// lack it.
constexpr std::int64_t WORLDS_TO_SEARCH = 20;

/// Refuses at once a varied size or density that only some later run would fail on.
void checkLargestSetUp(const Plan& plan, const World& first, const Registry& registry) {
    WorldRecipe largest = plan.world;
    for (const auto& [key, values] : plan.variations) {
        applyVaried({key, std::ranges::max(values)}, registry, largest);
    }
    const GridShape& shape = first.getGrid().getShape();
    withUsageErrors([&] {
        [[maybe_unused]] const GridShape fits(shape.getKind(), largest.rows.value_or(shape.getRows()),
                                              largest.cols.value_or(shape.getCols()));
        // Filling a world with no empty cell checks the chances, and runs no code of the user's.
        World full(1, 1);
        full.add<Rock>({0, 0});
        GridGenerator{largest.populate}.fill(full, registry);
    });
}

/// Warnings of the options that would give the same number in every row.
QStringList describeIdleOptions(const Plan& plan, const World& first, const Registry& registry) {
    QStringList warnings;
    const WorldRecipe recipe = plan.recipeOf(1, registry);
    for (const QString& name : idleSetUpParameters(recipe, registry)) {
        warnings << name + " has no effect here, as it is read only when a scenario is set up";
    }
    const std::vector<WorldMeasure> own = host::measuresOf(first, registry);
    for (const QString& name : plan.measures) {
        if (host::findNamed(registry.getMeasures(), name) != nullptr && host::findNamed(own, name) == nullptr) {
            warnings << name + " is the measure of a model that this world doesn't start with";
        }
    }
    return warnings;
}

QString describeSides(const std::vector<Color>& sides) {
    QStringList names;
    for (const Color side : sides) {
        if (std::cmp_equal(names.size(), Row::MAX_LEADERS)) {
            names << "others";
            break;
        }
        names << side.getName();
    }
    if (names.isEmpty()) {
        return "this world has no sides";
    }
    return "this world has " + host::listOf(names, u"and");
}

/// The types that @p plan may place, although its first world may happen to lack them.
std::vector<const ActorType*> plannedTypes(const Plan& plan, const Registry& registry) {
    const WorldRecipe recipe = plan.recipeOf(1, registry);
    std::vector<GridGenerator::Chance> chances = recipe.populate;
    if (const Scenario* scenario = scenarioOf(recipe, registry)) {
        std::ranges::copy(scenario->generator.chances, std::back_inserter(chances));
    }
    std::vector<const ActorType*> types;
    for (const GridGenerator::Chance& chance : chances) {
        if (const ActorType* type = registry.findType(chance.type)) {
            types.push_back(type);
        }
    }
    return types;
}

/// The built-in type that @p type is, or is most directly derived from, unless that is only Actor. Its family is
/// counted too, because a user's type may make its actors, as any kind of Bug makes flowers.
const ActorType* builtInBaseOf(const ActorType& type, const Registry& registry) {
    const QMetaObject* gadget = &host::metaObjectOf(type);
    for (; gadget != nullptr && gadget != &Actor::staticMetaObject; gadget = gadget->superClass()) {
        for (const ActorType& base : registry.getTypes()) {
            if (base.isBuiltIn() && &host::metaObjectOf(base) == gadget) {
                return &base;
            }
        }
    }
    return nullptr;
}

/// The names of all types in the families that the runs of @p plan have. @p first is null if it can't be made.
QStringList typesToCount(const Plan& plan, const World* first, const Registry& registry) {
    std::vector<const ActorType*> types = plannedTypes(plan, registry);
    QStringList families;
    if (const Scenario* scenario = scenarioOf(plan.recipeOf(1, registry), registry)) {
        families << registry.getScenario(scenario->name).getFamily();
    }
    if (first != nullptr) {
        families << host::familiesOfPhases(*first, registry);
        for (const ActorType& type : registry.getTypes()) {
            if (first->countOfType(type.getClass()) > 0) {
                types.push_back(&type);
            }
        }
    }
    for (const ActorType* type : types) {
        families << type->getFamily();
        if (const ActorType* base = builtInBaseOf(*type, registry)) {
            families << base->getFamily();
        }
    }
    QStringList names;
    for (const ActorType& type : registry.getTypes()) {
        if (families.contains(type.getFamily())) {
            names << type.getName();
        }
    }
    return names;
}

/// What one world of a sweep shows.
struct WorldCheck {
    FirstRun facts{};
    QStringList warnings{};
    QStringList unusedOverrides{};  ///< The keys of the overrides for a colour that no actor has.

    static auto fields(auto& self) { return std::tie(self.facts, self.warnings, self.unusedOverrides); }
};

WorldCheck checkWorld(const Sweep& sweep, std::int64_t run) {
    const Plan& plan = sweep.plan();
    const Registry& registry = sweep.registry();
    const World world = sweep.worldOf(run);
    checkLargestSetUp(plan, world, registry);

    WorldCheck check;
    check.facts.sides = world.getSides();
    check.facts.countedTypes = typesToCount(plan, &world, registry);
    check.facts.size = QSize(world.getGrid().getShape().getCols(), world.getGrid().getShape().getRows());
    if (plan.world.map && plan.world.map->isPicture()) {
        check.facts.groundShares = describeGroundShares(world.getGrid());
    }
    check.warnings = describeIdleOptions(plan, world, registry);
    for (const Setting& setting : unusedOverrides(plan.recipeOf(1, registry).settings, world)) {
        check.unusedOverrides << setting.key.toString();
    }
    return check;
}

/// The result is empty if making the world crashes or exceeds the time limit. That is reported in the run's row.
std::optional<WorldCheck> checkWorldInWorker(const Sweep& sweep, std::int64_t run, const FileObserver& observer) {
    const auto task = [&](std::int64_t which, const StopCheck& /*shouldStop*/) {
        return pack(checkWorld(sweep, which));
    };
    const WorkerProcess::Result result = WorkerProcess(task, sweep.plan().length.timeLimit).perform(run, observer);
    if (const auto* answer = std::get_if<QByteArray>(&result)) {
        return unpacked<WorldCheck>(*answer);
    }
    return std::nullopt;
}

/// @throws UsageError if a parameter is overridden for a colour that no actor has, either in the @p first world or in
/// the next few.
void checkOverrides(const Sweep& sweep, const WorldCheck& first, const FileObserver& observer) {
    QStringList unused = first.unusedOverrides;
    const std::int64_t lastRun = std::min(sweep.plan().runCount(), WORLDS_TO_SEARCH);
    for (std::int64_t run = 2; !unused.isEmpty() && run <= lastRun; ++run) {
        if (const std::optional<WorldCheck> other = checkWorldInWorker(sweep, run, observer)) {
            unused.removeIf([&](const QString& key) { return !other->unusedOverrides.contains(key); });
        }
    }
    for (const auto& [key, number] : sweep.plan().recipeOf(1, sweep.registry()).settings) {
        if (unused.contains(key.toString())) {
            throw UsageError(QStringLiteral("no actor is %1, so %2 would change nothing; %3")
                                 .arg(key.side->getName(), key.toString(), describeSides(first.facts.sides)));
        }
    }
}

}  // namespace

FirstRun checkFirstRun(const Sweep& sweep, const FileObserver& observer) {
    const std::optional<WorldCheck> first = checkWorldInWorker(sweep, 1, observer);
    if (!first) {
        return {.countedTypes = typesToCount(sweep.plan(), nullptr, sweep.registry())};
    }
    checkOverrides(sweep, *first, observer);
    for (const QString& warning : first->warnings) {
        host::reportWarning(observer, warning);
    }
    const HiddenState hidden = findUnrepeatableCode([&] { return sweep.worldOf(1); }, sweep.registry(), observer);
    if (!hidden.isEmpty()) {
        throw Error("the runs would not follow from their seeds, so none was made. " + hidden.describe());
    }
    return first->facts;
}

}  // namespace gridworld::app

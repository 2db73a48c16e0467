#include "trials/helper_trials.h"

#include "core/actors.h"
#include "core/snapshot.h"
#include "core/users_code.h"
#include "files/formats.h"
#include "process/message.h"
#include "recipe/world_options.h"
#include "text/numbers.h"

#include <QObject>

namespace gridworld::app {
namespace {

struct HiddenStateQuestion {
    QByteArray savedWorld{};  ///< It is empty if the world can't be saved.
    QStringList usersTypes{};
    std::int64_t stepsTaken = 0;
    QStringList recipeArguments{};

    static auto fields(auto& self) {
        return std::tie(self.savedWorld, self.usersTypes, self.stepsTaken, self.recipeArguments);
    }
};

/// Runs in the helper. A start that is made afresh has the members that constructors were given. The saved world has
/// the actors that were placed by hand. Each of them gains the other members by taking steps.
void replyWithHiddenState(const HelperCall& call) {
    const auto question = unpacked<HiddenStateQuestion>(call.arguments);
    const Registry& registry = call.registry;
    std::vector<std::function<World()>> starts;
    if (!question.recipeArguments.isEmpty()) {
        starts.emplace_back([recipe = recipeOfArguments(question.recipeArguments, registry), &registry] {
            return makeWorld(recipe, registry);
        });
    } else if (call.programsWorld != nullptr) {
        starts.emplace_back([&] { return *call.programsWorld; });
    }
    starts.emplace_back([&] { return host::worldFromBytes(question.savedWorld, {}, registry); });

    TrialWorld world{.makeStart = {}, .steps = question.stepsTaken};
    for (const QString& name : question.usersTypes) {
        if (const ActorType* type = registry.findType(name)) {
            world.classes.push_back(&type->getClass());
        }
    }
    HiddenState hidden;
    for (std::size_t index = 0; index < starts.size() && hidden.isEmpty(); ++index) {
        world.makeStart = starts[index];
        hidden = findHiddenState(world, registry, call.observer);
    }
    call.reply(pack(hidden));
}

QByteArray savedIfPossible(const World& world, const Registry& registry) {
    try {
        return host::bytesOfWorld(world, registry);
    } catch (const Error&) {
        return {};
    }
}

}  // namespace

HiddenState findHiddenState(const World& world, const WorldOrigin& origin, const Catalog& catalog,
                            const FileObserver& observer) {
    const Registry& registry = catalog.registry();
    if (catalog.helpers() == nullptr || !host::hasUsersCode(world, registry)) {
        return {};
    }
    HiddenStateQuestion question{.savedWorld = savedIfPossible(world, registry), .stepsTaken = origin.stepsTaken};
    for (const std::type_info* type : host::usersClassesIn(world, registry)) {
        question.usersTypes << host::typeName(*type, registry);
    }
    if (origin.recipe && origin.recipe->file.isEmpty()) {
        question.recipeArguments = toArguments(*origin.recipe, registry);
    }
    try {
        return unpacked<HiddenState>(catalog.helpers()->ask(replyWithHiddenState, pack(question), observer));
    } catch (const Cancelled&) {
        throw;
    } catch (const Error&) {
        return {};  // The recipe's map may be gone, for example. That is no reason to refuse a save or a reload.
    }
}

QString explain(const host::Divergence& divergence, const Catalog& catalog, const FileObserver& observer) {
    HiddenState hidden;
    if (divergence.world) {
        hidden = findHiddenState(divergence.world->restore(), {.stepsTaken = divergence.step}, catalog, observer);
    }
    if (divergence.from == host::Divergence::From::SavedWorld) {
        QString cause = hidden.describe();
        if (!divergence.error.isEmpty()) {
            cause = QObject::tr("Step %1 now fails: %2").arg(host::formatCount(divergence.step), divergence.error);
        } else if (cause.isEmpty()) {
            cause = QObject::tr("The actors' code or the file has changed since it was saved.");
        }
        return QObject::tr(
                   "Replaying the past no longer leads to the saved world. That world, its start and its edits are as "
                   "they were saved, but the steps between them may not be. %1")
            .arg(cause);
    }
    // A replay in the same process keeps every member, so only something outside the world can be the cause.
    const HiddenState outside{hidden.dependOnOutside.isEmpty() ? divergence.suspects : hidden.dependOnOutside};
    QString text = QObject::tr("The replay of this run differs from what was first shown.");
    if (!divergence.error.isEmpty()) {
        text += QObject::tr(" It now fails with “%1”.").arg(divergence.error);
    }
    return text + u' ' + outside.describe();
}

}  // namespace gridworld::app

#pragma once

#include "session/command_kind.h"
#include "session/generator_choice.h"
#include "trials/hidden_state.h"

#include <memory>

// The commands that replace or fill the world. They can take long, so the user waits for them and may cancel.
namespace gridworld::app {

/// Replaces the world and its history.
struct OpenWorld {
    static constexpr auto KIND = CommandKind::Cancellable;

    std::shared_ptr<std::unique_ptr<host::History>> history;  ///< run() moves the history out of here.
    CatalogPointer catalog;

    void run(Session& session, TaskState& task) const;
};

/// Rebuilds the world with the classes of another catalog, by saving it and opening it again.
struct CarryOverWorld {
    static constexpr auto KIND = CommandKind::Cancellable;

    CatalogPointer catalog;

    void run(Session& session, TaskState& task) const;
};

/// Goes back to the start, and makes the world there from a recipe, with the parameters that it has now.
struct SetUpAgain {
    static constexpr auto KIND = CommandKind::Cancellable;

    WorldRecipe recipe;

    void run(Session& session, TaskState& task) const;
};

/// Answers with what the world would lose if it were saved, or were carried over to another catalog.
struct FindHiddenState {
    static constexpr auto KIND = CommandKind::SlowQuery;

    std::optional<WorldRecipe> recipe;  ///< What made the world, if that is known.

    HiddenState run(Session& session, TaskState& task) const;
};

/// Replaces the world with its Session::start(), rebuilt with the classes of another catalog.
struct RestartWorld {
    static constexpr auto KIND = CommandKind::Cancellable;

    CatalogPointer catalog;
    /// The recipe that made the world, if there is one. Making the start again keeps even members that are not saved.
    std::optional<WorldRecipe> recipe;

    void run(Session& session, TaskState& task) const;
};

/// Goes to a step as fast as it can, taking any steps that have not been taken yet. If it is cancelled or an act
/// throws, the world stays at the step that it has reached.
struct RunToStep {
    static constexpr auto KIND = CommandKind::Cancellable;

    std::int64_t step = 0;

    void run(Session& session, TaskState& task) const;
};

/// Adds the actors of a table, as one edit.
struct ImportTable {
    static constexpr auto KIND = CommandKind::Cancellable;

    QString path;

    void run(Session& session, TaskState& task) const;
};

/// Gives a layer the values in a table of numbers or a grey picture, as one edit.
struct ImportLayer {
    static constexpr auto KIND = CommandKind::Cancellable;

    AnyCellLayer layer;
    QString path;

    void run(Session& session, TaskState& task) const;
};

/// Stretches a map over the world's grid, and gives the world these rules, as one edit.
struct LayMap {
    static constexpr auto KIND = CommandKind::Cancellable;

    std::shared_ptr<const ImportedMap> map;
    Parameters rules;

    void run(Session& session, TaskState& task) const;
};

/// Fills the empty cells as the GridGenerator dialog says, as one edit.
struct FillWorld {
    static constexpr auto KIND = CommandKind::Cancellable;

    GeneratorChoice choice;

    void run(Session& session, TaskState& task) const;
};

}  // namespace gridworld::app

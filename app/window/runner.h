#pragma once

#include <gridworld/export.h>
#include <gridworld/registry.h>
#include <gridworld/world.h>

#include <QString>

#include <functional>
#include <memory>

namespace gridworld {

/// Shows a world in the full GridWorld window, from a `main` of your own:
/// @code
/// int main(int argc, char* argv[]) {
///     gridworld::World world(10, 10);
///     world.add<MyBug>({4, 4});
///     return gridworld::Runner(argc, argv).show(world);
/// }
/// @endcode
/// World::setMessage() puts text above the grid.
class GRIDWORLD_WINDOW_EXPORT Runner {
public:
    /// Takes the arguments of `main`.
    Runner(int argc, char** argv);
    Runner(const Runner&) = delete;
    Runner& operator=(const Runner&) = delete;
    ~Runner();

    /// The registry of everything that the window offers. At first it holds all that comes with GridWorld. Register
    /// your own classes here to have them in the palette and in saved worlds.
    ///
    /// If the world that you show has actors of an unregistered class, that class is registered for you under its own
    /// name, with `my.` in front if the name is taken. New actors of that class are copies of the first one. A class
    /// whose actors only appear later must be registered by you, or the world can't be saved.
    Registry& getRegistry();

    /// Makes a click with the Inspect tool call @p hook, between steps, instead of inspecting the cell.
    ///
    /// Hooks run on the world's thread. They should change only the world that they are given, because only that is
    /// rewound and saved. They must not step that world or assign to it.
    void onCellClicked(std::function<void(World& world, Location cell)> hook);

    /// Makes a right click call @p hook, as onCellClicked() does. With Shift held, it still opens the cell's menu.
    void onCellRightClicked(std::function<void(World& world, Location cell)> hook);

    /// Makes a key press on the map call @p hook, as onCellClicked() does, with the key's name: "A", "7", "Space",
    /// "Return", "Left", "Up" and so on. The window keeps function keys, Tab, Escape and keys with Ctrl or Alt for
    /// itself.
    void onKeyPressed(std::function<void(World& world, const QString& key)> hook);

    /// Leaves out the menus and the panels, so that the window has only the map, the message and the run controls. It
    /// then closes without asking to save.
    void showOnlyMap();

    /// Registers @p game, and shows a new world of it, with a random seed, as show() does.
    /// @return The exit status for `main`.
    int play(const GridGame& game);

    /// Shows @p world until the window is closed. Call it once.
    ///
    /// The window runs a copy of the world, without its listener. A hook must therefore find actors in the world that
    /// it is given, by their cells or handles, and not through references from `main`.
    /// @return The exit status for `main`.
    int show(World world);

    /// As the `gridworld` program does, shows the world that the command line asks for.
    /// @return The exit status for `main`.
    int show();

private:
    struct Setup;

    std::unique_ptr<Setup> m_setup;
};

}  // namespace gridworld

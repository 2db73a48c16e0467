#pragma once

#include <gridworld/location.h>

#include <QString>

#include <functional>

namespace gridworld {

class World;

/// A world that is played with the mouse and the keys. See Registry::addGame() and Runner::play().
///
/// Its functions are called *hooks*, and any of them may be left unset. They run between steps, on the world's thread.
/// They should change only the world that they are given, because only that is undone and saved. World::finish() ends
/// the game, which then gets no more clicks.
struct GridGame {
    QString name{};         ///< The name of its scenario.
    QString description{};  ///< A sentence for players.
    int rows = 10;          ///< The number of rows.
    int cols = 10;          ///< The number of columns.

    /// Fills an empty world. The New Game button calls World::clear() and then this.
    std::function<void(World& world)> setUp{};
    /// Takes a left click, which would otherwise inspect the cell.
    std::function<void(World& world, Location cell)> onCellClicked{};
    /// Takes a right click, which would otherwise open the cell's menu.
    std::function<void(World& world, Location cell)> onCellRightClicked{};
    /// Takes a key press on the map, with the names that Runner::onKeyPressed() describes.
    std::function<void(World& world, const QString& key)> onKeyPressed{};
};

}  // namespace gridworld

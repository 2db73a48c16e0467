#pragma once

#include "recipe/world_recipe.h"
#include "session/command_kind.h"
#include "session/edits.h"

#include <QMetaMethod>

#include <functional>
#include <optional>
#include <variant>
#include <vector>

// The commands that edit the world. Each makes one entry for Undo, except that commands with the same gesture share an
// entry. For example, one drag of the mouse is one gesture.
namespace gridworld::app {

/// Applies @p change as an edit that always gets an entry for Undo, even if nothing differs afterwards.
void editWorld(Session& session, const QString& label, const std::function<void(World&)>& change);

/// What the brush puts in a cell: a new actor, if the cell is empty.
struct ActorPaint {
    QString type;
    std::optional<Color> color;  ///< See placeActors().
};

/// What the brush puts in a cell: a value of a layer.
struct LayerPaint {
    QString layer;
    double number = 0;

    friend bool operator==(const LayerPaint& left, const LayerPaint& right) = default;
};

/// What the brush puts in a cell: a kind of ground.
struct GroundPaint {
    QString kind;

    friend bool operator==(const GroundPaint& left, const GroundPaint& right) = default;
};

using Paint = std::variant<ActorPaint, LayerPaint, GroundPaint>;

struct PaintCells {
    host::Gesture gesture;
    Paint paint;
    std::vector<Location> cells;

    void run(Session& session) const;
};

/// Paints the cells of a line or a rectangle.
struct PaintShape {
    host::Gesture gesture;
    Paint paint;
    Shape shape;
    Location from;
    Location to;
    int width = 1;

    void run(Session& session) const;
};

/// Places a stronghold in a colour that no side of this run has had. It answers with that colour, unless the cell isn't
/// free.
struct FoundSide {
    QString type;
    Location cell;

    std::optional<Color> run(Session& session) const;
};

struct EraseCells {
    host::Gesture gesture;
    std::vector<Location> cells;

    void run(Session& session) const;
};

/// Moves the selected actor to a cell, unless that cell is occupied.
struct MoveSelected {
    host::Gesture gesture;
    Location cell;

    void run(Session& session) const;
};

/// Sets one of the selected actor's fields in the Inspector.
struct SetField {
    QString name;
    QString text;

    void run(Session& session) const;
};

/// Calls a method of the selected actor, and answers with its result as text, if it has one.
struct CallMethod {
    QMetaMethod method;
    QStringList arguments;

    std::optional<QString> run(Session& session) const { return session.callSelected(method, arguments); }
};

/// The region whose actors a command works on. If it is unset, the command works on the selected actor, wherever that
/// stands when the command runs.
using Selection = std::optional<CellRect>;

struct DeleteSelection {
    Selection selection;

    void run(Session& session) const;
};

struct RecolorSelection {
    Selection selection;
    Color color;

    void run(Session& session) const;
};

/// Answers with copies of the actors, or null if nothing is selected.
struct CopySelection {
    static constexpr auto KIND = CommandKind::Query;

    Selection selection;

    Clipping run(Session& session) const;
};

/// Copies and deletes in one command, so that no step comes between the two.
struct CutSelection {
    Selection selection;

    Clipping run(Session& session) const;
};

struct PasteActors {
    Clipping clipping;
    Location topLeft;

    PasteCounts run(Session& session) const;
};

/// Sets a parameter for one side or for all. With no number, it resets the parameter.
struct SetRule {
    AnyParameter parameter;
    std::optional<Color> side;
    std::optional<double> number;

    void run(Session& session) const;
};

/// Gives the parameters the values of a rule set. With no name, it resets them all and drops the overrides.
struct UseRuleSet {
    QString name;

    void run(Session& session) const;
};

/// Goes back to the start, and gives the world there the parameters that it has now.
struct ApplyRulesFromStart {
    void run(Session& session) const;
};

/// Goes back to the start, and moves the generator on by @p draws numbers. The world and its names stay as they are,
/// but its run will be another.
struct ChangeLuck {
    int draws = 1;

    void run(Session& session) const;
};

/// Goes over to the other future of a what-if. See History::switchFuture().
struct SwitchFuture {
    void run(Session& session) const { session.history().switchFuture(); }
};

}  // namespace gridworld::app

#pragma once

// The orders that entries give, and their text. docs/protocol.md describes it.

#include <QByteArray>
#include <QString>

#include <cstdint>
#include <optional>

namespace gridworld::app {

enum class UnitKind : std::uint8_t { Fortress, FootSoldier, Horseman, Archer, Peasant };

/// The word for @p kind in the protocol.
QByteArrayView wordFor(UnitKind kind);

/// One line of an entry's answer.
struct UnitOrder {
    enum class Verb : std::uint8_t { Hold, Move, Shoot, Raise, Build, Say };

    static constexpr qsizetype MAX_SAID_LENGTH = 100;

    int unit = 0;
    Verb verb = Verb::Hold;
    std::int16_t direction = 0;                     ///< For Move, in degrees.
    std::optional<std::int16_t> secondDirection{};  ///< For Move.
    UnitKind kind = UnitKind::Fortress;             ///< For Raise.
    int target = 0;                                 ///< For Shoot.
    QString text{};                                 ///< For Say.

    /// @throws Error, saying what was expected, if @p line is no order.
    static UnitOrder parse(QByteArrayView line);

    /// The line from which parse() gives this order, without a line end.
    QByteArray format() const;

    friend bool operator==(const UnitOrder& left, const UnitOrder& right) = default;
};

}  // namespace gridworld::app

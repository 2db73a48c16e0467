"""An entry with no kit, which speaks the protocol itself. Its soldiers head straight for the nearest enemy."""

import sys
from dataclasses import dataclass

DIRECTIONS = {"n": (-1, 0), "ne": (-1, 1), "e": (0, 1), "se": (1, 1),
              "s": (1, 0), "sw": (1, -1), "w": (0, -1), "nw": (-1, -1)}


@dataclass
class Unit:
    id: int
    seat: int
    row: int
    col: int
    busy: int
    kind: str


def order_for(unit: Unit, enemies: list[Unit], open_cells: set[tuple[int, int]]) -> str:
    if unit.kind == "fortress":
        return "raise footSoldier"
    enemy = min(enemies, key=lambda other: (other.row - unit.row) ** 2 + (other.col - unit.col) ** 2)
    if unit.kind == "archer" and max(abs(enemy.row - unit.row), abs(enemy.col - unit.col)) <= 3:
        return f"shoot {enemy.id}"
    moves = [((unit.row + down - enemy.row) ** 2 + (unit.col + across - enemy.col) ** 2, word)
             for word, (down, across) in DIRECTIONS.items() if (unit.row + down, unit.col + across) in open_cells]
    return f"move {min(moves)[1]}" if moves else "hold"


def main() -> None:
    seat = 0
    rows = 0
    land: set[tuple[int, int]] = set()
    units: list[Unit] = []
    for line in sys.stdin:
        word, *values = line.split()
        if word == "seat":
            seat = int(values[0])
        elif word == "ground":
            land |= {(rows, col) for col, symbol in enumerate(values[0]) if symbol not in "~^"}
            rows += 1
        elif word == "unit":
            number, owner, row, col, _health, busy = map(int, values[:6])
            units.append(Unit(number, owner, row, col, busy, values[6]))
        elif word == "go":
            mine = [unit for unit in units if unit.seat == seat]
            enemies = [unit for unit in units if unit.seat != seat]
            open_cells = land - {(unit.row, unit.col) for unit in mine}
            for unit in mine:
                if unit.busy == 0:
                    print(unit.id, order_for(unit, enemies, open_cells))
            # Standard output is for the referee, so print to sys.stderr when debugging.
            print("done", flush=True)
            units = []


if __name__ == "__main__":
    main()

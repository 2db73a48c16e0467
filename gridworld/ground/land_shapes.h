#pragma once

// Random patterns that land is made from. They use only arithmetic that IEEE 754 defines exactly, so they are the same
// with every compiler. All of them wrap round if the land does.

#include "ground/land_draft.h"

#include <gridworld/location.h>
#include <gridworld/random.h>

namespace gridworld::detail {

/// Smooth noise, from about -1 to 1. Its largest hills are @p wavelength cells across, with ever smaller ones on them.
CellValues makeNoise(const LandDraft& land, Random& random, double wavelength);

/// Divides the land into rounded districts of about equal size, each of which can be an island or a valley.
class Districts {
public:
    /// @p size is about how many cells across a district is.
    Districts(const LandDraft& land, Random& random, int size);

    /// For each cell, about how many cells it is inside its district.
    CellValues depths(Random& random) const;

    /// The cells on straight lines between the middles of neighbouring districts.
    std::vector<int> roads() const;

private:
    /// The middle of the district in this row and column of districts. If the land wraps, it may lie past an edge.
    std::optional<Location> middleOf(int row, int col) const;
    double depthAt(int row, int col, double shiftedRow, double shiftedCol) const;

    const LandDraft& m_land;
    int m_size;
    int m_rows;
    int m_cols;
    std::vector<Location> m_middles;
};

}  // namespace gridworld::detail

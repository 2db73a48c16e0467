#pragma once

// The baselines for models: WolfSheep and diffusion on plain arrays, with no framework. WolfSheep has the rules and the
// large size of JuliaDynamics' public comparison of frameworks.

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

namespace gridworld::bench::plain {

inline constexpr int SIZE = 100;
inline constexpr int STEPS = 100;
inline constexpr int REGROWTH = 10;

/// SplitMix64.
struct Random {
    std::uint64_t state;

    double nextDouble() {
        std::uint64_t bits = state += 0x9e3779b97f4a7c15;
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return static_cast<double>((bits ^ (bits >> 31)) >> 11) * 0x1p-53;
    }
    int below(std::size_t count) { return static_cast<int>(nextDouble() * static_cast<double>(count)); }
};

struct Animal {
    int row;
    int col;
    double energy;
    bool isAlive = true;

    int cell() const { return (row * SIZE) + col; }
};

struct Pasture {
    Random random;
    std::vector<Animal> sheep;
    std::vector<Animal> wolves;
    std::vector<int> grassWait = std::vector<int>(SIZE * SIZE);
    std::vector<int> firstSheep = std::vector<int>(SIZE * SIZE);
    std::vector<int> nextSheep;
    std::vector<int> prey;

    explicit Pasture(std::uint64_t seed) : random{seed} {
        for (int i = 0; i < 1000; ++i) {
            sheep.push_back({random.below(SIZE), random.below(SIZE), 1.0 + random.below(10)});
        }
        for (int i = 0; i < 500; ++i) {
            wolves.push_back({random.below(SIZE), random.below(SIZE), 1.0 + random.below(26)});
        }
        for (int& wait : grassWait) {
            wait = random.nextDouble() < 0.5 ? 0 : 1 + random.below(REGROWTH);
        }
    }

    void shuffle(std::vector<Animal>& herd) {
        for (std::size_t left = herd.size(); left > 1; --left) {
            std::swap(herd[left - 1], herd[random.below(left)]);
        }
    }

    void walk(Animal& animal) {
        constexpr int DOWN[]{-1, -1, -1, 0, 0, 1, 1, 1};
        constexpr int RIGHT[]{-1, 0, 1, -1, 1, -1, 0, 1};
        while (true) {
            const int way = random.below(8);
            const int row = animal.row + DOWN[way];
            const int col = animal.col + RIGHT[way];
            if (row >= 0 && row < SIZE && col >= 0 && col < SIZE) {
                animal = {row, col, animal.energy - 1};
                return;
            }
        }
    }

    void dieOrBreed(std::vector<Animal>& herd, std::size_t index, double leastEnergy, double birthChance) {
        if (herd[index].energy < leastEnergy) {
            herd[index].isAlive = false;
        } else if (random.nextDouble() < birthChance) {
            herd[index].energy /= 2;
            const Animal young = herd[index];
            herd.push_back(young);
        }
    }

    void stepSheep() {
        shuffle(sheep);
        for (std::size_t i = 0, adults = sheep.size(); i < adults; ++i) {
            walk(sheep[i]);
            if (int& wait = grassWait[sheep[i].cell()]; wait == 0) {
                sheep[i].energy += 5;
                wait = REGROWTH;
            }
            dieOrBreed(sheep, i, 1, 0.4);
        }
    }

    void stepWolves() {
        std::ranges::fill(firstSheep, -1);
        nextSheep.resize(sheep.size());
        for (int i = 0; i < std::ssize(sheep); ++i) {
            nextSheep[i] = std::exchange(firstSheep[sheep[i].cell()], i);
        }
        shuffle(wolves);
        for (std::size_t i = 0, adults = wolves.size(); i < adults; ++i) {
            walk(wolves[i]);
            prey.clear();
            for (int one = firstSheep[wolves[i].cell()]; one >= 0; one = nextSheep[one]) {
                if (sheep[one].isAlive) {
                    prey.push_back(one);
                }
            }
            if (!prey.empty()) {
                sheep[prey[random.below(prey.size())]].isAlive = false;
                wolves[i].energy += 13;
            }
            dieOrBreed(wolves, i, 0, 0.2);
        }
    }

    void step() {
        stepSheep();
        stepWolves();
        const auto isDead = [](const Animal& animal) { return !animal.isAlive; };
        std::erase_if(sheep, isDead);
        std::erase_if(wolves, isDead);
        for (int& wait : grassWait) {
            wait = std::max(wait - 1, 0);
        }
    }
};

/// Diffuses half of each value over 400 by 400 cells, 100 times, inside a border of zeros.
inline double diffuse() {
    constexpr int WIDTH = 402;
    std::vector<double> now(WIDTH * WIDTH);
    std::vector<double> next = now;
    for (int row = 1; row < WIDTH - 1; ++row) {
        for (int col = 1; col < WIDTH - 1; ++col) {
            now[(row * WIDTH) + col] = (row + col) % 7;
        }
    }
    for (int step = 0; step < STEPS; ++step) {
        for (int row = 1; row < WIDTH - 1; ++row) {
            for (int at = (row * WIDTH) + 1; at < ((row + 1) * WIDTH) - 1; ++at) {
                const double around = now[at - WIDTH - 1] + now[at - WIDTH] + now[at - WIDTH + 1] + now[at - 1] +
                                      now[at + 1] + now[at + WIDTH - 1] + now[at + WIDTH] + now[at + WIDTH + 1];
                next[at] = (now[at] / 2) + (around / 16);
            }
        }
        now.swap(next);
    }
    return now[(200 * WIDTH) + 200];
}

}  // namespace gridworld::bench::plain

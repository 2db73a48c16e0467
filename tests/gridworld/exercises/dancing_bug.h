#pragma once

#include <gridworld/bug.h>

#include <vector>

/// Before each act, turns as many times as the next entry of its list says.
class DancingBug : public gridworld::Bug {
public:
    explicit DancingBug(std::vector<int> turns) : m_turns(std::move(turns)) {}

    void act() override {
        for (int count = 0; count < m_turns[m_next]; ++count) {
            turn();
        }
        m_next = (m_next + 1) % m_turns.size();
        Bug::act();
    }

private:
    std::vector<int> m_turns;
    std::size_t m_next = 0;
};

#pragma once

#include <string>
#include <utility>

class GameCharacter {
public:
    GameCharacter(std::string name, int x, int y) : m_name(std::move(name)), m_x(x), m_y(y) {}
    virtual ~GameCharacter() = default;

    const std::string& getName() const { return m_name; }
    int getX() const { return m_x; }
    int getY() const { return m_y; }
    int getHealthPoints() const { return m_healthPoints; }
    bool isActive() const { return m_healthPoints >= 10; }

    void move(char direction, int distance) {
        // task.md says what goes here.
    }

    bool attack(GameCharacter& target) {
        // And here.
        return false;
    }

protected:
    // The three kinds differ in their longest move, range and strength. How will this class learn of those?

private:
    std::string m_name;
    int m_x;
    int m_y;
    int m_healthPoints = 100;
};

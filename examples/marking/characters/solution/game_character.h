#pragma once

#include <algorithm>
#include <cctype>
#include <cmath>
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
        if (!isActive()) {
            return;
        }
        const int cells = std::clamp(distance, 0, getLongestMove());
        switch (std::toupper(static_cast<unsigned char>(direction))) {
        case 'N':
            m_y += cells;
            break;
        case 'S':
            m_y -= cells;
            break;
        case 'E':
            m_x += cells;
            break;
        case 'W':
            m_x -= cells;
            break;
        default:
            break;
        }
    }

    bool attack(GameCharacter& target) const {
        const double distance = std::hypot(target.m_x - m_x, target.m_y - m_y);
        if (!isActive() || distance > getRange()) {
            return false;
        }
        target.m_healthPoints = std::max(target.m_healthPoints - getStrength(), 0);
        return true;
    }

protected:
    virtual int getLongestMove() const = 0;
    virtual int getRange() const = 0;
    virtual int getStrength() const = 0;

private:
    std::string m_name;
    int m_x;
    int m_y;
    int m_healthPoints = 100;
};

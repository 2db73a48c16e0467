#pragma once

#include <gridworld/actor.h>

#include <QList>
#include <QStringList>

#include <string>
#include <vector>

namespace gridworld::testing {

/// An actor with a property of every kind that a file can hold.
class Hoarder : public Actor {
    Q_GADGET
    Q_PROPERTY(bool flag MEMBER flag)
    Q_PROPERTY(int whole MEMBER whole)
    Q_PROPERTY(quint64 large MEMBER large)
    Q_PROPERTY(double real MEMBER real)
    Q_PROPERTY(float rough MEMBER rough)
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(std::string motto MEMBER motto)
    Q_PROPERTY(char letter MEMBER letter)
    Q_PROPERTY(Mood mood MEMBER mood)
    Q_PROPERTY(Phase phase MEMBER phase)
    Q_PROPERTY(gridworld::Color favorite MEMBER favorite)
    Q_PROPERTY(gridworld::Location home MEMBER home)
    Q_PROPERTY(gridworld::ActorHandle partner MEMBER partner)
    Q_PROPERTY(QStringList words MEMBER words)
    Q_PROPERTY(std::vector<gridworld::Location> route MEMBER route)
    Q_PROPERTY(QList<gridworld::ActorHandle> rivals MEMBER rivals)
    Q_PROPERTY(int wordCount READ getWordCount STORED false)

public:
    enum class Mood { Calm = 0, VeryCross = 7, Low = -2 };
    Q_ENUM(Mood)

    /// It has no Q_ENUM, so files give its number.
    enum class Phase : unsigned char { Egg = 0, Adult = 200 };

    /// Takes the colour of its partner, so that a run shows whether the handle has survived.
    void act() override {
        if (const Actor* other = findActor(partner)) {
            setColor(other->getColor());
        }
    }

    int getWordCount() const { return static_cast<int>(words.size()); }

    bool flag = false;
    int whole = 0;
    quint64 large = 0;
    double real = 0;
    float rough = 0;
    QString name;
    std::string motto;
    char letter = 'a';
    Mood mood = Mood::Calm;
    Phase phase = Phase::Egg;
    Color favorite;
    Location home;
    ActorHandle partner;
    QStringList words;
    std::vector<Location> route;
    QList<ActorHandle> rivals;
};

}  // namespace gridworld::testing

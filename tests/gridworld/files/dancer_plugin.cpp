// It is built twice, as a plug-in is before and after its author adds a name to an enum.

#include <gridworld/plugin.h>

#include <QList>

class Dancer : public gridworld::Actor {
    Q_GADGET
    Q_PROPERTY(Step favorite MEMBER favorite)
    Q_PROPERTY(QList<Step> dance MEMBER dance)

public:
#ifdef IS_REBUILT
    enum class Step{Hop, Left, Right};
#else
    enum class Step { Left, Right };
#endif
    Q_ENUM(Step)

    Step favorite = Step::Left;
    QList<Step> dance{Step::Left, Step::Right};
};

GRIDWORLD_PLUGIN(registry) {
    registry.add<Dancer>("Dancer");
}

#include "dancer_plugin.moc"

#include "house.h"

#include <QScopedValueRollback>

#include <algorithm>
#include <limits>
#include <numeric>

using namespace gridworld;

namespace westeros {

// The rules of the assignment: moving, colliding, harming, reproducing, ageing and dying.

void House::act() {
    move();
    if (!isInGrid()) {
        return;
    }
    const House* partner = nullptr;
    for (Actor* neighbor : getGrid().getNeighbors(getLocation())) {
        auto* const other = neighbor->as<House>();
        if (other == nullptr || !collidesWithHouse(*other)) {
            continue;
        }
        harmHouse(*other);
        if (partner == nullptr && !other->isDead() && canReproduceWithHouse(*other)) {
            partner = other;
        }
    }
    if (partner != nullptr) {
        reproduceWithHouse(*partner);
    }
}

void House::move() {
    if (isInGrid() && isDead()) {
        die();
        return;
    }
    // Read the cost and the stride first, because both depend on where the move starts.
    const double cost = getMoveCost();
    int stepsLeft = getStride();
    while (stepsLeft > 0 && stepAhead()) {
        --stepsLeft;
    }
    if (stepsLeft > 0) {
        const int eighthsOfATurn = 1 + random().nextInt(7);
        setDirection(getDirection() + (eighthsOfATurn * Location::HALF_RIGHT));
    } else {
        steer();
    }
    growOlder(cost);
}

bool House::collidesWithHouse(const House& other) const {
    if (&other == this || !isInGrid() || !other.isInGrid() || &other.getGrid() != &getGrid()) {
        return false;
    }
    const Location offset = getGrid().getOffset(getLocation(), other.getLocation());
    return std::abs(offset.getRow()) <= 1 && std::abs(offset.getCol()) <= 1;
}

void House::harmHouse(House& other) {
    thread_local Random outsideWorlds(0);
    Random& generator = belongsToWorld() ? random() : outsideWorlds;
    if (isDead() || other.isDead() || !canHarmHouse(other) || isAlliedWith(other)) {
        return;
    }
    if (generator.chance(getWoundChance(other))) {
        wound(other, parameter(woundDamage));
    }
}

House* House::reproduceWithHouse(const House& other) {
    const bool areCouple = &other != this && !isDead() && !other.isDead() && canReproduceWithHouse(other);
    if (!areCouple || !isInGrid() || m_age <= parameter(childhood)) {
        return nullptr;
    }
    const LocationList room = getGrid().getEmptyAdjacentLocations(getLocation());
    const bool isCrowded = room.empty() || getGrid().getNeighbors(getLocation()).size() > parameter(birthNeighbors);
    if (isCrowded || !random().chance(getBirthChance())) {
        return nullptr;
    }
    House& child = addChild(random().pick(room));
    child.setDirection(random().nextInt(8) * Location::HALF_RIGHT);
    return &child;
}

bool House::isOld() const {
    const std::optional<int> maxAge = getMaxAge();
    return maxAge && m_age > *maxAge;
}

void House::die() {
    m_health = 0;
    if (isInGrid()) {
        removeSelfFromGrid(m_causeOfDeath != nullptr ? *m_causeOfDeath : Cause::Removal);
    }
}

void House::growOlder(double cost) {
    if (m_age < std::numeric_limits<int>::max()) {
        ++m_age;
    }
    const double dose = m_doses.front();
    std::shift_left(m_doses.begin(), m_doses.end(), 1);
    m_doses.back() = 0;

    if (isOld()) {
        dieOf(Cause::OldAge);
    } else if (dose > 0) {
        loseHealth(cost + dose, POISON);
    } else {
        loseHealth(cost, Cause::Blow);
    }
}

void House::loseHealth(double amount, Cause cause) {
    m_health = std::clamp(m_health - amount, 0.0, FULL_HEALTH);
    if (isDead()) {
        dieOf(cause);
    }
}

void House::dieOf(Cause cause) {
    const QScopedValueRollback<const Cause*> dying(m_causeOfDeath, &cause);
    die();
}

// The details of those rules: steering, the chance of a birth, and poison.

bool House::stepAhead() {
    const Location ahead = getLocation().getAdjacentLocation(getDirection());
    if (!getGrid().isValid(ahead) || getGrid().get(ahead) != nullptr) {
        return false;
    }
    moveTo(ahead);
    return true;
}

void House::steer() {
    if (getHomeland() && !isAtHome() && random().chance(parameter(homingChance))) {
        setDirection(getDirectionHome());
        return;
    }
    const double veer = parameter(veerChance);
    const double draw = random().nextDouble();
    if (draw < veer / 2) {
        setDirection(getDirection() + Location::HALF_LEFT);
    } else if (draw < veer) {
        setDirection(getDirection() + Location::HALF_RIGHT);
    }
}

/// The direction toward the middle row of the homeland, which on a torus may be nearer across the edge.
int House::getDirectionHome() const {
    const int rows = getGrid().getShape().getRows();
    const int border = getBorderRow(getGrid());
    int row = border + (rows / 4);
    if (getHomeland() == Region::North) {
        row = border - 1 - (rows / 4);
    }
    if (row < 0 && getGrid().getShape().getKind().edges == Edges::Walls) {
        return Location::NORTH;  // A grid of one row has no north.
    }
    return getGrid().getDirectionToward(getLocation(), {row, getLocation().getCol()});
}

bool House::isAtHome() const {
    return isInGrid() && getHomeland() == getRegion(getGrid(), getLocation());
}

/// The chance of a birth falls as the house grows. With a constant chance, one house would fill the map or crowd out
/// the others.
double House::getBirthChance() const {
    const GridShape& shape = getGrid().getShape();
    const double maxMembers =
        std::max<double>(parameter(capacity) * shape.getRows() * shape.getCols(), parameter(minCapacity));
    return parameter(birthChance) * (1 - (getWorld().countOfSide(getColor()) / maxMembers));
}

void House::addPoison(double dose) {
    const bool isDose = dose >= 0;
    if (!isDose) {
        throw Error(QStringLiteral("a dose of poison must be 0 or more, not %1").arg(dose));
    }
    for (double& part : m_doses) {
        part = std::min(part + (dose / POISON_MOVES), FULL_HEALTH);
    }
}

double House::getPoison() const {
    return std::accumulate(m_doses.begin(), m_doses.end(), 0.0);
}

// What the framework needs in order to hit, draw, edit and save a member.

namespace {

/// Whether @p amount is from 0 to full health. It is false for NaN.
bool isAmountOfHealth(double amount) {
    return amount >= 0 && amount <= House::FULL_HEALTH;
}

}  // namespace

void House::takeHit(const Hit& hit) {
    if (hit.damage > 0) {
        loseHealth(hit.damage, hit.cause);
    }
}

Appearance House::getAppearance() const {
    return {.sprite = getSigil(), .facing = Facing::Fixed, .health = m_health / FULL_HEALTH};
}

void House::setHealth(double health) {
    if (!isAmountOfHealth(health)) {
        throw Error(QStringLiteral("it must be from 0 to %1, not %2").arg(FULL_HEALTH).arg(health));
    }
    m_health = health;
    if (isDead()) {
        die();
    }
    recount();
}

void House::setAge(int age) {
    if (age < 0) {
        throw Error(QStringLiteral("an age must be 0 or more, not %1").arg(age));
    }
    m_age = age;
}

QList<double> House::getDoses() const {
    QList<double> doses(m_doses.begin(), m_doses.end());
    while (!doses.empty() && doses.back() == 0) {
        doses.pop_back();
    }
    return doses;
}

void House::setDoses(const QList<double>& doses) {
    if (doses.size() > POISON_MOVES || !std::ranges::all_of(doses, isAmountOfHealth)) {
        throw Error(
            QStringLiteral("there can be up to %1 doses, each from 0 to %2").arg(POISON_MOVES).arg(FULL_HEALTH));
    }
    m_doses = {};
    std::ranges::copy(doses, m_doses.begin());
}

}  // namespace westeros

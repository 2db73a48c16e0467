#pragma once

#include <gridworld/parameters.h>
#include <gridworld/registry.h>

#include <QComboBox>

namespace gridworld::app {

/// Asks which rules a world is to have: the usual ones, those of a scenario that has its own, or the open world's.
class RulesChooser : public QComboBox {
    Q_OBJECT

public:
    RulesChooser(const Registry& registry, const Parameters& present);

    const Parameters& rules() const { return m_rules[static_cast<std::size_t>(currentIndex())]; }

    void chooseRulesOf(const Scenario& scenario);
    void choosePresentRules() { setCurrentIndex(m_presentIndex); }
    bool arePresentRulesUsual() const { return m_presentIndex == 0; }

private:
    std::vector<Parameters> m_rules;  ///< One for each item.
    int m_presentIndex = 0;
};

}  // namespace gridworld::app

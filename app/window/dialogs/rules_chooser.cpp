#include "window/dialogs/rules_chooser.h"

#include "recipe/setting.h"
#include "text/names.h"
#include "text/shown_text.h"

#include <gridworld/parameters.h>

namespace gridworld::app {

RulesChooser::RulesChooser(const Registry& registry, const Parameters& present) : m_rules(1) {
    setAccessibleName(tr("Rules"));
    addItem(tr("The usual rules"));
    for (const Scenario& scenario : registry.getScenarios()) {
        if (scenario.setRules) {
            addItem(tr("The rules of %1").arg(host::capitalized(scenario.name)), scenario.name);
            scenario.setRules(m_rules.emplace_back());
        }
    }

    const auto settingsIn = [&](const Parameters& rules) { return settingsOf(rules, registry); };
    m_presentIndex = static_cast<int>(std::ranges::find(m_rules, settingsIn(present), settingsIn) - m_rules.begin());
    if (m_presentIndex == count()) {
        addItem(tr("The rules that this world has now"));
        m_rules.push_back(present);
    }
}

void RulesChooser::chooseRulesOf(const Scenario& scenario) {
    setCurrentIndex(std::max(findData(scenario.name), 0));
}

}  // namespace gridworld::app

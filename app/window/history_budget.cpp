#include "window/history_budget.h"

#include "session/simulation.h"

#include <QInputDialog>
#include <QSettings>

#include <algorithm>

namespace gridworld::app {
namespace {

constexpr QLatin1String BUDGET_KEY("history/megabytes");
constexpr std::size_t MEGABYTE = std::size_t{1024} * 1024;

int budgetMegabytes() {
    const auto byDefault = static_cast<int>(host::History::DEFAULT_BUDGET / MEGABYTE);
    return std::max(1, QSettings().value(BUDGET_KEY, byDefault).toInt());
}

}  // namespace

void applyHistoryBudget(Simulation& simulation) {
    simulation.setBudget(static_cast<std::size_t>(budgetMegabytes()) * MEGABYTE);
}

void askForHistoryBudget(QWidget* parent, Simulation& simulation) {
    bool accepted = false;
    const int megabytes =
        QInputDialog::getInt(parent, QObject::tr("Memory for History"),
                             QObject::tr("Megabytes. With less, rewinding is slower, and the oldest edits go sooner."),
                             budgetMegabytes(), 1, 1'000'000, 64, &accepted);
    if (accepted) {
        QSettings().setValue(BUDGET_KEY, megabytes);
        applyHistoryBudget(simulation);
    }
}

}  // namespace gridworld::app

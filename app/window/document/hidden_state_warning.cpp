#include "window/document/hidden_state_warning.h"

#include "core/users_code.h"
#include "session/world_commands.h"
#include "window/common/plain_text.h"
#include "window/common/task_waiting.h"

namespace gridworld::app {

void warnOfHiddenState(QWidget* parent, Simulation& simulation, const std::optional<WorldRecipe>& recipe,
                       const QString& headline) {
    if (simulation.isStalled() || !host::hasUsersCode(simulation.catalog()->registry())) {
        return;
    }
    const Reply<HiddenState> hidden = simulation.send(FindHiddenState{recipe});
    const bool isAnswered = waitWithProgress(parent, QObject::tr("Checking the saved world…"), *hidden.state());
    if (isAnswered && !hidden.state()->error() && !hidden.value().isEmpty()) {
        PlainMessageBox(parent, QMessageBox::Warning, headline, hidden.value().describe()).exec();
    }
}

}  // namespace gridworld::app

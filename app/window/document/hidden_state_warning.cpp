#include "window/document/hidden_state_warning.h"

#include "host/users_code.h"
#include "session/world_commands.h"
#include "window/common/background_task.h"
#include "window/common/plain_text.h"

namespace gridworld::app {

void warnOfHiddenState(QWidget* parent, Simulation& simulation, const QString& headline) {
    if (simulation.isStalled() || !detail::hasUsersCode(simulation.catalog()->registry())) {
        return;
    }
    const Reply<HiddenState> hidden = simulation.send(FindHiddenState{simulation.catalog()});
    const bool isAnswered = waitWithProgress(parent, QObject::tr("Checking the saved world…"), *hidden.state());
    if (isAnswered && !hidden.state()->error() && !hidden.value().isEmpty()) {
        PlainMessageBox(parent, QMessageBox::Warning, headline, hidden.value().describe()).exec();
    }
}

}  // namespace gridworld::app

#include "window/document/stall_guard.h"

#include "window/common/background_task.h"
#include "window/common/plain_text.h"

#include <QPushButton>

namespace gridworld::app {
namespace {

using namespace std::chrono_literals;

constexpr auto REMINDER_GAP = 20s;

}  // namespace

StallGuard::StallGuard(Simulation& simulation, Document& document, QWidget& window)
    : m_simulation(simulation), m_document(document), m_window(window) {
    connect(&simulation, &Simulation::stalled, this, &StallGuard::warn);
    connect(&simulation, &Simulation::resumed, this, [this] {
        if (m_warning) {
            m_warning->deleteLater();
        }
    });
}

void StallGuard::warn(const QString& type, Location cell) {
    if (!m_warning.isNull() || !m_simulation.isStalled()) {
        return;
    }
    auto* box = new PlainMessageBox(
        &m_window, QMessageBox::Warning,
        tr("The %1 at %2 has been acting for several seconds. It may be in an endless loop.")
            .arg(type, cell.toString()),
        tr("The world as it was at step %1 is safe. You can save it, or leave this act behind and go back to it.")
            .arg(m_simulation.lastGoodState().step));
    m_warning = box;
    const QPushButton* const save = box->addButton(tr("&Save Last Good State…"), QMessageBox::AcceptRole);
    const QPushButton* const back = box->addButton(tr("Go &Back to It"), QMessageBox::ActionRole);
    box->addButton(tr("Keep &Waiting"), QMessageBox::RejectRole);
    connect(box, &QDialog::finished, this, [=, this] {
        const QAbstractButton* const chosen = box->clickedButton();
        m_warning.clear();
        box->deleteLater();
        if (chosen == back) {
            goBack(cell);
        } else if (chosen == save) {
            m_document.saveAs();
        }
        QTimer::singleShot(chosen == save ? 0s : REMINDER_GAP, this, [=, this] { warn(type, cell); });
    });
    box->setModal(false);
    box->show();
}

void StallGuard::goBack(Location cell) {
    std::optional<World> world;
    const auto restore = [&, source = m_document.worldSource()](const FileObserver& observer) {
        world = source(observer);
    };
    if (runTask(&m_window, tr("Going back…"), tr("The last good state can't be restored."), restore)) {
        m_simulation.open(std::move(*world));
        m_simulation.select(cell);
    }
}

}  // namespace gridworld::app

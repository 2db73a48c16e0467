#include "window/document/stall_guard.h"

#include "text/names.h"
#include "window/common/plain_text.h"

#include <QPushButton>

namespace gridworld::app {
namespace {

using namespace std::chrono_literals;

constexpr auto REMINDER_INTERVAL = 20s;

QString headlineOf(const Stall& stall) {
    if (!stall.rule.isEmpty()) {
        return StallGuard::tr("%1 has been running for several seconds. It may be in an endless loop.")
            .arg(host::capitalized(stall.rule));
    }
    if (!stall.cell) {
        return StallGuard::tr(
            "The world has not answered for several seconds. A hook, or an actor's constructor or "
            "addedToWorld(), may be in an endless loop.");
    }
    return StallGuard::tr("The %1 at %2 has been acting for several seconds. It may be in an endless loop.")
        .arg(stall.type, stall.cell->toString());
}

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

void StallGuard::warn() {
    if (!m_warning.isNull() || !m_simulation.isStalled()) {
        return;
    }
    const Stall stall = *m_simulation.stall();
    auto* box = new PlainMessageBox(
        &m_window, QMessageBox::Warning, headlineOf(stall),
        tr("The world as it was at step %1 is safe. You can save it, or leave this code behind and go back to it.")
            .arg(m_simulation.lastGoodState().checkpoint.step));
    m_warning = box;
    const QPushButton* const save = box->addButton(tr("&Save Last Good State…"), QMessageBox::AcceptRole);
    const QPushButton* const back = box->addButton(tr("Go &Back to It"), QMessageBox::ActionRole);
    box->addButton(tr("Keep &Waiting"), QMessageBox::RejectRole);
    connect(box, &QDialog::finished, this, [=, this] {
        const QAbstractButton* const chosen = box->clickedButton();
        m_warning.clear();
        if (chosen == back) {
            const bool hasGoneBack = m_document.goBackToLastGoodState();
            if (hasGoneBack) {
                m_simulation.select(stall.cell);
            }
        } else if (chosen == save) {
            m_document.saveAs();
        }
        // This comes last, because the event loop of a dialog above could delete the box while it is still in use.
        box->deleteLater();
        const std::chrono::seconds delay = chosen == save ? 0s : REMINDER_INTERVAL;
        QTimer::singleShot(delay, this, &StallGuard::warn);
    });
    box->setModal(false);
    box->show();
}

}  // namespace gridworld::app

#include "window/panels/log_panel.h"

#include <utility>

namespace gridworld::app {

LogPanel::LogPanel(Simulation& simulation, MapView& view)
    : NoteList(simulation, view, tr("What actors say with sayAloud() appears here.")), m_simulation(simulation) {
    setAccessibleName(tr("Log"));
    setUniformItemSizes(true);
    connect(&simulation, &Simulation::reported, this, &LogPanel::onReport);
}

void LogPanel::showEvent(QShowEvent* event) {
    NoteList::showEvent(event);
    onReport();
}

void LogPanel::onReport() {
    const Report& report = *m_simulation.report();
    const Overview& overview = *report.overview;
    const bool hasSpeech = !overview.speeches.empty() || !report.debugger.midStepSpeeches.empty();
    if (hasSpeech && !m_hasHeardSpeech) {
        m_hasHeardSpeech = true;
        emit firstSpeech();
    }
    const bool isUpToDate = m_shown == report.overview && m_midStepSpeeches == report.debugger.midStepSpeeches.size();
    if (!isVisible() || isUpToDate) {
        return;
    }
    m_shown = report.overview;
    m_midStepSpeeches = report.debugger.midStepSpeeches.size();

    std::vector<StepNote> notes;
    const auto add = [&](const host::Speech& speech) {
        const QString speaker = speech.speaker.name.isEmpty() ? speech.speaker.type : speech.speaker.name;
        notes.push_back({speech.step, tr("%1 at %2: %3").arg(speaker, speech.cell.toString(), speech.text.simplified()),
                         speech.cell});
    };
    // In the middle of a step, what has been said in it so far takes the place of the future.
    for (const host::Speech& speech : overview.speeches) {
        if (m_midStepSpeeches == 0 || speech.step <= overview.step) {
            add(speech);
        }
    }
    std::ranges::for_each(report.debugger.midStepSpeeches, add);
    std::int64_t present = overview.step;
    if (m_midStepSpeeches > 0) {
        ++present;
    }
    showNotes(std::move(notes), present);
}

}  // namespace gridworld::app

#include "outputs/story_outputs.h"

#include "story/sentences.h"
#include "text/csv_cell.h"
#include "text/shown_text.h"

namespace gridworld::app {

void SentenceOutput::write(const QByteArray& rows) {
    if (m_destination == Destination::Terminal) {
        host::writeAll(device(), host::printable(QString::fromUtf8(rows)).toUtf8());
    } else {
        host::writeAll(device(), rows);
    }
}

SpeechOutput::SpeechOutput(host::OutputFile file, Destination destination, const host::Chronicler& chronicler)
    : SentenceOutput(std::move(file), destination, chronicler) {
    write("step,row,col,type,text\n");
}

void SpeechOutput::record(const World& /*world*/) {
    QByteArray rows;
    for (const auto& [step, cell, speaker, text] : chronicler().newSpeeches()) {
        rows += host::csvLine({QString::number(step), QString::number(cell.getRow()), QString::number(cell.getCol()),
                               host::withFormulaGuard(speaker.type), host::withFormulaGuard(text)});
    }
    write(rows);
}

ChronicleOutput::ChronicleOutput(host::OutputFile file, Destination destination, const host::Chronicler& chronicler,
                                 SideNames names)
    : SentenceOutput(std::move(file), destination, chronicler), m_names(std::move(names)) {}

void ChronicleOutput::record(const World& world) {
    m_names.origins = host::sideOrigins(world);
    if (!m_hasHeader) {
        write(QByteArrayView(CHRONICLE_HEADER).toByteArray());
        m_hasHeader = true;
    }
    for (const host::ChronicleEntry& entry : chronicler().entries()) {
        write(csvLineOf(entry, m_names));
    }
}

}  // namespace gridworld::app

#pragma once

#include "outputs/run_output.h"
#include "sides/chronicle.h"
#include "story/titles.h"

// The outputs that are tables of sentences. The run's chronicler must outlive each of them.

namespace gridworld::app {

class SentenceOutput : public RunOutput {
public:
    /// Control characters are kept in a file, but are shown as text where they could reach a terminal.
    enum class Destination : std::uint8_t { File, Terminal };

    SentenceOutput(host::OutputFile file, Destination destination, const host::Chronicler& chronicler)
        : RunOutput(std::move(file)), m_destination(destination), m_chronicler(chronicler) {}

    bool needsChronicler() const override { return true; }

protected:
    const host::Chronicler& chronicler() const { return m_chronicler; }
    void write(const QByteArray& rows);

private:
    Destination m_destination;
    const host::Chronicler& m_chronicler;
};

class SpeechOutput : public SentenceOutput {
public:
    SpeechOutput(host::OutputFile file, Destination destination, const host::Chronicler& chronicler);

    void record(const World& world) override;
};

class ChronicleOutput : public SentenceOutput {
public:
    ChronicleOutput(host::OutputFile file, Destination destination, const host::Chronicler& chronicler,
                    SideNames names);

    void record(const World& world) override;

private:
    SideNames m_names;
    bool m_hasHeader = false;
};

}  // namespace gridworld::app

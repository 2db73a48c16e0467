#include "window/panels/headline_bar.h"

#include "session/headline.h"
#include "text/shown_text.h"
#include "window/common/controls.h"
#include "window/common/plain_text.h"

#include <QLabel>
#include <QPainter>
#include <QSettings>
#include <QVBoxLayout>

#include <memory>

namespace gridworld::app {
namespace {

constexpr QLatin1String HAS_RUN_KEY("window/hasRun");
constexpr qsizetype MAX_MESSAGE_LENGTH = 1000;

/// A label of one line, which ends in an ellipsis if it is too narrow for its text.
class ElidingLabel : public QLabel {
public:
    using QLabel::QLabel;

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter(this).drawText(rect(), Qt::AlignVCenter, fontMetrics().elidedText(text(), Qt::ElideRight, width()));
    }
};

/// The tooltip has the whole text, in case the label is too narrow for it.
void showLine(QLabel& label, const QString& text) {
    if (label.text() != text) {
        label.setText(text);
        label.setToolTip(plainTooltip(text));
    }
}

}  // namespace

HeadlineBar::HeadlineBar(Simulation& simulation, const Document& document)
    : m_simulation(simulation),
      m_document(document),
      m_headline(new ElidingLabel),
      m_advice(new ElidingLabel),
      m_message(plainLabel()),
      m_isFirstLaunch(!QSettings().value(HAS_RUN_KEY).toBool()) {
    m_headline->setAccessibleName(tr("Headline"));
    m_advice->setAccessibleName(tr("Advice"));
    m_message->setAccessibleName(tr("Message"));
    m_message->setWordWrap(true);
    m_message->hide();
    setBold(*m_headline);
    m_advice->setFont(std::unique_ptr<QLabel>(noteLabel())->font());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 4, 8, 4);
    column->setSpacing(1);
    for (QLabel* label : {m_headline, m_advice}) {
        // These keep to one line each, so that the map doesn't change its size as they change.
        label->setTextFormat(Qt::PlainText);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        column->addWidget(label);
    }
    column->addWidget(m_message);
    connect(&simulation, &Simulation::reported, this, &HeadlineBar::onReport);
}

void HeadlineBar::onReport() {
    const Status& status = m_simulation.status();
    if (m_isFirstLaunch && status.step > status.originStep) {
        m_isFirstLaunch = false;
        QSettings().setValue(HAS_RUN_KEY, true);
    }
    if (m_isFirstLaunch) {
        showLine(*m_headline, tr("Press Run to start. Click any cell to inspect it or to place an actor."));
    } else {
        showLine(*m_headline, headlineOf(*m_simulation.report()->overview));
    }
    const Scenario* const scenario = m_document.scenario();
    showLine(*m_advice, scenario != nullptr ? scenario->description : QString());
    m_message->setText(host::truncated(status.message, MAX_MESSAGE_LENGTH));
    m_message->setVisible(!status.message.isEmpty());
    m_headline->setVisible(status.message.isEmpty());
    m_advice->setVisible(status.message.isEmpty() && scenario != nullptr);
}

}  // namespace gridworld::app

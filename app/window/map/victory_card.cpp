#include "window/map/victory_card.h"

#include "session/headline.h"
#include "text/numbers.h"
#include "text/shown_text.h"
#include "window/common/controls.h"
#include "window/common/icons.h"
#include "window/common/plain_text.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace gridworld::app {
namespace {

constexpr int CARD_WIDTH = 420;
constexpr int GAME_CARD_WIDTH = 240;
constexpr int CARD_MARGIN = 16;
constexpr qsizetype MAX_REASON_LENGTH = 200;
constexpr QSize FLAG_SIZE{32, 32};

}  // namespace

VictoryCard::VictoryCard(Simulation& simulation, MapView& map)
    : QFrame(&map), m_simulation(simulation), m_flag(new QLabel), m_title(plainLabel()), m_story(plainLabel()) {
    setFrameShape(QFrame::Box);
    setAutoFillBackground(true);
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    setAccessibleName(tr("Result"));
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 1.7);
    large.setBold(true);
    m_title->setFont(large);
    m_title->setWordWrap(true);
    m_story->setWordWrap(true);
    QToolButton* const dismiss = iconButton(themedIcon(QStringLiteral("close")), tr("Close the result"));

    auto* heading = new QHBoxLayout;
    heading->addWidget(m_flag);
    heading->addWidget(m_title, 1);
    heading->addWidget(dismiss, 0, Qt::AlignTop);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(CARD_MARGIN, CARD_MARGIN, CARD_MARGIN, CARD_MARGIN);
    column->setSpacing(10);
    column->addLayout(heading);
    column->addWidget(m_story);
    column->addLayout(makeButtons());
    hide();

    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);
    connect(&map, &MapView::viewChanged, this, &VictoryCard::place);
    connect(&simulation, &Simulation::reported, this, &VictoryCard::onReport);
}

QLayout* VictoryCard::makeButtons() {
    auto* row = new QHBoxLayout;
    const auto add = [&](const QString& text, const std::function<void()>& act) {
        auto* button = new QPushButton(text);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, act] {
            parentWidget()->setFocus();
            act();
        });
        return button;
    };
    m_replay = add(tr("Replay"), [this] {
        m_simulation.reset();
        m_simulation.run();
    });
    m_newWorld = add(tr("New war"), [this] { emit newWarWanted(); });
    m_keepGoing = add(tr("Keep going"), [this] { m_simulation.run(); });
    return row;
}

void VictoryCard::onReport() {
    const Status& status = m_simulation.status();
    const bool hasJustEnded = status.hasEnded() && !m_hasEnded;
    m_hasEnded = status.hasEnded();
    if (m_revision != status.revision) {
        m_revision = status.revision;
        setVisible(hasJustEnded);
    }
    if (isHidden()) {
        return;
    }
    const Overview& overview = *m_simulation.report()->overview;
    if (status.outcome == Outcome::Undecided) {
        m_title->setText(host::truncated(status.finishReason.value_or(QString()), MAX_REASON_LENGTH));
        QString story = tr("The run finished at step %1.").arg(host::formatCount(status.step));
        if (!overview.measures.empty()) {
            story += u'\n' + headlineOf(overview);
        }
        m_story->setText(story);
    } else {
        if (status.winner) {
            m_title->setText(tr("%1 has won").arg(status.names.of(*status.winner)));
        } else {
            m_title->setText(tr("It is a draw"));
        }
        m_story->setText(storyOfEnding(overview, status.winner));
    }
    const bool isGame = status.game.has_value();
    if (isGame) {
        m_newWorld->setText(tr("New game"));
    } else if (overview.hasSides) {
        m_newWorld->setText(tr("New war"));
    } else {
        m_newWorld->setText(tr("New world"));
    }
    // A game is played by clicks, so its steps are of no interest.
    m_replay->setVisible(!isGame);
    m_keepGoing->setVisible(!isGame);
    m_story->setVisible(!isGame);
    m_flag->setVisible(status.winner.has_value());
    m_flag->setPixmap(swatchIcon(status.winner.value_or(Color())).pixmap(FLAG_SIZE, devicePixelRatio()));

    setAccessibleDescription(m_title->text() + QLatin1String(". ") + m_story->text());
    place();
}

void VictoryCard::place() {
    const int wide = std::min(CARD_WIDTH, parentWidget()->width() - CARD_MARGIN);
    layout()->activate();
    QRect area(0, 0, wide, heightForWidth(wide));
    area.moveCenter(parentWidget()->rect().center());
    if (m_simulation.status().game) {
        // The player wants to see the final board.
        area.setWidth(std::min(wide, GAME_CARD_WIDTH));
        area.setHeight(heightForWidth(area.width()));
        area.moveBottomLeft(parentWidget()->rect().bottomLeft());
    }
    setGeometry(area);
}

}  // namespace gridworld::app

#include "window/map/victory_card.h"

#include "session/edit_commands.h"
#include "session/headline.h"
#include "story/sentences.h"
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

constexpr int CARD_WIDTH = 340;
constexpr int GAME_CARD_WIDTH = 240;
constexpr int CARD_MARGIN = 10;
constexpr qsizetype MAX_REASON_LENGTH = 200;
constexpr QSize FLAG_SIZE{26, 26};
constexpr std::uint64_t MAX_DRAWS_FOR_NEW_LUCK = 1'000'000;

}  // namespace

VictoryCard::VictoryCard(Simulation& simulation, MapView& map)
    : MapCard(map, tr("Result")),
      m_simulation(simulation),
      m_flag(new QLabel),
      m_title(plainLabel()),
      m_story(plainLabel()) {
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 1.4);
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
    column->setSpacing(6);
    column->addLayout(heading);
    column->addWidget(m_story);
    column->addLayout(makeButtons());
    hide();

    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);
    connect(&map, &MapView::viewChanged, this, &VictoryCard::place);
    connect(&simulation, &Simulation::reported, this, &VictoryCard::onReport);
}

QLayout* VictoryCard::makeButtons() {
    auto* rows = new QVBoxLayout;
    QHBoxLayout* row = nullptr;
    const auto addRow = [&] {
        row = new QHBoxLayout;
        rows->addLayout(row);
    };
    const auto add = [&](const QString& text, const std::function<void()>& act) {
        auto* button = new QPushButton(text);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, act] {
            parentWidget()->setFocus();
            act();
        });
        return button;
    };

    addRow();
    m_runButtons << add(tr("Same setup, new luck"), [this] {
        m_simulation.send(ChangeLuck{static_cast<int>(1 + (freshSeed() % MAX_DRAWS_FOR_NEW_LUCK))});
        m_simulation.run();
    });
    m_runButtons << add(tr("Export film"), [this] { emit filmWanted(); });
    addRow();
    m_runButtons << add(tr("Replay"), [this] {
        m_simulation.reset();
        m_simulation.run();
    });
    m_newWorld = add(tr("New war"), [this] { emit newWarWanted(); });
    m_runButtons << add(tr("Keep going"), [this] { m_simulation.run(); });
    return rows;
}

void VictoryCard::onReport() {
    const Status& status = m_simulation.status();
    const bool hasJustEnded = status.hasEnded() && !m_hasEnded;
    m_hasEnded = status.hasEnded();
    if (m_revision != status.revision) {
        // Another future may have another ending at the same step.
        const bool isOtherEnding = status.hasEnded() && !isHidden() &&
                                   m_revision.version.branch != status.revision.version.branch &&
                                   m_simulation.report()->overview->otherFuture;
        m_revision = status.revision;
        setVisible(hasJustEnded || isOtherEnding);
    }
    if (isHidden()) {
        return;
    }

    showResult();
    const bool isGame = status.game.has_value();
    if (isGame) {
        m_newWorld->setText(tr("New game"));
    } else if (m_simulation.report()->overview->hasSides) {
        m_newWorld->setText(tr("New war"));
    } else {
        m_newWorld->setText(tr("New world"));
    }
    // A game is played by clicks, so its steps are of no interest.
    for (QPushButton* button : std::as_const(m_runButtons)) {
        button->setVisible(!isGame);
    }
    m_story->setVisible(!isGame);
    setAccessibleDescription(m_title->text() + QLatin1String(". ") + m_story->text());
    place();
}

void VictoryCard::showResult() {
    const Status& status = m_simulation.status();
    const Overview& overview = *m_simulation.report()->overview;
    QStringList story;
    if (status.outcome == Outcome::Undecided) {
        m_title->setText(host::truncated(status.finishReason.value_or(QString()), MAX_REASON_LENGTH));
        story << tr("The run finished at step %1.").arg(host::formatCount(status.step));
        if (!overview.measures.empty()) {
            story << headlineOf(overview);
        }
    } else {
        m_title->setText(headingOfResult(status.winners, status.names));
        std::optional<Color> winner;
        if (!status.winners.empty()) {
            winner = status.winners.front();
            m_flag->setPixmap(swatchIcon(*winner).pixmap(FLAG_SIZE, devicePixelRatio()));
        }
        story << storyOfEnding(overview, winner);
    }
    if (overview.otherFuture) {
        story << describeOtherFuture(overview) + u'.';
    }
    m_story->setText(story.join(u'\n'));
    m_flag->setVisible(!status.winners.empty());
}

void VictoryCard::place() {
    const int wide = std::min(CARD_WIDTH, parentWidget()->width() - CARD_MARGIN);
    layout()->activate();
    QRect area(0, 0, wide, heightForWidth(wide));
    area.moveBottomRight(parentWidget()->rect().bottomRight() - QPoint(CARD_MARGIN, CARD_MARGIN) / 2);
    if (m_simulation.status().game) {
        // The player wants to see the final board.
        area.setWidth(std::min(wide, GAME_CARD_WIDTH));
        area.setHeight(heightForWidth(area.width()));
        area.moveBottomLeft(parentWidget()->rect().bottomLeft());
    }
    setGeometry(area);
    raise();
}

}  // namespace gridworld::app

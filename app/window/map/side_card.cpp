#include "window/map/side_card.h"

#include "session/edit_commands.h"
#include "session/side_commands.h"
#include "window/common/controls.h"
#include "window/common/icons.h"
#include "window/common/live_fields.h"
#include "window/common/plain_text.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSlider>
#include <QToolButton>

#include <cmath>

namespace gridworld::app {
namespace {

constexpr int SIDE_CARD_WIDTH = 250;
constexpr int SIDE_CARD_MARGIN = 8;
constexpr int MAX_VISIBLE_ALLIES = 7;
/// The slider doubles the strength in this many notches.
constexpr double NOTCHES_PER_DOUBLING = 4;

int notchOf(double strength) {
    return qRound(std::log2(std::max(strength, 0.01)) * NOTCHES_PER_DOUBLING);
}

double strengthAt(int notch) {
    return std::round(100 * std::exp2(notch / NOTCHES_PER_DOUBLING)) / 100;
}

}  // namespace

SideCard::SideCard(Simulation& simulation, MapView& map)
    : MapCard(map, tr("Card of a side")),
      m_simulation(simulation),
      m_map(map),
      m_color(iconButton({}, tr("Colour of the side"))),
      m_name(new QLineEdit),
      m_strengthRow(new QWidget),
      m_strength(new QSlider(Qt::Horizontal)),
      m_strengthText(plainLabel()),
      m_alliesHeading(plainLabel(tr("Allies"))),
      m_allies(new QListWidget),
      m_actions(new QVBoxLayout) {
    m_color->setIconSize({22, 22});
    m_name->setAccessibleName(tr("Name of the side"));
    m_name->setMaxLength(host::MAX_SIDE_NAME_LENGTH);
    setBold(*m_name);
    m_strength->setAccessibleName(tr("Strength"));
    m_strength->setPageStep(1);
    m_strength->setTracking(false);
    m_strengthText->setMinimumWidth(fontMetrics().horizontalAdvance(QStringLiteral("× 0.25")));
    m_allies->setAccessibleName(tr("Allies"));
    m_allies->setIconSize({14, 14});
    m_allies->setToolTip(tr("Allies don't fight each other, and win together."));
    m_allies->setSelectionMode(QAbstractItemView::NoSelection);
    m_allies->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    layOut();
    hide();

    onEdited(*m_name, [this](const QString& name) { m_simulation.send(RenameSide{m_side, name}); });
    connect(m_color, &QToolButton::clicked, this, &SideCard::chooseColor);
    connect(m_strength, &QSlider::valueChanged, this, &SideCard::applyStrength);
    connect(m_strength, &QSlider::sliderMoved, this, &SideCard::showStrength);
    connect(m_allies, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) { applyAlly(*item); });
    connect(&map, &MapView::sideCardWanted, this, &SideCard::open);
    connect(&map, &MapView::viewChanged, this, &SideCard::place);
    connect(&simulation, &Simulation::reported, this, &SideCard::onReport);
}

void SideCard::layOut() {
    QToolButton* const close = iconButton(themedIcon(QStringLiteral("close")), tr("Close the card"));
    connect(close, &QToolButton::clicked, this, &SideCard::dismiss);
    auto* heading = new QHBoxLayout;
    heading->addWidget(m_color);
    heading->addWidget(m_name, 1);
    heading->addWidget(close);

    auto* strength = new QHBoxLayout(m_strengthRow);
    strength->setContentsMargins({});
    strength->addWidget(plainLabel(tr("Strength")));
    strength->addWidget(m_strength, 1);
    strength->addWidget(m_strengthText);

    auto* column = new QVBoxLayout(this);
    column->addLayout(heading);
    column->addWidget(m_strengthRow);
    column->addWidget(m_alliesHeading);
    column->addWidget(m_allies);
    column->addLayout(m_actions);
}

void SideCard::open(Color side) {
    finishTyping();
    m_side = side;
    m_colorsOfSide = {side};
    // The card keeps clear of the side's land.
    const std::vector<Label>& labels = m_simulation.report()->frame.labels;
    const auto label = std::ranges::find(labels, side, &Label::side);
    const int middleCol = m_map.viewport().cellAt(QRectF(m_map.rect()).center()).getCol();
    m_isOnRight = label == labels.end() || label->middle.x() < middleCol;
    m_world = m_simulation.status().revision.world;
    m_others = m_simulation.report()->overview->livingSides();
    std::erase(m_others, side);
    const SideNames& names = m_simulation.status().names;
    std::ranges::sort(m_others, {}, [&](Color other) { return names.of(other); });

    const QSignalBlocker blocker(m_allies);
    m_allies->clear();
    for (const Color other : m_others) {
        m_allies->addItem(new QListWidgetItem(swatchIcon(other), names.of(other)));
    }
    const int visibleRows = std::min(m_allies->count(), MAX_VISIBLE_ALLIES);
    m_allies->setVisible(visibleRows > 0);
    m_alliesHeading->setVisible(visibleRows > 0);
    listActions();

    show();
    raise();
    onReport();
    m_allies->setFixedHeight((visibleRows * m_allies->sizeHintForRow(0)) + (2 * m_allies->frameWidth()));
    place();
}

void SideCard::dismiss() {
    finishTyping();
    hide();
    m_map.pickSide(std::nullopt);
    m_map.setFocus();
}

void SideCard::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        dismiss();
    }
}

void SideCard::onReport() {
    if (isHidden()) {
        return;
    }
    const Status& status = m_simulation.status();
    if (m_world != status.revision.world) {
        hide();
        return;
    }
    const Overview& overview = *m_simulation.report()->overview;
    const std::vector<Color> living = overview.livingSides();
    const auto color = std::ranges::find_first_of(m_colorsOfSide, living);
    const bool isAlive = color != m_colorsOfSide.end();
    if (isAlive) {
        m_side = *color;
    }

    showLiveText(*m_name, status.names.of(m_side));
    m_color->setIcon(swatchIcon(m_side));
    m_color->setEnabled(isAlive && !status.names.ofTypes.contains(m_side));
    m_strengthRow->setVisible(findStrength() != nullptr);
    showStrength();
    showAllies();
    for (int index = 0; index < m_actions->count(); ++index) {
        m_actions->itemAt(index)->widget()->setEnabled(isAlive);
    }
}

void SideCard::place() {
    layout()->activate();
    const int height = std::min(sizeHint().height(), m_map.height() - (2 * SIDE_CARD_MARGIN));
    const int left = m_isOnRight ? m_map.width() - SIDE_CARD_WIDTH - SIDE_CARD_MARGIN : SIDE_CARD_MARGIN;
    setGeometry(left, SIDE_CARD_MARGIN, SIDE_CARD_WIDTH, height);
}

const AnyParameter* SideCard::findStrength() const {
    if (m_simulation.status().names.ofTypes.contains(m_side)) {
        return nullptr;
    }
    for (const ParameterEntry& parameter : m_simulation.catalog()->registry().getParameters()) {
        if (parameter.isSideStrength && m_simulation.report()->overview->families.contains(parameter.getFamily())) {
            return &parameter;
        }
    }
    return nullptr;
}

void SideCard::showStrength() {
    const AnyParameter* const parameter = findStrength();
    if (parameter == nullptr) {
        return;
    }
    double strength = strengthAt(m_strength->sliderPosition());
    if (!m_strength->isSliderDown()) {
        strength = m_simulation.status().parameters.getNumber(*parameter, m_side);
        const QSignalBlocker blocker(m_strength);
        m_strength->setRange(notchOf(parameter->getRange().minimum), notchOf(parameter->getRange().maximum));
        m_strength->setValue(notchOf(strength));
    }
    m_strengthText->setText(QStringLiteral("× %1").arg(strength));
    m_strengthRow->setToolTip(plainTooltip(parameter->getDescription()));
}

/// The rows keep their places while the card is open, so that none moves under the pointer.
void SideCard::showAllies() {
    const Status& status = m_simulation.status();
    const std::vector<Color> living = m_simulation.report()->overview->livingSides();
    const QSignalBlocker blocker(m_allies);
    for (int row = 0; row < m_allies->count(); ++row) {
        const Color other = m_others[row];
        const bool isAlly = status.alliances.founderOf(other) == status.alliances.founderOf(m_side);
        QListWidgetItem& item = *m_allies->item(row);
        item.setText(status.names.of(other));
        item.setCheckState(isAlly ? Qt::Checked : Qt::Unchecked);
        item.setFlags(item.flags().setFlag(Qt::ItemIsEnabled, std::ranges::count(living, other) > 0));
    }
}

void SideCard::listActions() {
    while (m_actions->count() > 0) {
        delete m_actions->itemAt(0)->widget();
    }
    for (const Registered<SideAction>& action : m_simulation.catalog()->registry().getSideActions()) {
        if (m_simulation.report()->overview->families.contains(action.getFamily())) {
            auto* button = new QPushButton(plainMenuText(action.title));
            m_actions->addWidget(button);
            connect(button, &QPushButton::clicked, this, [this, title = action.title] {
                // The card would hide the news of what happens.
                dismiss();
                m_simulation.send(ApplySideAction{title, m_side});
            });
        }
    }
}

void SideCard::chooseColor() {
    finishTyping();
    if (const std::optional<Color> color = askColor(this, m_side)) {
        m_map.pickSide(std::nullopt);
        m_simulation.send(RecolorSide{m_side, *color}).then(this, [this, color](std::monostate /*done*/) {
            m_colorsOfSide.push_back(*color);
            onReport();
        });
    }
}

void SideCard::applyStrength() {
    if (const AnyParameter* parameter = findStrength()) {
        const Range range = parameter->getRange();
        const double strength = std::clamp(strengthAt(m_strength->value()), range.minimum, range.maximum);
        m_simulation.send(SetRule{*parameter, m_side, strength});
    }
}

void SideCard::applyAlly(const QListWidgetItem& item) {
    const SetAlly command{m_side, m_others[m_allies->row(&item)], item.checkState() == Qt::Checked};
    m_map.pickSide(std::nullopt);
    m_simulation.send(command);
}

}  // namespace gridworld::app

#include "window/panels/actor_summary.h"

#include "session/edit_commands.h"
#include "text/numbers.h"
#include "window/common/controls.h"
#include "window/common/icons.h"
#include "window/common/plain_text.h"
#include "window/panels/compass.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QProgressBar>

#include <algorithm>

namespace gridworld::app {
namespace {

constexpr QSize PORTRAIT_SIZE{48, 48};
constexpr int FULL_HEALTH = 100;

/// The actor's health is its first property whose name begins with "health".
std::optional<double> healthOf(const Inspection& actor) {
    const auto field =
        std::ranges::find_if(actor.fields, [](const Inspection::Field& one) { return one.name.startsWith(u"health"); });
    if (field == actor.fields.end()) {
        return std::nullopt;
    }
    return host::parseReal(field->text);
}

}  // namespace

ActorSummary::ActorSummary(Simulation& simulation, MapView& view)
    : m_simulation(simulation),
      m_portrait(new QLabel),
      m_name(plainLabel()),
      m_description(noteLabel()),
      m_absence(plainLabel()),
      m_compass(new Compass),
      m_health(new QProgressBar),
      m_follow(new QCheckBox(tr("Follow"))) {
    m_name->setAccessibleName(tr("Actor"));
    m_absence->setAccessibleName(tr("Fate"));
    m_health->setAccessibleName(tr("Health"));
    m_follow->setAccessibleName(tr("Follow on the map"));
    m_follow->setToolTip(tr("Keep this actor in view"));
    m_health->setRange(0, FULL_HEALTH);
    m_name->setWordWrap(true);
    m_absence->setWordWrap(true);
    setBold(*m_name);
    setBold(*m_absence);
    m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    grid->setColumnStretch(1, 1);
    grid->addWidget(m_portrait, 0, 0, 2, 1);
    grid->addWidget(m_name, 0, 1);
    grid->addWidget(m_description, 1, 1);
    grid->addWidget(m_compass, 0, 2, 2, 1);
    grid->addWidget(m_absence, 2, 0, 1, 3);
    auto* fortunes = new QHBoxLayout;
    fortunes->addWidget(m_health, 1);
    fortunes->addWidget(m_follow);
    grid->addLayout(fortunes, 3, 0, 1, 3);

    connect(m_compass, &Compass::directionChosen, this, [this](int degrees) {
        m_simulation.send(SetField{QStringLiteral("direction"), QString::number(degrees)});
    });
    connect(m_follow, &QCheckBox::clicked, &view, &MapView::setFollowing);
    connect(&view, &MapView::followingChanged, this, [this, &view] { m_follow->setChecked(view.isFollowing()); });
    m_follow->setChecked(view.isFollowing());
}

void ActorSummary::showActor(const Inspection& actor, const QString& absence) {
    const Catalog::Entry* const entry = m_simulation.catalog()->find(actor.type);
    QString title = titleOf(actor.type);
    QString description;
    if (entry != nullptr) {
        title = entry->title;
        description = entry->type->getDescription();
    }
    m_portrait->setPixmap(spriteIcon(actor.appearance, actor.color).pixmap(PORTRAIT_SIZE, devicePixelRatio()));
    m_portrait->setEnabled(absence.isEmpty());
    if (!actor.name.isEmpty()) {
        title = actor.name;
    }
    const QString side = m_simulation.status().names.of(actor.color);
    if (actor.holdsSide && side != title) {
        title = tr("%1 of %2").arg(title, side);
    }
    m_name->setText(title);
    m_description->setText(description);
    m_absence->setText(absence);
    m_absence->setVisible(!absence.isEmpty());
    m_compass->setDirection(actor.direction);
    m_compass->setVisible(absence.isEmpty());
    const std::optional<double> health = healthOf(actor);
    m_health->setVisible(health && absence.isEmpty());
    if (health) {
        m_health->setValue(std::clamp(qRound(*health), 0, FULL_HEALTH));
        m_health->setFormat(tr("Health %1").arg(*health, 0, 'g', 4));
    }
}

}  // namespace gridworld::app

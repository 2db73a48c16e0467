#include "window/dialogs/ground_chooser.h"

#include "recipe/world_recipe.h"
#include "text/names.h"
#include "window/common/plain_text.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QSlider>

namespace gridworld::app {
namespace {

struct ShareSlider {
    const char* title;
    double LandGenerator::*share;
    double greatest;
};

constexpr std::array SHARE_SLIDERS{
    ShareSlider{QT_TR_NOOP("Water"), &LandGenerator::water, LandGenerator::MAX_WATER},
    ShareSlider{QT_TR_NOOP("Forest"), &LandGenerator::forest, 1},
    ShareSlider{QT_TR_NOOP("Mountains"), &LandGenerator::mountains, LandGenerator::MAX_MOUNTAINS}};

}  // namespace

GroundChooser::GroundChooser(const Registry& registry) : m_form(new QComboBox), m_shares(new QWidget) {
    m_form->setAccessibleName(tr("Ground"));
    m_form->addItem(tr("Plain"));
    for (const QString& name : landFormNames()) {
        m_form->addItem(host::capitalized(name));
    }
    for (const Terrain& terrain : registry.getTerrains()) {
        m_form->addItem(terrain.name, terrain.name);
        m_form->setItemData(m_form->count() - 1, plainTooltip(terrain.description), Qt::ToolTipRole);
    }
    setFocusProxy(m_form);
    auto* grid = new QGridLayout(m_shares);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(0);
    for (int index = 0; index < std::ssize(SHARE_SLIDERS); ++index) {
        const QString title = tr(SHARE_SLIDERS[index].title);
        auto* caption = new QLabel;
        caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        auto* slider = new QSlider(Qt::Horizontal);
        m_sliders[index] = slider;
        slider->setAccessibleName(title);
        slider->setMaximum(qRound(100 * SHARE_SLIDERS[index].greatest));
        const auto showValue = [caption, title](int percent) {
            caption->setText(QStringLiteral("%1 %2%").arg(title).arg(percent));
        };
        showValue(0);
        connect(slider, &QSlider::valueChanged, caption, showValue);
        connect(slider, &QSlider::valueChanged, this, &GroundChooser::changed);
        grid->addWidget(caption, 0, index);
        grid->addWidget(slider, 1, index);
        grid->setColumnStretch(index, 1);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_form);
    column->addWidget(m_shares);
    connect(m_form, &QComboBox::activated, this, [this](int index) {
        if (land()) {
            choose(LandGenerator(static_cast<LandForm>(index - 1)));
        } else {
            choose(std::nullopt, terrain());
        }
        emit activated();
    });
}

QString GroundChooser::terrain() const {
    return m_form->currentData().toString();
}

std::optional<LandGenerator> GroundChooser::land() const {
    if (m_form->currentIndex() <= 0 || !terrain().isEmpty()) {
        return std::nullopt;
    }
    LandGenerator land(static_cast<LandForm>(m_form->currentIndex() - 1));
    for (std::size_t index = 0; index < SHARE_SLIDERS.size(); ++index) {
        land.*SHARE_SLIDERS[index].share = m_sliders[index]->value() / 100.0;
    }
    return land;
}

void GroundChooser::choose(const std::optional<LandGenerator>& land, const QString& terrain) {
    if (!land) {
        restoreState({std::max(m_form->findData(terrain), 0), 0, 0, 0});
        return;
    }
    QVariantList values{static_cast<int>(land->form) + 1};
    for (const ShareSlider& slider : SHARE_SLIDERS) {
        const double share = (*land).*slider.share;
        values << qRound(100 * share);
    }
    restoreState(values);
}

QVariantList GroundChooser::state() const {
    return {m_form->currentIndex(), m_sliders[0]->value(), m_sliders[1]->value(), m_sliders[2]->value()};
}

void GroundChooser::restoreState(const QVariantList& state) {
    m_form->setCurrentIndex(std::clamp(state.value(0).toInt(), 0, m_form->count() - 1));
    for (int index = 0; index < std::ssize(m_sliders); ++index) {
        m_sliders[index]->setValue(state.value(index + 1).toInt());
    }
    m_shares->setVisible(land().has_value());
    emit changed();
}

}  // namespace gridworld::app

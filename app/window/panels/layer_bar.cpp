#include "window/panels/layer_bar.h"

#include "core/layers.h"
#include "core/measures.h"
#include "paint/colors.h"
#include "story/titles.h"
#include "window/common/controls.h"
#include "window/common/icons.h"
#include "window/common/plain_text.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QToolButton>

#include <algorithm>

namespace gridworld::app {
namespace {

constexpr QSize SCALE_SIZE{120, 14};

QLabel* makeColorScale(const AnyCellLayer& layer) {
    QPixmap picture(SCALE_SIZE);
    QLinearGradient gradient(0, 0, SCALE_SIZE.width(), 0);
    gradient.setColorAt(0, toRgb(layer.getColor(layer.getColorScale().minimum)));
    gradient.setColorAt(1, toRgb(layer.getColor(layer.getColorScale().maximum)));
    QPainter(&picture).fillRect(picture.rect(), gradient);
    auto* scale = new QLabel;
    scale->setPixmap(picture);
    scale->setFrameShape(QFrame::Box);
    scale->setFixedSize(SCALE_SIZE);
    return scale;
}

void addColorScale(QHBoxLayout& row, const AnyCellLayer& layer) {
    const auto [lowest, highest] = layer.getColorScale();
    const QString orLess = lowest > layer.getRange().minimum ? QStringLiteral("≤ ") : QString();
    const QString orMore = highest < layer.getRange().maximum ? QStringLiteral("≥ ") : QString();
    row.addWidget(plainLabel(orLess + host::formatMeasure(lowest)));
    row.addWidget(makeColorScale(layer));
    row.addWidget(plainLabel(orMore + host::formatMeasure(highest)));
}

}  // namespace

LayerBar::LayerBar(Simulation& simulation, MapView& view, ToolSet& tools, Brush& brush)
    : m_simulation(simulation),
      m_view(view),
      m_tools(tools),
      m_brush(brush),
      m_chooser(new QComboBox),
      m_overlayChooser(new QComboBox),
      m_title(plainLabel()) {
    m_chooser->setAccessibleName(tr("Layer"));
    m_chooser->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_overlayChooser->setAccessibleName(tr("Overlay"));
    m_overlayChooser->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    setBold(*m_title);
    // However many choices a layer has, they mustn't widen the window.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 2, 8, 0);
    row->addWidget(m_chooser);
    row->addWidget(m_title);
    row->addWidget(m_overlayChooser);
    hide();
    connect(m_chooser, &QComboBox::activated, this, &LayerBar::showLegend);
    connect(m_overlayChooser, &QComboBox::activated, this, &LayerBar::showLegend);
    connect(&simulation, &Simulation::reported, this, &LayerBar::onReport);
}

void LayerBar::listLayersIn(QMenu& menu) {
    const auto list = [this, &menu] {
        menu.clear();
        for (const AnyCellLayer& layer : m_simulation.catalog()->registry().getLayers()) {
            menu.addAction(plainMenuText(titleOf(layer.getName())), this, [this, layer] {
                m_requested = layer;
                onReport();
                m_chooser->setCurrentIndex(static_cast<int>(host::findSame(m_layers, layer) - m_layers.data()));
                showLegend();
            });
        }
    };
    connect(&m_simulation, &Simulation::catalogChanged, this, list);
    list();
}

void LayerBar::onReport() {
    const Status& status = m_simulation.status();
    const bool isNewWorld = m_world != status.revision.world;
    m_world = status.revision.world;
    if (isNewWorld) {
        m_requested.reset();
    }
    std::vector<AnyCellLayer> layers = status.layers;
    if (m_requested && host::findSame(layers, *m_requested) == nullptr) {
        layers.push_back(*m_requested);
    }
    if (!isNewWorld && std::ranges::equal(layers, m_layers, &DeclaredValue::isSameAs)) {
        return;
    }
    m_layers = std::move(layers);
    listLayers(!isNewWorld || status.carriedOver);
    m_overlayChooser->setVisible(m_layers.size() > 1);
    m_chooser->setVisible(m_layers.size() > 1);
    m_title->setVisible(m_layers.size() == 1);
    setVisible(!m_layers.empty());
    showLegend();
}

void LayerBar::listLayers(bool keepsChoices) {
    QVariant chosen;
    QVariant chosenOverlay;
    if (keepsChoices) {
        chosen = m_chooser->currentData();
        chosenOverlay = m_overlayChooser->currentData();
    }
    m_chooser->clear();
    m_overlayChooser->clear();
    m_overlayChooser->addItem(tr("with no other"));
    for (const AnyCellLayer& layer : m_layers) {
        m_chooser->addItem(titleOf(layer.getName()), layer.getName());
        m_overlayChooser->addItem(tr("with %1").arg(titleOf(layer.getName())), layer.getName());
        QVariant& usual = layer.isOverlay() ? chosenOverlay : chosen;
        if (!usual.isValid()) {
            usual = layer.getName();
        }
    }
    m_chooser->setCurrentIndex(std::max(m_chooser->findData(chosen), 0));
    m_overlayChooser->setCurrentIndex(std::max(m_overlayChooser->findData(chosenOverlay), 0));
}

void LayerBar::showLegend() {
    delete m_legend;
    m_legend = new QWidget;
    layout()->addWidget(m_legend);
    const AnyCellLayer* layer = nullptr;
    std::optional<QString> name;
    if (!m_layers.empty()) {
        layer = &m_layers[static_cast<std::size_t>(m_chooser->currentIndex())];
        name = layer->getName();
    }
    QString overlay = m_overlayChooser->currentData().toString();
    if (overlay == name) {
        overlay.clear();
    }
    m_view.showLayers(name, overlay);
    if (m_brush.layerPaint() && m_brush.layerPaint()->layer != name) {
        m_brush.setLayerPaint(std::nullopt);
    }
    if (layer == nullptr) {
        return;
    }
    m_title->setText(m_chooser->currentText());
    setToolTip(plainTooltip(layer->getDescription()));
    m_legend->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout(m_legend);
    row->setContentsMargins({});
    if (layer->getKind() == ParameterKind::Choice) {
        addChoices(*row, *layer);
    } else {
        addScale(*row, *layer);
    }
    const auto over = std::ranges::find(m_layers, overlay, &AnyCellLayer::getName);
    if (over != m_layers.end() && over->getKind() != ParameterKind::Choice) {
        row->addWidget(plainLabel(titleOf(overlay)));
        addColorScale(*row, *over);
    }
    row->addStretch();
}

void LayerBar::addChoices(QHBoxLayout& row, const AnyCellLayer& layer) {
    for (int choice = 0; choice < layer.getChoices().size(); ++choice) {
        addPaintButton(row, swatchIcon(layer.getColor(choice)), layer.getChoices()[choice],
                       [name = layer.getName(), choice] {
                           return LayerPaint{name, 1.0 * choice};
                       });
    }
    row.addWidget(noteLabel(tr("Click one to paint with it.")), 1);
}

void LayerBar::addScale(QHBoxLayout& row, const AnyCellLayer& layer) {
    const auto [minimum, maximum] = layer.getRange();
    addColorScale(row, layer);
    row.addSpacing(12);
    auto* value = new QDoubleSpinBox;
    value->setAccessibleName(tr("Value to paint"));
    value->setLocale(QLocale::c());
    value->setDecimals(layer.getKind() == ParameterKind::Integer ? 0 : 3);
    value->setRange(minimum, maximum);
    value->setValue(layer.getColorScale().maximum);
    const auto paint = [name = layer.getName(), range = layer.getRange(), value] {
        return LayerPaint{name, std::clamp(value->value(), range.minimum, range.maximum)};
    };
    addPaintButton(row, themedIcon(QStringLiteral("place")), tr("Paint with"), paint);
    row.addWidget(value);
    connect(value, &QDoubleSpinBox::valueChanged, this, [this, paint] {
        m_brush.setLayerPaint(paint());
        m_tools.prepareToPlace();
    });
}

void LayerBar::addPaintButton(QHBoxLayout& row, const QIcon& icon, const QString& text,
                              const std::function<LayerPaint()>& paint) {
    QToolButton* const button = textButton(text, tr("Paint this on the map"));
    button->setAccessibleName(text);
    button->setIcon(icon);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setCheckable(true);
    row.addWidget(button);
    const auto showBrush = [this, button, paint] { button->setChecked(m_brush.layerPaint() == paint()); };
    connect(&m_brush, &Brush::changed, button, showBrush);
    connect(button, &QToolButton::clicked, this, [this, paint, showBrush] {
        m_brush.setLayerPaint(paint());
        m_tools.prepareToPlace();
        showBrush();
    });
    showBrush();
}

}  // namespace gridworld::app

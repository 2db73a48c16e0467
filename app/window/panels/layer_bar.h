#pragma once

#include "session/simulation.h"
#include "window/map/brush.h"
#include "window/map/map_view.h"
#include "window/map/tool_set.h"

#include <QWidget>

#include <functional>
#include <optional>
#include <vector>

class QComboBox;
class QHBoxLayout;
class QLabel;
class QMenu;

namespace gridworld::app {

/// The legend of the layer that the map shows. Clicking a value in it makes the brush paint that value. The bar is
/// hidden while the world has no layers.
class LayerBar : public QWidget {
    Q_OBJECT

public:
    LayerBar(Simulation& simulation, MapView& view, ToolSet& tools, Brush& brush);

    /// Keeps an item in @p menu for each registered layer. It brings up the legend even if the world lacks that layer.
    void listLayersIn(QMenu& menu);

private:
    void onReport();
    void listLayers(bool keepsChoices);
    void showLegend();
    void addChoices(QHBoxLayout& row, const AnyCellLayer& layer);
    void addScale(QHBoxLayout& row, const AnyCellLayer& layer);
    void addPaintButton(QHBoxLayout& row, const QIcon& icon, const QString& text,
                        const std::function<LayerPaint()>& paint);

    Simulation& m_simulation;
    MapView& m_view;
    ToolSet& m_tools;
    Brush& m_brush;
    QComboBox* m_chooser;
    QComboBox* m_overlayChooser;
    QLabel* m_title;
    QWidget* m_legend = nullptr;
    std::vector<AnyCellLayer> m_layers;
    std::optional<AnyCellLayer> m_requested;  ///< The layer that was chosen in the menu.
    std::uint64_t m_world = 0;
};

}  // namespace gridworld::app

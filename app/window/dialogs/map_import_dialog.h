#pragma once

#include "recipe/world_recipe.h"
#include "session/simulation.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QSpinBox;

namespace gridworld::app {

/// Shows what a text map or a picture becomes, and lets the user say what each of its colours stands for. It doesn't
/// change the world.
class MapImportDialog : public QDialog {
    Q_OBJECT

public:
    MapImportDialog(const Simulation& simulation, ImportedMap map, QWidget* parent);

    /// The map, with the user's corrections.
    const ImportedMap& map() const { return m_map; }
    bool isCorrected() const { return m_isCorrected; }

    /// Whether the map is for the open world. If not, it is for a new one.
    bool isForPresentWorld() const;
    /// The scenario of the new world. It is empty if that is to have no actors.
    QString scenario() const;
    BoundedGrid shape() const;

private:
    QWidget* makeColorList();
    void showPreview();

    CatalogPointer m_catalog;
    GridShape m_presentShape;
    ImportedMap m_map;
    bool m_isCorrected = false;
    QComboBox* m_use;
    QSpinBox* m_rows;
    QSpinBox* m_cols;
    QLabel* m_preview;
    QLabel* m_summary;
};

}  // namespace gridworld::app

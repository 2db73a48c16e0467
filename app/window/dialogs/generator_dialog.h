#pragma once

#include "session/generator_choice.h"
#include "session/simulation.h"

#include <QDialog>
#include <QTimer>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPushButton;
class QSpinBox;
class QToolButton;

namespace gridworld::app {

class ChanceTable;

/// The GridGenerator dialog. It asks how to fill a grid at random, and shows a preview. It doesn't change the world.
class GeneratorDialog : public QDialog {
    Q_OBJECT

public:
    GeneratorDialog(Simulation& simulation, QWidget* parent);

    /// @throws Error if the input is invalid. The Generate button is disabled in that case.
    GeneratorChoice choice() const;

private:
    QFormLayout* makeForm();
    QLayout* makeColorRow();
    void applyPreset();
    void proposeTerrain(const ActorType& type, bool isAboveZero);
    void chooseFixedColor();
    void validate();
    void showPreview();

    CatalogPointer m_catalog;
    Status m_present;
    /// A copy of the open world for the preview. It is null if that world is too large.
    detail::SnapshotPointer m_presentWorld;
    Color m_fixedColor = Color::RED;

    QComboBox* m_preset;
    QComboBox* m_target;
    QSpinBox* m_rows;
    QSpinBox* m_cols;
    QComboBox* m_kind;
    QComboBox* m_terrain;
    QLineEdit* m_seed;
    QComboBox* m_coloring;
    QSpinBox* m_empires;
    QToolButton* m_colorButton;
    ChanceTable* m_chances;
    QLabel* m_preview;
    QLabel* m_summary;
    QPushButton* m_generate = nullptr;
    QTimer m_previewDelay;
};

}  // namespace gridworld::app

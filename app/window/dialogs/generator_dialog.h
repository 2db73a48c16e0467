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

/// Asks how to fill a grid by chances per cell, with a preview. It changes nothing itself.
class GeneratorDialog : public QDialog {
    Q_OBJECT

public:
    GeneratorDialog(Simulation& simulation, QWidget* parent);

    /// @throws Error if what is typed is impossible. The dialog can't be accepted then.
    GeneratorChoice choice() const;

private:
    QFormLayout* makeForm();
    QLayout* makeColorRow();
    void applyPreset();
    void proposeTerrain(const ActorType& type, bool isAboveZero);
    void chooseFixedColor();
    void check();
    void showPreview();

    CatalogPointer m_catalog;
    Status m_present;
    detail::SnapshotPointer m_presentWorld;  ///< For the preview, if it is small enough.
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
    QLabel* m_verdict;
    QPushButton* m_generate = nullptr;
    QTimer m_previewDelay;
};

}  // namespace gridworld::app

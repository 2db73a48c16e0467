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

class AmountTable;
class GroundChooser;
class RulesChooser;

/// The GridGenerator dialog. It asks how to fill a grid at random, and shows a preview. It doesn't change the world.
class GeneratorDialog : public QDialog {
    Q_OBJECT

public:
    /// It opens as it was last closed. The first time, it opens with @p scenario as its preset, if that is not null.
    GeneratorDialog(Simulation& simulation, const Scenario* scenario, QWidget* parent);

    /// @throws Error if the input is invalid. The Generate button is disabled in that case.
    GeneratorChoice choice() const;

    void done(int result) override;

private:
    QFormLayout* makeForm();
    QLayout* makeColorRow();
    void connectFields();
    void restoreSettings(const QVariantMap& saved);
    /// The scenario that the preset names, or null for "Custom" and "Empty".
    const Scenario* preset() const;
    void applyPreset();
    /// Switches the preset to "Custom". Call it when the user changes what the preset had decided.
    void leavePreset();
    /// Whether the user has chosen to fill the open world. If not, a new one is made.
    bool fillsPresentWorld() const;
    /// The shape of the world that is to be filled. @throws Error if the chosen size is invalid.
    GridShape chosenShape() const;
    /// The number of cells that actors could be placed in. With generated land, it is an estimate.
    std::int64_t countEmptyCells() const;
    QString describeResult() const;
    void proposeTerrain(const ActorType& type, bool isAboveZero);
    void chooseFixedColor();
    void validate();
    void showPreview();
    /// Takes the expected numbers from the @p preview, which may have fewer cells than the world.
    void countActorsIn(const World& preview);
    /// Sets the ground and the rules as the preset has them, or leaves the open world its own.
    void showSetting();

    CatalogPointer m_catalog;
    Status m_present;
    /// A copy of the open world for the preview. It is null if that world is too large.
    host::SnapshotPointer m_presentWorld;
    /// The empty cells of the preview, if it is up to date and has the full size.
    std::optional<std::int64_t> m_countedCells;
    Color m_fixedColor = Color::RED;

    QComboBox* m_preset;
    QComboBox* m_target;
    QSpinBox* m_rows;
    QSpinBox* m_cols;
    QComboBox* m_kind;
    GroundChooser* m_ground;
    RulesChooser* m_rules;
    QLineEdit* m_seed;
    QComboBox* m_coloring;
    QSpinBox* m_empires;
    QToolButton* m_colorButton;
    AmountTable* m_amounts;
    QLabel* m_preview;
    QLabel* m_summary;
    QPushButton* m_generate = nullptr;
    QString m_layersOf;  ///< See GeneratorChoice::layersOf.
    QTimer m_previewDelay;
};

}  // namespace gridworld::app

#pragma once

#include "recipe/world_recipe.h"
#include "session/simulation.h"
#include "window/dialogs/rules_chooser.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QScrollArea;
class QSpinBox;

namespace gridworld::app {

/// Reads the map at @p path, with Cancel if that takes a while, and shows any error. @return Nothing if that fails.
std::optional<ImportedMap> readMapFile(QWidget* parent, const QString& path, const CatalogPointer& catalog,
                                       const PictureOptions& options = {});

/// Shows what a text map or a picture becomes, and lets the user say what each of its colours stands for, or where its
/// sea level is. It doesn't change the world.
class MapImportDialog : public QDialog {
    Q_OBJECT

public:
    /// @p map is what the file at @p path holds.
    MapImportDialog(const Simulation& simulation, ImportedMap map, QString path, QWidget* parent);

    /// The map, with the user's corrections.
    const ImportedMap& map() const { return m_map; }
    bool isCorrected() const { return m_isCorrected; }

    /// Whether the map is for the open world. If not, it is for a new one.
    bool isForPresentWorld() const;
    /// The scenario of the new world. It is empty if that is to have no actors.
    QString scenario() const;
    BoundedGrid shape() const;
    const Parameters& rules() const { return m_rules->rules(); }

private:
    QComboBox* makeStyleChoice();
    QWidget* makeColorList();
    QWidget* makeLevelSliders();
    void proposeRules(bool isWorldEmpty);
    void showCorrections();
    void showPreview();

    CatalogPointer m_catalog;
    GridShape m_presentShape;
    ImportedMap m_map;
    QString m_path;
    bool m_isCorrected = false;
    QComboBox* m_use;
    RulesChooser* m_rules;
    QSpinBox* m_rows;
    QSpinBox* m_cols;
    QScrollArea* m_corrections;
    QLabel* m_preview;
    QLabel* m_summary;
};

}  // namespace gridworld::app

#pragma once

#include "catalog/catalog.h"

#include <QDialog>

#include <vector>

class QLabel;

namespace gridworld::app {

/// The dialog that shows a picture of each scenario, with a sentence on what to watch for. A click chooses one.
class ScenarioGallery : public QDialog {
    Q_OBJECT

public:
    ScenarioGallery(CatalogPointer catalog, QWidget* parent);

    /// The name of the chosen scenario, once the dialog has been accepted.
    const QString& chosen() const { return m_chosen; }

private:
    QWidget* makeCard(const Scenario& scenario);
    /// Paints the pictures from @p index on, one for each turn of the event loop.
    void paintPictures(std::size_t index);

    CatalogPointer m_catalog;
    std::vector<QLabel*> m_pictures;
    QString m_chosen;
};

}  // namespace gridworld::app

#pragma once

#include <gridworld/land_generator.h>

#include <QVariantList>
#include <QWidget>

#include <array>
#include <optional>

class QComboBox;
class QSlider;

namespace gridworld::app {

/// Asks, in the GridGenerator dialog, for the form of generated land and its shares of water, forest and mountains.
class LandChooser : public QWidget {
    Q_OBJECT

public:
    LandChooser();

    std::optional<LandGenerator> land() const;
    void setLand(const std::optional<LandGenerator>& land);

    /// What the user has chosen, for the settings file.
    QVariantList state() const;
    void restoreState(const QVariantList& state);

signals:
    void changed();

private:
    QComboBox* m_form;
    QWidget* m_shares;
    std::array<QSlider*, 3> m_sliders{};
};

}  // namespace gridworld::app

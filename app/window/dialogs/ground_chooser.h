#pragma once

#include <gridworld/land_generator.h>
#include <gridworld/registry.h>

#include <QVariantList>
#include <QWidget>

#include <array>
#include <optional>

class QComboBox;
class QSlider;

namespace gridworld::app {

/// Asks, in the GridGenerator dialog, for the ground: plain, a form of generated land with its shares of water,
/// forest and mountains, or a terrain.
class GroundChooser : public QWidget {
    Q_OBJECT

public:
    explicit GroundChooser(const Registry& registry);

    std::optional<LandGenerator> land() const;
    /// The name of the chosen terrain, or empty text.
    QString terrain() const;
    /// Shows @p land or, if there is none, @p terrain.
    void choose(const std::optional<LandGenerator>& land, const QString& terrain = {});

    /// What the user has chosen, for the settings file.
    QVariantList state() const;
    void restoreState(const QVariantList& state);

signals:
    void changed();
    /// Emitted when the user picks an item of the list.
    void activated();

private:
    QComboBox* m_form;
    QWidget* m_shares;
    std::array<QSlider*, 3> m_sliders{};
};

}  // namespace gridworld::app

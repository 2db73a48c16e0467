#pragma once

#include "session/edit_commands.h"

#include <gridworld/color.h>

#include <QObject>
#include <QString>

namespace gridworld::app {

/// What the placing tools paint with, and how wide. Erase uses the width too.
class Brush : public QObject {
    Q_OBJECT

public:
    static constexpr int MAX_WIDTH = 25;

    const QString& type() const { return m_type; }
    /// If this is unset, an actor joins the side whose land it is on, or else has its usual colour.
    std::optional<Color> color() const { return m_color; }
    /// If this is set, the tools paint a layer instead of placing actors.
    const std::optional<LayerPaint>& layerPaint() const { return m_layerPaint; }
    /// If this is set, the tools paint the ground instead of placing actors.
    const std::optional<GroundPaint>& groundPaint() const { return m_groundPaint; }
    bool placesActors() const { return !m_layerPaint && !m_groundPaint; }
    Paint paint() const {
        if (m_groundPaint) {
            return *m_groundPaint;
        }
        if (m_layerPaint) {
            return *m_layerPaint;
        }
        return ActorPaint{m_type, m_color};
    }
    /// The brush's diameter, in cells.
    int width() const { return m_width; }

    void setType(const QString& type) {
        change(m_type, type);
        setLayerPaint(std::nullopt);
    }
    void setLayerPaint(const std::optional<LayerPaint>& paint) {
        change(m_groundPaint, {});
        change(m_layerPaint, paint);
    }
    void setGroundPaint(const GroundPaint& paint) {
        change(m_layerPaint, {});
        change(m_groundPaint, {paint});
    }
    void setColor(std::optional<Color> color) { change(m_color, color); }
    void setWidth(int width) { change(m_width, width); }

signals:
    void changed();

private:
    template <class Value>
    void change(Value& member, const Value& value) {
        if (member != value) {
            member = value;
            emit changed();
        }
    }

    QString m_type;
    std::optional<Color> m_color;
    std::optional<LayerPaint> m_layerPaint;
    std::optional<GroundPaint> m_groundPaint;
    int m_width = 1;
};

}  // namespace gridworld::app
